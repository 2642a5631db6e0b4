package spritestage.ui.inspector;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;
import spritestage.app.selection.ShapeTarget;
import spritestage.document.edit.Edit;
import spritestage.document.edit.LaneEdit;
import spritestage.document.edit.ShapeEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.pixels.Argb;
import spritestage.scene.FlatView;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.StepId;
import spritestage.ui.command.Actions;
import spritestage.ui.command.Command;
import spritestage.ui.control.Choice;
import spritestage.ui.control.Completion;
import spritestage.ui.control.Field;
import spritestage.ui.control.Views;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The boxes and points in force on the selected step or frame, and which of the two a change is for. */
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
    private SegmentedButton target;

    @FXML
    private Label reach;

    @FXML
    private CheckBox renameEverywhere;

    @FXML
    private Region boxRow;

    @FXML
    private TextField boxValue;

    @FXML
    private Region pointRow;

    @FXML
    private TextField pointAngle;

    @FXML
    private CheckBox behind;

    @FXML
    private Button FIT_BOX;

    @FXML
    private Button FILL_IN_POINT;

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
        Field value = new Field(
                boxValue,
                complaint,
                text -> change(scope -> new ShapeEdit.SetBoxValue(
                        scope.frames(), scope.clip(), scope.steps(), shape().name(), GameValue.typed(text))));
        Field angle = new Field(pointAngle, complaint, text -> aim(Field.number(text), null));
        behind.setOnAction(event -> aim(null, behind.isSelected()));
        Choice<ShapeTarget> targets = new Choice<>(
                target,
                List.of(ShapeTarget.values()),
                one -> one == ShapeTarget.FRAME ? "Frame" : "Step",
                this::chooseTarget);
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
                ShapeData data = shape.placedOn(frame()).orElseThrow().data();
                value.show(GameValue.shown(data.value()));
                angle.show(data.angle());
                behind.setSelected(data.behind());
                Stream.of(size, boxRow, FIT_BOX).forEach(node -> Views.show(node, shape.isBox()));
                Stream.of(pointRow, FILL_IN_POINT).forEach(node -> Views.show(node, !shape.isBox()));
                targets.show(model.targetOf(shape));
                target.setDisable(!model.selection().frames().isEmpty());
                reach.setText(model.targetOf(shape) == ShapeTarget.FRAME ? "in every clip" : "here only");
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
                        () -> change(scope ->
                                new ShapeEdit.FitBox(scope.frames(), scope.clip(), scope.steps(), shape().name())))
                .when(() -> hasShape.getAsBoolean() && shape().kind() == Shape.Kind.BOX);
        actions.on(Command.DELETE_SHAPE, () -> change(scope -> ShapeEdit.remove(scope, shape())))
                .when(hasShape);
        actions.on(Command.COPY_SHAPE_TO_CLIP, this::copyToClip)
                .when(() -> hasShape.getAsBoolean() && model.selected().clip().isPresent());
        actions.on(
                        Command.FILL_IN_POINT,
                        () -> model.applyToClip(clip -> model.selected()
                                .fillingIn(requireNonNull(model.selection().shape()))))
                .when(() -> model.selected().leadStep().isPresent()
                        && Optional.ofNullable(model.selection().shape())
                                .filter(shape -> !shape.isBox())
                                .isPresent());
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
        model.apply(model.forShape(shape, scope -> ShapeEdit.add(scope, shape, frame().art())));
        model.select(selection -> selection.withShape(shape));
    }

    /** A step's own shape reaches the whole clip as a longer span. */
    private void copyToClip() {
        Clip clip = model.selected().clip().orElseThrow();
        List<StepId> steps = clip.stepIds();
        model.apply(
                model.targetOf(shape()) == ShapeTarget.FRAME
                        ? ShapeEdit.copy(frame().id(), shape(), clip.frames())
                        : model.forClip(id -> new LaneEdit.SetShapeSpan(
                                id,
                                shape().kind(),
                                shape().name(),
                                requireNonNull(model.selection().lead()),
                                steps.get(0),
                                steps.get(steps.size() - 1))));
    }

    /** Choosing the frame gives up what the steps had of their own. */
    private void chooseTarget(ShapeTarget chosen) {
        Shape shape = shape();
        model.modes().shapeTarget.set(chosen);
        if (model.targetOf(shape) != chosen) {
            model.applyToSteps((clip, steps) -> new LaneEdit.ResetShape(clip, steps, shape.kind(), shape.name()));
        }
    }

    private void aim(@Nullable Double angle, @Nullable Boolean isBehind) {
        change(scope ->
                new ShapeEdit.AimPoint(scope.frames(), scope.clip(), scope.steps(), shape().name(), angle, isBehind));
    }

    private void change(Function<ShapeScope, Edit> edit) {
        model.apply(model.forShape(shape(), edit));
    }

    private void rename(String text) {
        Shape shape = shape();
        model.apply(
                !renameEverywhere.isSelected()
                        ? model.forShape(shape, scope -> ShapeEdit.rename(scope, shape, text))
                        : ShapeEdit.renameEverywhere(shape, text));
        model.select(selection -> selection.withShape(new Shape(shape.kind(), text.strip())));
    }

    private Field field(TextField input, BiFunction<Box, Double, Box> change) {
        return new Field(
                input,
                complaint,
                text -> model.apply(
                        model.placing(shape(), change.apply(shape().on(frame()).orElseThrow(), Field.number(text)))));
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
