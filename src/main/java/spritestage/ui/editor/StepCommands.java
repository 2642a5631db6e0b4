package spritestage.ui.editor;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import spritestage.document.Edit;
import spritestage.document.edits.ClipEdits;
import spritestage.document.edits.StepEdits;
import spritestage.document.edits.TimeEdits;
import spritestage.sheet.ClipId;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Field;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The commands that edit clips and their steps. */
record StepCommands(Editing editing, EditorModel model) {
    static void addTo(Editing editing) {
        StepCommands commands = new StepCommands(editing, editing.model());
        commands.addClipCommands(editing.actions());
        commands.addStepCommands(editing.actions());
        commands.addTimeCommands(editing.actions());
    }

    private void addClipCommands(Actions actions) {
        BooleanSupplier hasClip = () -> model.clip().isPresent();
        actions.on(Command.NEW_CLIP, () -> {
                    model.apply(ClipEdits.create("clip", model.selection().frames()));
                    Platform.runLater(() -> editing.services().commands().run(Command.RENAME_CLIP));
                })
                .titled(() -> model.selection().frames().isEmpty()
                        ? Command.NEW_CLIP.title()
                        : "New Clip from Selected Frames");
        actions.on(Command.DUPLICATE_CLIP, () -> model.applyToClip(ClipEdits::duplicate))
                .when(hasClip);
        actions.on(Command.DELETE_CLIP, () -> model.applyToClip(ClipEdits::delete))
                .when(hasClip);
    }

    private void addStepCommands(Actions actions) {
        actions.on(Command.ADD_STEPS, () -> model.addSelectedFrames(model.afterSelection()))
                .when(() -> !model.selection().frames().isEmpty());
        actions.on(
                        Command.DUPLICATE_STEPS,
                        () -> model.applyToClip(clip -> StepEdits.paste(clip, model.afterSelection(), model.steps())
                                .named("Duplicate Steps")))
                .when(this::hasSteps);
        actions.on(Command.REMOVE_STEPS, () -> model.applyToSteps(StepEdits::remove))
                .when(this::hasSteps);
        actions.on(
                        Command.MOVE_EARLIER,
                        () -> model.applyToSteps((clip, steps) -> StepEdits.move(
                                clip,
                                steps,
                                model.clip()
                                                .orElseThrow()
                                                .positionOf(model.steps().get(0).id())
                                        - 1)))
                .when(this::hasSteps);
        actions.on(
                        Command.MOVE_LATER,
                        () -> model.applyToSteps(
                                (clip, steps) -> StepEdits.move(clip, steps, model.afterSelection() + 1)))
                .when(this::hasSteps);
        actions.on(Command.REVERSE_STEPS, () -> model.applyToClip(clip -> StepEdits.reverse(clip, severalOrAll())))
                .when(this::hasSteps);
        actions.on(
                        Command.MIRROR_STEPS,
                        () -> model.applyToSteps((clip, steps) -> StepEdits.setMirror(
                                clip, steps, !model.steps().stream().allMatch(Step::mirror))))
                .when(this::hasSteps);
    }

    private void addTimeCommands(Actions actions) {
        actions.on(Command.EVEN_TIMES, () -> model.applyToClip(clip -> TimeEdits.even(clip, severalOrAll())))
                .when(this::hasSteps);
        actions.on(Command.SET_LENGTH, () -> {
                    Set<StepId> steps = severalOrAll();
                    long total = model.clip().orElseThrow().steps().stream()
                            .filter(step -> steps.contains(step.id()))
                            .mapToLong(Step::ms)
                            .sum();
                    ask(
                            "Total length in milliseconds",
                            Long.toString(total),
                            (clip, value) -> TimeEdits.setTotal(clip, steps, value));
                })
                .when(this::hasSteps);
        actions.on(Command.SCALE_TIMES, () -> {
                    Set<StepId> steps = severalOrAll();
                    ask(
                            "Scale the times, in percent",
                            "100",
                            (clip, value) -> TimeEdits.scale(clip, steps, value / 100));
                })
                .when(this::hasSteps);
    }

    private void ask(String title, String initial, BiFunction<ClipId, Double, Edit> edit) {
        String hint = "For " + (model.selection().steps().size() > 1 ? "the selected steps" : "the whole clip")
                + ". The steps keep their rhythm.";
        editing.services()
                .modals()
                .prompt(
                        title,
                        hint,
                        initial,
                        List.of(),
                        text -> model.applyToClip(clip -> edit.apply(clip, Field.number(text))));
    }

    /** An edit that makes no sense for one step is meant for the whole clip. */
    private Set<StepId> severalOrAll() {
        Set<StepId> chosen = model.selection().steps();
        return chosen.size() > 1
                ? chosen
                : model.clip().orElseThrow().steps().stream().map(Step::id).collect(Collectors.toSet());
    }

    private boolean hasSteps() {
        return !model.selection().steps().isEmpty();
    }
}
