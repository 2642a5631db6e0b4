package spritestage.ui.inspector;

import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.ui.command.Command;
import spritestage.ui.control.Completion;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The selected steps' time, mirror, offset and marks. */
public final class StepSection {
    private final EditorModel model;
    private final Region view;
    private List<Object> listed = List.of();

    @FXML
    private Label heading;

    @FXML
    private TextField stepTime;

    @FXML
    private CheckBox mirror;

    @FXML
    private TextField offsetX;

    @FXML
    private TextField offsetY;

    @FXML
    private VBox marks;

    @FXML
    private TextField newMark;

    @FXML
    private Label timeComplaint;

    @FXML
    private Label offsetComplaint;

    @FXML
    private Label markComplaint;

    public StepSection(Editing editing) {
        model = editing.model();
        view = editing.load("inspector-step", this);
        Field time = new Field(
                stepTime,
                timeComplaint,
                text -> model.applyToSteps((clip, steps) -> new TimeEdit.SetTime(clip, steps, Field.number(text))));
        Field x = new Field(offsetX, offsetComplaint, text -> offset(Field.number(text), null));
        Field y = new Field(offsetY, offsetComplaint, text -> offset(null, Field.number(text)));
        Field adding = new Field(
                newMark,
                markComplaint,
                text -> model.applyToSteps((clip, steps) -> new MarkEdit.AddMark(clip, null, steps, text)));
        Completion.attach(newMark, () -> model.sheet().markNames());
        mirror.setOnAction(
                event -> model.applyToSteps((clip, steps) -> new StepEdit.SetMirror(clip, steps, mirror.isSelected())));
        editing.actions()
                .on(Command.STEP_TIME, () -> {
                    model.select(selection -> selection.withFrames(List.of()));
                    // Later, or the key that asked for the field would be typed into it.
                    Platform.runLater(stepTime::requestFocus);
                })
                .when(() -> model.selected().leadStep().isPresent());
        model.onAnyChange(() -> {
            List<Step> steps = model.selected().steps();
            Views.show(view, !steps.isEmpty() && model.selection().frames().isEmpty());
            model.selected().leadStep().ifPresent(lead -> {
                heading.setText(
                        steps.size() > 1
                                ? steps.size() + " STEPS"
                                : "STEP "
                                        + (model.selected().clip().orElseThrow().positionOf(lead.id()) + 1));
                time.show(common(steps, Step::ms));
                x.show(common(steps, step -> step.offset().x()));
                y.show(common(steps, step -> step.offset().y()));
                mirror.setSelected(steps.stream().allMatch(Step::mirror));
                adding.show("");
                listMarks(lead);
            });
        });
    }

    public Region view() {
        return view;
    }

    private void offset(@Nullable Double x, @Nullable Double y) {
        model.applyToSteps((clip, steps) -> new StepEdit.SetOffset(clip, steps, x, y));
    }

    private void listMarks(Step step) {
        List<Object> state = List.of(step.id(), step.marks());
        if (!state.equals(listed)) {
            listed = state;
            marks.getChildren()
                    .setAll(step.marks().stream()
                            .map(mark -> row(step.id(), mark))
                            .toList());
            Views.show(marks, !step.marks().isEmpty());
        }
    }

    private HBox row(StepId step, String mark) {
        TextField name = new TextField();
        name.setAccessibleText("Name of the mark " + mark);
        name.setPrefColumnCount(1);
        HBox.setHgrow(name, Priority.ALWAYS);
        new Field(
                        name,
                        markComplaint,
                        text -> model.applyToClip(clip -> new MarkEdit.RenameMark(clip, step, mark, text)))
                .show(mark);
        return new HBox(
                2,
                name,
                Views.tool(Feather.CHEVRON_LEFT, "Move " + mark + " a step earlier", () -> move(step, mark, -1)),
                Views.tool(Feather.CHEVRON_RIGHT, "Move " + mark + " a step later", () -> move(step, mark, 1)),
                Views.tool(
                        Feather.X,
                        "Delete " + mark,
                        () -> model.applyToClip(clip -> new MarkEdit.RemoveMark(clip, step, mark))));
    }

    private void move(StepId from, String mark, int by) {
        Clip clip = model.selected().clip().orElseThrow();
        StepId to = clip.steps()
                .get(Math.floorMod(clip.positionOf(from) + by, clip.steps().size()))
                .id();
        model.applyToClip(id -> new MarkEdit.MoveMark(id, from, mark, to));
        model.select(selection -> selection.withMark(to, mark));
    }

    /** The value that all the steps share, or nothing. */
    private static String common(List<Step> steps, ToDoubleFunction<Step> value) {
        return steps.stream().mapToDouble(value).distinct().limit(2).count() == 1
                ? Text.number(value.applyAsDouble(steps.get(0)))
                : "";
    }
}
