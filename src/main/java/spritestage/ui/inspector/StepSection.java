package spritestage.ui.inspector;

import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Step;
import spritestage.sheet.Time;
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
    private Label timeUnit;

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
                text -> model.applyTime(
                        text,
                        (clip, typed) ->
                                new TimeEdit.SetTime(clip, model.selection().steps(), typed)));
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
            view.setDisable(steps.isEmpty() || !model.selection().frames().isEmpty());
            model.selected().leadStep().ifPresent(lead -> {
                Clip clip = model.selected().clip().orElseThrow();
                Time.Unit unit = model.modes().timeUnit.get();
                heading.setText(
                        steps.size() > 1
                                ? steps.size() + " STEPS"
                                : "STEP " + (clip.positionOf(lead.id()) + 1)
                                        + (clip.speed() == 1
                                                ? ""
                                                : " · PLAYS FOR " + model.format(lead.exactMs() / clip.speed())));
                timeUnit.setText(unit == Time.Unit.MS ? "ms" : "ticks");
                time.show(common(
                        steps, step -> unit.count(step.exactMs(), model.sheet().tickRate())));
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
        List<Object> state = List.of(step.id(), step.events());
        if (!state.equals(listed)) {
            listed = state;
            marks.getChildren()
                    .setAll(step.events().stream()
                            .map(mark -> new MarkRow(model, step.id(), mark).view(markComplaint))
                            .toList());
            Views.show(marks, !step.marks().isEmpty());
        }
    }

    /** The value that all the steps share, or nothing. */
    private static String common(List<Step> steps, ToDoubleFunction<Step> value) {
        return steps.stream().mapToDouble(value).distinct().limit(2).count() == 1
                ? Text.number(value.applyAsDouble(steps.get(0)))
                : "";
    }
}
