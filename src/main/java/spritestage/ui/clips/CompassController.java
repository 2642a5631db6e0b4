package spritestage.ui.clips;

import java.util.List;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import spritestage.document.edit.DirectionEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;

/** Shows the selected clip's direction set as a compass: a click turns the character, or mirrors a missing side. */
final class CompassController {
    private static final double RADIUS = 40;

    private final EditorModel model;
    private final Region view;

    @FXML
    private Pane rose;

    @FXML
    private Button MIRROR_DIRECTIONS;

    CompassController(Editing editing) {
        model = editing.model();
        view = editing.load("compass", this);
        Actions actions = editing.actions();
        actions.toggle(Command.LINK_DIRECTIONS, model.modes().linkDirections).when(() -> set().isPresent());
        actions.toggle(Command.SIDE_BY_SIDE, model.modes().sideBySide).when(() -> set().isPresent());
        actions.on(Command.MIRROR_DIRECTIONS, () -> mirror(set().orElseThrow().mirrorable()))
                .when(() -> set().filter(set -> !set.mirrorable().isEmpty()).isPresent());
        model.modes().sideBySide.addListener((property, was, on) -> {
            if (on && !editing.player().playing().get()) {
                editing.player().play();
            }
        });
        model.onChange(this::refresh);
    }

    Region view() {
        return view;
    }

    private Optional<DirectionSet> set() {
        return model.directionSet();
    }

    private void mirror(List<Direction> missing) {
        model.apply(new DirectionEdit.MirrorDirections(
                model.selected().clip().orElseThrow().id(), missing));
    }

    private void refresh(EditorChange change) {
        Optional<DirectionSet> set = set();
        Views.show(view, set.isPresent());
        set.ifPresent(directions -> {
            Views.show(MIRROR_DIRECTIONS, !directions.mirrorable().isEmpty());
            if (change.has(EditorChange.Aspect.CLIP_LIST, EditorChange.Aspect.SELECTED_CLIP)) {
                rose.getChildren()
                        .setAll(directions.compass().stream()
                                .map(direction -> button(directions, direction))
                                .toList());
            }
            rose.getChildren()
                    .forEach(node -> ((ToggleButton) node)
                            .setSelected(
                                    model.selected().clip().orElseThrow().role().direction() == node.getUserData()));
        });
    }

    private ToggleButton button(DirectionSet set, Direction direction) {
        Clip clip = set.clips().get(direction);
        boolean mirrorable = set.mirrorable().contains(direction);
        double size = set.compass().size() > 8 ? 15 : 26;
        FontIcon arrow = new FontIcon(mirrorable ? Feather.PLUS : Feather.ARROW_DOWN);
        arrow.setRotate(mirrorable ? 0 : direction.degrees());
        ToggleButton button = new ToggleButton("", arrow);
        button.setId("direction-" + direction);
        button.setUserData(direction);
        button.getStyleClass().add(size < 20 ? "bearing-small" : "bearing");
        button.setMinSize(size, size);
        button.setMaxSize(size, size);
        double angle = Math.toRadians(direction.degrees());
        button.relocate(
                Math.rint(rose.getPrefWidth() / 2 - RADIUS * Math.sin(angle) - size / 2),
                Math.rint(rose.getPrefHeight() / 2 + RADIUS * Math.cos(angle) - size / 2));
        String help = mirrorable ? "Make " + direction + " by mirroring " + direction.mirrored() : "Face " + direction;
        button.setAccessibleText(help);
        button.setTooltip(Views.tooltip(help));
        button.setDisable(clip == null && !mirrorable);
        button.setOnAction(event -> {
            if (clip == null) {
                mirror(List.of(direction));
            } else {
                model.select(selection -> selection.withClip(clip.id()));
            }
        });
        button.setOnMouseClicked(event -> view.requestFocus());
        return button;
    }
}
