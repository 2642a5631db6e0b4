package spritestage.ui.inspector;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.document.edit.ClipEdit;
import spritestage.sheet.Direction;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Role;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The selected clip's name, looping and speed. */
public final class ClipSection {
    private final EditorModel model;
    private final Region view;

    @FXML
    private TextField clipName;

    @FXML
    private SegmentedButton loop;

    @FXML
    private TextField passes;

    @FXML
    private TextField speed;

    @FXML
    private TextField rate;

    @FXML
    private TextField action;

    @FXML
    private ChoiceBox<Optional<Direction>> direction;

    @FXML
    private Label nameComplaint;

    @FXML
    private Label loopComplaint;

    @FXML
    private Label speedComplaint;

    public ClipSection(Editing editing) {
        model = editing.model();
        view = editing.load("inspector-clip", this);
        Field nameField =
                new Field(clipName, nameComplaint, text -> model.applyToClip(id -> new ClipEdit.RenameClip(id, text)));
        Choice<LoopMode> loopChoice = new Choice<>(
                loop,
                List.of(LoopMode.values()),
                ClipSection::title,
                mode -> model.applyToClip(id -> new ClipEdit.SetLoop(id, mode)));
        Field passesField = new Field(
                passes,
                loopComplaint,
                text -> model.applyToClip(
                        id -> new ClipEdit.SetPasses(id, text.isBlank() ? null : Field.number(text))));
        Field speedField = new Field(
                speed, speedComplaint, text -> model.applyToClip(id -> new ClipEdit.SetSpeed(id, Field.number(text))));
        Field rateField = new Field(
                rate,
                speedComplaint,
                text -> model.applyToClip(id -> new ClipEdit.SetFrameRate(id, Field.number(text))));
        Field actionField = new Field(action, nameComplaint, text -> setRole(role -> new Role(text, role.direction())));
        direction.getItems().add(Optional.empty());
        Arrays.stream(Direction.values()).map(Optional::of).forEach(direction.getItems()::add);
        direction.setConverter(
                Views.names(facing -> facing.map(Direction::toString).orElse("no direction")));
        direction
                .valueProperty()
                .addListener((property, was, facing) -> setRole(role -> new Role(role.action(), facing.orElse(null))));
        editing.actions()
                .on(Command.RENAME_CLIP, clipName::requestFocus)
                .when(() -> model.selected().clip().isPresent());
        model.onAnyChange(() -> {
            Views.show(view, model.selected().clip().isPresent());
            model.selected().clip().ifPresent(clip -> {
                nameField.show(clip.name());
                loopChoice.show(clip.loop());
                passesField.show(Objects.toString(clip.passes(), ""));
                passes.setDisable(clip.loop() == LoopMode.ONCE);
                speedField.show(clip.speed());
                rateField.show(Math.round(clip.framesPerSecond() * 100) / 100.0);
                actionField.show(clip.role().action());
                direction.setValue(Optional.ofNullable(clip.role().direction()));
            });
        });
    }

    public Region view() {
        return view;
    }

    private void setRole(UnaryOperator<Role> change) {
        model.selected()
                .clip()
                .filter(clip -> !change.apply(clip.role()).equals(clip.role()))
                .ifPresent(clip -> {
                    Role role = change.apply(clip.role());
                    model.apply(new ClipEdit.SetAction(clip.id(), role.action(), role.direction()));
                });
    }

    private static String title(LoopMode mode) {
        return switch (mode) {
            case LOOP -> "Loop";
            case ONCE -> "Once";
            case PINGPONG -> "Ping-pong";
        };
    }
}
