package spritestage.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.ShapeEdit;
import spritestage.pixels.Argb;
import spritestage.scene.FlatView;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Shape;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Completion;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The boxes and points of the selected frame. */
public final class ShapeSection {

    private final EditorModel model;
    private final Region view;
    private List<Shape> listed = List.of();
    /** The frame on which the selected shape was last seen, from which it can be copied to frames that lack it. */
    private @Nullable FrameId lastHolder;

    @FXML
    private FlowPane shapes;

    @FXML
    private Label empty;

    @FXML
    private Region details;

    @FXML
    private Region size;

    @FXML
    private TextField shapeName;

    @FXML
    private TextField shapeX;

    @FXML
    private TextField shapeY;

    @FXML
    private TextField shapeWidth;

    @FXML
    private TextField shapeHeight;

    @FXML
    private Label complaint;

    public ShapeSection(Editing editing) {
        model = editing.model();
        view = editing.load("inspector-shapes", this);
        Field name = new Field(shapeName, complaint, this::rename);
        Completion.attach(
                shapeName,
                () -> Stream.concat(
                                Stream.of("hit", "hurt"),
                                model.sheet().frames().stream()
                                        .flatMap(frame -> Shape.of(frame).stream())
                                        .map(Shape::name))
                        .distinct()
                        .toList());
        Field x = field(shapeX, (box, value) -> new Box(value, box.y(), box.width(), box.height()));
        Field y = field(shapeY, (box, value) -> new Box(box.x(), value, box.width(), box.height()));
        Field width = field(shapeWidth, (box, value) -> new Box(box.x(), box.y(), value, box.height()));
        Field height = field(shapeHeight, (box, value) -> new Box(box.x(), box.y(), box.width(), value));
        addActions(editing.actions());
        model.onAnyChange(() -> {
            Views.show(view, model.selected().leadPose().isPresent());
            Views.show(details, model.selected().shape().isPresent());
            list(model.selected().leadPose().map(pose -> Shape.of(pose.frame())).orElse(List.of()));
            model.selected().shape().ifPresent(shape -> {
                lastHolder = frame().id();
                Box box = shape.on(frame()).orElseThrow();
                name.show(shape.name());
                x.show(box.x());
                y.show(box.y());
                width.show(box.width());
                height.show(box.height());
                Views.show(size, shape.kind() == Shape.Kind.BOX);
            });
        });
    }

    public Region view() {
        return view;
    }

    private void addActions(Actions actions) {
        BooleanSupplier hasFrame = () -> model.selected().leadPose().isPresent();
        BooleanSupplier hasShape = () -> model.selected().shape().isPresent();
        actions.on(Command.ADD_BOX, () -> add(Shape.Kind.BOX)).when(hasFrame);
        actions.on(Command.ADD_POINT, () -> add(Shape.Kind.POINT)).when(hasFrame);
        actions.on(
                        Command.FIT_BOX,
                        () -> model.apply(new ShapeEdit.FitBox(model.selected().frames(), shape().name())))
                .when(() -> hasShape.getAsBoolean() && shape().kind() == Shape.Kind.BOX);
        actions.on(
                        Command.DELETE_SHAPE,
                        () -> model.apply(ShapeEdit.remove(model.selected().frames(), shape())))
                .when(hasShape);
        actions.on(
                        Command.COPY_SHAPE_TO_CLIP,
                        () -> model.apply(ShapeEdit.copy(
                                frame().id(),
                                shape(),
                                model.selected().clip().orElseThrow().frames())))
                .when(() -> hasShape.getAsBoolean() && model.selected().clip().isPresent());
        actions.on(
                        Command.COPY_SHAPE_TO_SELECTION,
                        () -> model.apply(ShapeEdit.copy(
                                requireNonNull(lastHolder),
                                requireNonNull(model.selection().shape()),
                                model.selected().frames())))
                .when(() -> model.selection().shape() != null
                        && lastHolder != null
                        && model.sheet().frames().has(lastHolder)
                        && !model.selected().frames().equals(List.of(lastHolder)));
    }

    private void add(Shape.Kind kind) {
        Shape shape = Shape.fresh(kind, frame());
        model.apply(ShapeEdit.add(model.selected().frames(), shape, frame().art()));
        model.select(selection -> selection.withShape(shape));
    }

    private void rename(String text) {
        Shape shape = shape();
        model.apply(ShapeEdit.rename(model.selected().frames(), shape, text));
        model.select(selection -> selection.withShape(new Shape(shape.kind(), text.strip())));
    }

    private Field field(TextField input, BiFunction<Box, Double, Box> change) {
        return new Field(
                input,
                complaint,
                text -> model.apply(ShapeEdit.set(
                        model.selected().frames(),
                        shape(),
                        change.apply(shape().on(frame()).orElseThrow(), Field.number(text)))));
    }

    private void list(List<Shape> all) {
        if (!all.equals(listed)) {
            listed = all;
            shapes.getChildren().setAll(all.stream().map(this::chip).toList());
        }
        Views.show(empty, all.isEmpty());
        Views.show(shapes, !all.isEmpty());
        shapes.getChildren()
                .forEach(chip -> ((ToggleButton) chip)
                        .setSelected(chip.getUserData().equals(model.selection().shape())));
    }

    private ToggleButton chip(Shape shape) {
        Region swatch = new Region();
        swatch.getStyleClass().add(shape.kind() == Shape.Kind.BOX ? "box-swatch" : "point-swatch");
        swatch.setStyle("-swatch: " + Argb.hex(FlatView.colourOf(shape)));
        ToggleButton chip = new ToggleButton(shape.name(), swatch);
        chip.setMnemonicParsing(false);
        chip.getStyleClass().add("chip");
        chip.setUserData(shape);
        chip.setOnAction(event -> model.select(selection -> selection.withShape(chip.isSelected() ? shape : null)));
        chip.setOnMouseClicked(event -> view.requestFocus());
        return chip;
    }

    private Frame frame() {
        return model.selected().leadPose().orElseThrow().frame();
    }

    private Shape shape() {
        return model.selected().shape().orElseThrow();
    }
}
