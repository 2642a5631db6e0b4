package spritestage.ui.editor;

import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.sheet.LoopMode;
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
        BooleanSupplier hasClip = () -> model.selected().clip().isPresent();
        actions.on(Command.NEW_CLIP, () -> {
                    model.apply(ClipEdit.AddClip.unnamed(model.selection().frames(), model.sheet()));
                    Platform.runLater(() -> editing.services().commands().run(Command.RENAME_CLIP));
                })
                .titled(() -> model.selection().frames().isEmpty()
                        ? Command.NEW_CLIP.title()
                        : "New Clip from Selected Frames");
        actions.on(Command.DUPLICATE_CLIP, () -> model.applyToClip(clip -> new ClipEdit.DuplicateClip(clip, null)))
                .when(hasClip);
    }

    private void addStepCommands(Actions actions) {
        actions.on(
                        Command.ADD_STEPS,
                        () -> model.apply(
                                model.selected().addingFrames(model.selected().afterSelection())))
                .when(() -> !model.selection().frames().isEmpty());
        actions.on(Command.DUPLICATE_STEPS, () -> model.applyToSteps(StepEdit.DuplicateSteps::new))
                .when(this::hasSteps);
        actions.on(Command.REMOVE_STEPS, () -> model.applyToSteps(StepEdit.RemoveSteps::new))
                .when(this::hasSteps);
        actions.on(Command.MOVE_EARLIER, () -> model.apply(model.selected().movingSteps(false)))
                .when(this::hasSteps);
        actions.on(Command.MOVE_LATER, () -> model.apply(model.selected().movingSteps(true)))
                .when(this::hasSteps);
        actions.on(
                        Command.REVERSE_STEPS,
                        () -> model.applyToClip(clip ->
                                new StepEdit.ReverseSteps(clip, model.selected().severalOrAll())))
                .when(this::hasSteps);
        actions.on(
                        Command.LOOP_FROM_HERE,
                        () -> model.applyToClip(clip -> new ClipEdit.SetLoop(
                                clip,
                                model.sheet().clip(clip).loop(),
                                model.selection().lead())))
                .when(() -> hasSteps() && model.selected().clip().orElseThrow().loop() != LoopMode.ONCE);
        actions.on(
                        Command.MIRROR_STEPS,
                        () -> model.applyToSteps((clip, steps) -> new StepEdit.SetMirror(
                                clip, steps, !model.selected().steps().stream().allMatch(Step::mirror))))
                .when(this::hasSteps);
    }

    private void addTimeCommands(Actions actions) {
        actions.on(
                        Command.EVEN_TIMES,
                        () -> model.applyToClip(clip ->
                                new TimeEdit.EvenOutTimes(clip, model.selected().severalOrAll())))
                .when(this::hasSteps);
        actions.on(Command.SET_LENGTH, () -> {
                    Set<StepId> steps = model.selected().severalOrAll();
                    double total = model.selected().clip().orElseThrow().steps().stream()
                            .filter(step -> steps.contains(step.id()))
                            .mapToDouble(Step::exactMs)
                            .sum();
                    ask(
                            "Total length",
                            model.format(total),
                            text -> model.applyTime(text, (clip, time) -> new TimeEdit.SetLength(clip, steps, time)));
                })
                .when(this::hasSteps);
        actions.on(Command.SCALE_TIMES, () -> {
                    Set<StepId> steps = model.selected().severalOrAll();
                    ask(
                            "Scale the times, in percent",
                            "100",
                            text -> model.applyToClip(
                                    clip -> new TimeEdit.ScaleTimes(clip, steps, Field.number(text) / 100)));
                })
                .when(this::hasSteps);
    }

    private void ask(String title, String initial, Consumer<String> accept) {
        String hint = "For " + (model.selection().steps().size() > 1 ? "the selected steps" : "the whole clip")
                + ". The steps keep their rhythm.";
        editing.services().modals().prompt(title, hint, initial, List.of(), accept);
    }

    private boolean hasSteps() {
        return !model.selection().steps().isEmpty();
    }
}
