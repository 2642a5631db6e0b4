package spritestage.ui.inspector;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import spritestage.document.edit.ClipEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Role;
import spritestage.sheet.Step;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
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
    private TextField loopFrom;

    @FXML
    private ComboBox<Optional<ClipId>> next;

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
        Field loopFromField = new Field(loopFrom, loopComplaint, this::setLoopFrom);
        bindNext();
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
            view.setDisable(model.selected().clip().isEmpty());
            model.selected().clip().ifPresent(clip -> {
                nameField.show(clip.name());
                loopChoice.show(clip.loop());
                passesField.show(Objects.toString(clip.passes(), ""));
                passes.setDisable(clip.loop() == LoopMode.ONCE);
                loopFromField.show(clip.loopFrom() + 1);
                loopFrom.setDisable(clip.loop() == LoopMode.ONCE || clip.steps().size() < 2);
                next.setValue(nextOf(clip));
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

    private void setLoopFrom(String text) {
        Clip clip = model.selected().clip().orElseThrow();
        Step from = clip.steps()
                .get(Field.wholeNumber(
                                text, "The loop's first step", 1, clip.steps().size())
                        - 1);
        model.applyToClip(id -> new ClipEdit.SetLoop(id, clip.loop(), from.id()));
    }

    /** The list is made as it opens, since a sheet may have thousands of clips. */
    private void bindNext() {
        next.setOnShowing(event -> next.getItems()
                .setAll(Stream.concat(
                                Stream.of(Optional.<ClipId>empty()),
                                model.sheet().clips().stream().map(clip -> Optional.of(clip.id())))
                        .toList()));
        next.valueProperty()
                .addListener((property, was, now) -> model.selected()
                        .clip()
                        .filter(clip -> next.getItems().contains(now)
                                && next.isFocused()
                                && !nextOf(clip).equals(now))
                        .ifPresent(clip -> model.applyToClip(id -> new ClipEdit.SetNext(id, now.orElse(null)))));
        model.on(
                () -> next.setConverter(Views.names(id ->
                        id.flatMap(model.sheet()::findClip).map(Clip::name).orElse("no other clip"))),
                EditorChange.Aspect.CLIP_LIST);
    }

    private static Optional<ClipId> nextOf(Clip clip) {
        return Optional.ofNullable(clip.passes() == null ? null : clip.next());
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
