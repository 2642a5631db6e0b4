package spritestage.ui.sources;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.pixels.ImageLimits;
import spritestage.sheet.Direction;
import spritestage.sheet.Step;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.services.Services;

/** The fields of the grid dialog, as import options. */
final class GridForm {
    private final Region view;
    private final ImportOptions start;
    private final Choice<Boolean> method;
    private final BooleanProperty hasEight = new SimpleBooleanProperty(true);
    private boolean islands;

    @FXML
    private SegmentedButton methods;

    @FXML
    private Region gridFields;

    @FXML
    private TextField cellWidth;

    @FXML
    private TextField cellHeight;

    @FXML
    private TextField margin;

    @FXML
    private TextField spacing;

    @FXML
    private TextField key;

    @FXML
    private Button offerKey;

    @FXML
    private ChoiceBox<GridOptions.ClipLayout> layout;

    @FXML
    private HBox characterRow;

    @FXML
    private ChoiceBox<Integer> character;

    @FXML
    private HBox rowOrderRow;

    @FXML
    private TextField rowOrder;

    @FXML
    private TextField duration;

    @FXML
    private CheckBox skipEmpty;

    @FXML
    private CheckBox keepPartCells;

    /** {@code changed} runs as soon as anything is typed or picked. */
    GridForm(
            Services services,
            ImportOptions start,
            Grid grid,
            Runnable changed,
            Consumer<GridOptions.ClipLayout> layoutPicked) {
        this.start = start;
        this.view = services.load("grid-form", this);
        this.islands = start.grid().cut() instanceof GridOptions.Islands;
        this.method = new Choice<>(
                methods, List.of(false, true), byIslands -> byIslands ? "Islands of pixels" : "Grid", byIslands -> {
                    islands = byIslands;
                    gridFields.setDisable(islands);
                    changed.run();
                });
        layout.getItems().addAll(GridOptions.ClipLayout.values());
        layout.setConverter(Views.names(GridForm::title));
        layout.setValue(start.grid().clips());
        IntStream.rangeClosed(1, GridOptions.CHARACTERS).forEach(character.getItems()::add);
        character.setValue(start.grid().character());
        key.setText(start.key().toString());
        duration.setText(Integer.toString(start.durationMs()));
        skipEmpty.setSelected(start.grid().skipEmpty());
        keepPartCells.setSelected(start.grid().keepPartCells());
        characterRow
                .visibleProperty()
                .bind(layout.valueProperty()
                        .isEqualTo(GridOptions.ClipLayout.RPG_MAKER)
                        .and(hasEight));
        characterRow.managedProperty().bind(characterRow.visibleProperty());
        rowOrder.setText(
                start.grid().rowOrder().stream().map(Direction::toString).collect(Collectors.joining(", ")));
        rowOrderRow
                .visibleProperty()
                .bind(layout.valueProperty()
                        .isNotEqualTo(GridOptions.ClipLayout.ALL)
                        .or(rowOrder.textProperty().isNotEmpty()));
        rowOrderRow.managedProperty().bind(rowOrderRow.visibleProperty());
        fill(grid);
        method.show(islands);
        gridFields.setDisable(islands);
        layout.valueProperty().addListener((property, was, now) -> layoutPicked.accept(now));
        Stream.of(cellWidth, cellHeight, margin, spacing, duration).forEach(GridForm::stepWithArrows);
        Stream.<ObservableValue<?>>of(
                        cellWidth.textProperty(),
                        cellHeight.textProperty(),
                        margin.textProperty(),
                        spacing.textProperty(),
                        key.textProperty(),
                        duration.textProperty(),
                        layout.valueProperty(),
                        character.valueProperty(),
                        rowOrder.textProperty(),
                        hasEight,
                        skipEmpty.selectedProperty(),
                        keepPartCells.selectedProperty())
                .forEach(value -> value.addListener((property, was, now) -> changed.run()));
    }

    static ColourKey key(String text) {
        try {
            return ColourKey.parse(text.strip());
        } catch (IllegalArgumentException e) {
            throw new UserException("The colour key is auto, none, or a colour such as #ff00ff.", e);
        }
    }

    Region view() {
        return view;
    }

    void useGrid(Grid grid) {
        islands = false;
        method.show(false);
        gridFields.setDisable(false);
        fill(grid);
    }

    void offerCharacters(boolean eight) {
        hasEight.set(eight);
    }

    /** Takes one of a sheet's eight characters, where the layout has them. */
    void useCharacter(int number) {
        if (characterRow.isVisible()) {
            character.setValue(number);
        }
    }

    /** Offers a background colour that is not being removed, or with null, nothing. */
    void offerKey(@Nullable Integer colour) {
        Views.say(offerKey, colour == null ? "" : "Remove " + Argb.hex(colour));
        offerKey.setOnAction(event -> key.setText(Argb.hex(requireNonNull(colour))));
    }

    /** Throws a {@link UserException} that names a wrong field. */
    ImportOptions options() {
        int most = ImageLimits.MAX_SIDE;
        GridOptions.Cut cut = islands
                ? new GridOptions.Islands()
                : new GridOptions.CellSize(
                        Field.wholeNumber(cellWidth.getText(), "The cell's width", 1, most),
                        Field.wholeNumber(cellHeight.getText(), "The cell's height", 1, most));
        GridOptions grid = GridOptions.DEFAULT
                .withCut(cut, islands ? null : gap(margin, "The margin"), islands ? null : gap(spacing, "The spacing"))
                .withClips(layout.getValue())
                .withCharacter(characterRow.isVisible() ? character.getValue() : 1)
                .withCells(skipEmpty.isSelected(), !islands && keepPartCells.isSelected());
        try {
            grid = grid.withRowOrder(GridOptions.parseRowOrder(rowOrder.getText()));
        } catch (IllegalArgumentException e) {
            throw new UserException("T" + requireNonNull(e.getMessage()).substring(1) + ".", e);
        }
        return start.withGrid(grid)
                .withKey(key(key.getText()))
                .withDuration(Field.wholeNumber(duration.getText(), "The time", 1, Step.MAX_MS));
    }

    private static Gap gap(TextField field, String what) {
        return Gap.parse(field.getText())
                .filter(gap -> Math.min(gap.x(), gap.y()) >= 0 && Math.max(gap.x(), gap.y()) <= ImageLimits.MAX_SIDE)
                .orElseThrow(() -> new UserException(
                        what + " is a whole number from 0 to 16,384, or two for across and down, as in 2,0."));
    }

    private void fill(Grid grid) {
        cellWidth.setText(Integer.toString(grid.cellWidth()));
        cellHeight.setText(Integer.toString(grid.cellHeight()));
        margin.setText(grid.margin().toString());
        spacing.setText(grid.spacing().toString());
    }

    private static void stepWithArrows(TextField field) {
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if ((event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)
                    && field.getText().matches("\\d{1,7}")) {
                field.setText(Integer.toString(
                        Math.max(0, Integer.parseInt(field.getText()) + (event.getCode() == KeyCode.UP ? 1 : -1))));
                event.consume();
            }
        });
    }

    private static String title(GridOptions.ClipLayout layout) {
        return switch (layout) {
            case ALL -> "One clip of all cells";
            case ROWS -> "A clip for each row";
            case COLUMNS -> "A clip for each column";
            case RPG_ACTOR -> "rpg.actor: walk in 4 ways";
            case RPG_MAKER -> "RPG Maker character";
            case LPC -> "Liberated Pixel Cup";
        };
    }
}
