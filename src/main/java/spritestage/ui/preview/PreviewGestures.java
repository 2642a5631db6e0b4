package spritestage.ui.preview;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import spritestage.app.selection.PivotScope;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.ShapeEdit;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Modes;

/** What the mouse does on the canvas: move the pivot, draw and move shapes, and pan. */
final class PreviewGestures {
    private static final double PIVOT_REACH = 11;
    private static final double HANDLE_REACH = 7;

    private final Editing editing;
    private final EditorModel model;
    private final GlCanvas canvas;
    private final Viewpoint viewpoint;
    private final PreviewScenes scenes;
    private Consumer<MouseEvent> onDrag = event -> {};
    private Runnable onRelease = () -> {};

    /** What a press at some place would take hold of. */
    private record Grip(Cursor cursor, Runnable take) {}

    private PreviewGestures(Editing editing, GlCanvas canvas, Viewpoint viewpoint, PreviewScenes scenes) {
        this.editing = editing;
        this.model = editing.model();
        this.canvas = canvas;
        this.viewpoint = viewpoint;
        this.scenes = scenes;
    }

    static void attach(Editing editing, GlCanvas canvas, Viewpoint viewpoint, PreviewScenes scenes) {
        new PreviewGestures(editing, canvas, viewpoint, scenes).listen();
    }

    private void listen() {
        canvas.setOnMouseMoved(event -> canvas.setCursor(gripAt(event).cursor));
        canvas.setOnMousePressed(event -> {
            canvas.requestFocus();
            reset();
            if (!event.isSecondaryButtonDown()) {
                gripAt(event).take.run();
            }
        });
        canvas.setOnMouseDragged(event -> onDrag.accept(event));
        canvas.setOnMouseReleased(event -> {
            model.drag().end(true);
            onRelease.run();
            reset();
        });
        canvas.setOnScroll(event -> {
            if (event.getDeltaY() != 0 && !model.drag().isActive()) {
                viewpoint.zoom(
                        (int) Math.signum(event.getDeltaY()),
                        event.getX() * canvas.density(),
                        event.getY() * canvas.density());
                canvas.redraw();
            }
        });
        canvas.addEventHandler(KeyEvent.KEY_PRESSED, this::cancelOnEscape);
    }

    private Grip gripAt(MouseEvent event) {
        Point at = canvas.toDevice(event);
        List<PreviewScenes.Tile> tiles = scenes.tiles(canvas.deviceBounds());
        if (!tiles.isEmpty()) {
            return new Grip(
                    Cursor.HAND,
                    () -> tiles.stream()
                            .filter(tile -> tile.area().contains(new Rect((int) at.x(), (int) at.y(), 1, 1)))
                            .forEach(tile -> model.select(
                                    selection -> selection.withClip(tile.clip().id()))));
        }
        Pose pose = editing.player().pose().orElse(null);
        if (pose == null
                || event.isMiddleButtonDown()
                || !model.modes().overlays.get()) {
            return pan(at);
        }
        return switch (model.modes().tool.get()) {
            case BOX -> new Grip(Cursor.CROSSHAIR, () -> draw(Shape.Kind.BOX, pose, at));
            case POINT -> new Grip(Cursor.CROSSHAIR, () -> draw(Shape.Kind.POINT, pose, at));
            case SELECT ->
                corner(pose, at)
                        .or(() -> shape(pose, at, true))
                        .or(() -> pivot(pose, at))
                        .or(() -> shape(pose, at, false))
                        .orElse(pan(at));
        };
    }

    private Grip pan(Point from) {
        return new Grip(Cursor.DEFAULT, () -> {
            Camera start = viewpoint.camera();
            model.select(selection -> selection.withShape(null));
            onDrag = drag -> {
                Point moved = canvas.toDevice(drag).minus(from);
                viewpoint.set(start.moved((int) moved.x(), (int) moved.y()));
                canvas.redraw();
            };
        });
    }

    private Optional<Grip> pivot(Pose pose, Point at) {
        Camera start = viewpoint.camera();
        return Optional.of(new Grip(Cursor.MOVE, () -> {
                    if (model.modes().pivotScope.get() == PivotScope.FRAME) {
                        editing.player().pause();
                    }
                    model.select(selection -> selection.withShape(null));
                    Point grabbed = onArt(pose, start, at).minus(pose.pivot());
                    onDrag = drag -> {
                        Point pivot = onArt(pose, start, canvas.toDevice(drag))
                                .minus(grabbed)
                                .snapped(model.modes().unit());
                        viewpoint.followPivot(pose, start, pivot);
                        model.drag()
                                .show(new PivotEdit.SetPivot(
                                        model.pivotFrames(), pivot, pose.frame().id()));
                    };
                }))
                .filter(grip -> isNear(pose, pose.pivot(), at, PIVOT_REACH));
    }

    /** A corner of the selected box, which is dragged while the opposite one stays. */
    private Optional<Grip> corner(Pose pose, Point at) {
        return Optional.ofNullable(model.selection().shape())
                .filter(shape -> shape.kind() == Shape.Kind.BOX)
                .flatMap(shape -> shape.on(pose.frame()).flatMap(box -> {
                    List<Point> corners = box.corners();
                    return IntStream.range(0, 4)
                            .filter(i -> isNear(pose, corners.get(i), at, HANDLE_REACH))
                            .boxed()
                            .findFirst()
                            .map(i -> new Grip(
                                    (i == 0 || i == 3) != pose.mirror() ? Cursor.NW_RESIZE : Cursor.NE_RESIZE,
                                    () -> stretch(shape, pose, corners.get(3 - i))));
                }));
    }

    /** The smallest shape under the mouse. The selected point alone may be taken ahead of the pivot. */
    private Optional<Grip> shape(Pose pose, Point at, boolean onlySelectedPoint) {
        Camera camera = viewpoint.camera();
        Point start = onArt(pose, camera, at);
        return Shape.of(pose.frame()).stream()
                .filter(shape -> !onlySelectedPoint
                        || (shape.kind() == Shape.Kind.POINT
                                && shape.equals(model.selection().shape())))
                .filter(shape -> shape.on(pose.frame())
                        .filter(box -> box.contains(start)
                                || (shape.kind() == Shape.Kind.POINT
                                        && isNear(pose, box.corners().get(0), at, HANDLE_REACH)))
                        .isPresent())
                .min(Comparator.comparingDouble(shape -> shape.on(pose.frame())
                        .map(box -> box.width() * box.height())
                        .orElseThrow()))
                .map(shape -> new Grip(Cursor.HAND, () -> {
                    hold(shape);
                    Box box = shape.on(pose.frame()).orElseThrow();
                    onDrag = drag -> model.drag()
                            .show(ShapeEdit.set(
                                    model.selected().frames(),
                                    shape,
                                    box.moved(onArt(pose, camera, canvas.toDevice(drag))
                                            .minus(start)
                                            .snapped(model.modes().unit()))));
                }));
    }

    private void draw(Shape.Kind kind, Pose pose, Point at) {
        Shape shape = Shape.fresh(kind, pose.frame());
        Point start = snapped(pose, at);
        if (kind == Shape.Kind.BOX) {
            stretch(shape, pose, start);
        } else {
            hold(shape);
            Consumer<Point> place = point ->
                    model.drag().show(ShapeEdit.set(model.selected().frames(), shape, Box.between(point, point)));
            place.accept(start);
            onDrag = drag -> place.accept(snapped(pose, canvas.toDevice(drag)));
        }
        onRelease = () ->
                model.selected().shape().ifPresent(drawn -> model.modes().tool.set(Modes.Tool.SELECT));
    }

    private void stretch(Shape shape, Pose pose, Point fixed) {
        hold(shape);
        onDrag = drag -> model.drag()
                .show(ShapeEdit.set(
                        model.selected().frames(), shape, Box.between(fixed, snapped(pose, canvas.toDevice(drag)))));
    }

    private void hold(Shape shape) {
        editing.player().pause();
        model.select(selection -> selection.withShape(shape));
    }

    private void cancelOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            reset();
            model.drag().end(false);
            model.modes().tool.set(Modes.Tool.SELECT);
            model.select(selection -> selection.withShape(null));
        }
    }

    private boolean isNear(Pose pose, Point onCanvas, Point at, double reach) {
        Rect spot = viewpoint.camera().toView(pose, Box.between(onCanvas, onCanvas));
        return Math.hypot(spot.x() - at.x(), spot.y() - at.y()) <= reach * canvas.density();
    }

    private Point snapped(Pose pose, Point at) {
        return onArt(pose, viewpoint.camera(), at).snapped(model.modes().unit());
    }

    private static Point onArt(Pose pose, Camera camera, Point at) {
        return pose.locate(camera.toArt(at.x(), at.y()));
    }

    private void reset() {
        onDrag = event -> {};
        onRelease = () -> {};
    }
}
