package spritestage.ui.inspector;

import java.util.function.BiFunction;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.document.edit.Edit;
import spritestage.document.edit.MarkEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;
import spritestage.sheet.StepId;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.EditorModel;

/** One mark of a step: its name, its value, and a menu that moves, stretches or deletes it. */
record MarkRow(EditorModel model, StepId step, Mark mark) {
    HBox view(Label complaint) {
        String name = mark.name();
        TextField value = field(
                "Value of the mark " + name,
                complaint,
                GameValue.shown(mark.value()),
                (clip, text) ->
                        new MarkEdit.SetMarkValue(clip, model.selection().steps(), name, GameValue.typed(text)));
        value.setPromptText("value");
        value.getStyleClass().add("mark-value");
        value.setTooltip(Views.tooltip(
                "Text or JSON for the game. The name of a WAV file beside the project is heard as it plays."));
        MenuButton more = new MenuButton(
                "",
                new FontIcon(Feather.MORE_VERTICAL),
                Views.item("Last a Step Longer", () -> stretch(1)),
                Views.item("Last a Step Less", () -> stretch(-1)),
                Views.item("Move a Step Earlier", () -> move(-1)),
                Views.item("Move a Step Later", () -> move(1)),
                Views.item("Delete Mark", () -> model.applyToClip(clip -> new MarkEdit.RemoveMark(clip, step, name))));
        more.getItems().get(1).setDisable(!mark.isSpan());
        more.getStyleClass().addAll("tool", "flat", "no-arrow", "mark-menu");
        more.setMinWidth(Region.USE_PREF_SIZE);
        more.setAccessibleText("Change the mark " + name);
        return new HBox(
                2,
                field(
                        "Name of the mark " + name,
                        complaint,
                        name,
                        (clip, text) -> new MarkEdit.RenameMark(clip, step, name, text)),
                value,
                more);
    }

    private TextField field(String help, Label complaint, String shown, BiFunction<ClipId, String, Edit> edit) {
        TextField input = new TextField();
        input.setAccessibleText(help);
        input.setPrefColumnCount(1);
        HBox.setHgrow(input, Priority.ALWAYS);
        new Field(input, complaint, text -> model.applyToClip(clip -> edit.apply(clip, text))).show(shown);
        return input;
    }

    private void stretch(int by) {
        Clip clip = model.selected().clip().orElseThrow();
        int first = clip.positionOf(step);
        int last = Math.min(clip.steps().size() - 1, first + Math.max(1, mark.steps()) + by - 1);
        model.applyToClip(id -> new MarkEdit.SetMarkSpan(
                id,
                step,
                mark.name(),
                last < first ? null : clip.steps().get(last).id()));
    }

    private void move(int by) {
        Clip clip = model.selected().clip().orElseThrow();
        StepId to = clip.steps()
                .get(Math.floorMod(clip.positionOf(step) + by, clip.steps().size()))
                .id();
        model.applyToClip(id -> new MarkEdit.MoveMark(id, step, mark.name(), to));
        model.select(selection -> selection.withMark(to, mark.name()));
    }
}
