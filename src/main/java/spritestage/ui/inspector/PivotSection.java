package spritestage.ui.inspector;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.app.selection.PivotScope;
import spritestage.document.edit.PivotEdit;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The pivot of the selected frames, the clip or the sheet. */
public final class PivotSection {
    private final EditorModel model;
    private final Region view;

    @FXML
    private Label owner;

    @FXML
    private SegmentedButton scope;

    @FXML
    private TextField pivotX;

    @FXML
    private TextField pivotY;

    @FXML
    private GridPane presets;

    @FXML
    private CheckBox halfPixels;

    @FXML
    private Label complaint;

    public PivotSection(Editing editing) {
        model = editing.model();
        view = editing.load("inspector-pivot", this);
        Choice<PivotScope> scopes =
                new Choice<>(scope, List.of(PivotScope.values()), PivotSection::title, model.modes().pivotScope::set);
        Field x = new Field(pivotX, complaint, text -> set(old -> new Point(Field.number(text), old.y())));
        Field y = new Field(pivotY, complaint, text -> set(old -> new Point(old.x(), Field.number(text))));
        halfPixels.selectedProperty().bindBidirectional(model.modes().halfPixels);
        for (int i = 0; i < 9; i++) {
            presets.add(preset(i % 3, i / 3), i % 3, i / 3);
        }
        addActions(editing.actions());
        model.onAnyChange(() -> {
            Views.show(view, model.selected().leadPose().isPresent());
            scopes.show(model.modes().pivotScope.get());
            model.selected().leadPose().ifPresent(pose -> {
                // A mirrored direction shows the same frames, so a change reaches further than the clip in view.
                long users = model.sheet().clips().stream()
                        .filter(clip -> clip.steps().stream()
                                .anyMatch(
                                        step -> step.frame().equals(pose.frame().id())))
                        .count();
                owner.setText(
                        pose.frame().pivot() == null
                                ? "the sheet's"
                                : "the frame's own" + (users > 1 ? ", in " + users + " clips" : ""));
                x.show(pose.pivot().x());
                y.show(pose.pivot().y());
            });
        });
    }

    public Region view() {
        return view;
    }

    private void addActions(Actions actions) {
        BooleanSupplier hasFrame = () -> model.selected().leadPose().isPresent();
        actions.on(
                        Command.PIVOT_AT_FEET,
                        () -> model.apply(new PivotEdit.PivotAtFeet(
                                model.pivotFrames(), model.modes().unit())))
                .when(hasFrame);
        actions.on(
                        Command.SNAP_PIVOTS,
                        () -> model.apply(new PivotEdit.SnapPivots(
                                model.pivotFrames(), model.modes().unit())))
                .when(hasFrame);
        actions.on(Command.USE_SHEET_PIVOT, () -> model.apply(new PivotEdit.UseSheetPivot(model.pivotFrames())))
                .when(hasFrame);
        actions.on(
                        Command.LINE_UP,
                        () -> model.apply(model.selected().liningUp().orElseThrow()))
                .when(() -> model.selected().canLineUp());
    }

    private void set(UnaryOperator<Point> change) {
        Pose pose = model.selected().leadPose().orElseThrow();
        model.apply(new PivotEdit.SetPivot(
                model.pivotFrames(), change.apply(pose.pivot()), pose.frame().id()));
    }

    private Button preset(int column, int row) {
        String place = column == 1 && row == 1
                ? "centre"
                : List.of("top", "middle", "bottom").get(row) + " "
                        + List.of("left", "centre", "right").get(column);
        Button button = Views.button(
                "",
                () -> model.apply(new PivotEdit.AnchorPivot(model.pivotFrames(), new Point(column / 2.0, row / 2.0))),
                "preset");
        button.setId("pivot-" + place.replace(' ', '-'));
        button.setAccessibleText("Pivot at the " + place);
        button.setTooltip(Views.tooltip(button.getAccessibleText()));
        button.setOnMouseClicked(event -> view.requestFocus());
        return button;
    }

    private static String title(PivotScope scope) {
        return switch (scope) {
            case FRAME -> "Frame";
            case CLIP -> "Clip";
            case SHEET -> "Sheet";
        };
    }
}
