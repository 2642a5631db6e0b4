package spritestage.ui.preview;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import spritestage.app.selection.PivotScope;
import spritestage.document.edit.PivotEdit;
import spritestage.pixels.Rect;
import spritestage.scene.BoxHandle;
import spritestage.scene.Camera;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Modes;
import spritestage.ui.model.Player;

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
            case BOX -> new Grip(Cursor.CROSSHAIR, () -> drawBox(pose, snapped(pose, at)));
            case POINT -> new Grip(Cursor.CROSSHAIR, () -> placePoint(pose, at));
            case SELECT ->
                handle(pose, at)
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

    /** A corner or an edge of the selected box, which is dragged while the rest stays. */
    private Optional<Grip> handle(Pose pose, Point at) {
        return Optional.ofNullable(model.selection().shape())
                .filter(Shape::isBox)
                .flatMap(shape -> shape.on(pose.frame())
                        .flatMap(box -> BoxHandle.ALL.stream()
                                .filter(handle -> isNear(pose, handle.on(box), at, HANDLE_REACH))
                                .findFirst()
                                .map(handle -> new Grip(
                                        cursorOf(handle, pose),
                                        () -> stretch(shape, pose, to -> handle.dragged(box, to))))));
    }

    private static Cursor cursorOf(BoxHandle handle, Pose pose) {
        if (handle.across() == 0 || handle.down() == 0) {
            return handle.across() == 0 ? Cursor.V_RESIZE : Cursor.H_RESIZE;
        }
        return (handle.across() == handle.down()) != pose.mirror() ? Cursor.NW_RESIZE : Cursor.NE_RESIZE;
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
                            .show(model.placing(
                                    shape,
                                    box.moved(onArt(pose, camera, canvas.toDevice(drag))
                                            .minus(start)
                                            .snapped(model.modes().unit()))));
                }));
    }

    /** A box that is selected and is not live here is drawn again under its name. */
    private void drawBox(Pose pose, Point start) {
        Shape shape = Optional.ofNullable(model.selection().shape())
                .filter(chosen -> chosen.isBox() && chosen.on(pose.frame()).isEmpty())
                .orElse(Shape.fresh(Shape.Kind.BOX, pose.frame()));
        stretch(shape, pose, to -> Box.between(start, to));
        onRelease = () ->
                model.selected().shape().ifPresent(drawn -> model.modes().tool.set(Modes.Tool.SELECT));
    }

    /** The tool keeps the selected point, and goes on to the next step until the clip's last. */
    private void placePoint(Pose pose, Point at) {
        Shape shape = Optional.ofNullable(model.selection().shape())
                .filter(chosen -> !chosen.isBox())
                .orElse(Shape.fresh(Shape.Kind.POINT, pose.frame()));
        stretch(shape, pose, to -> Box.between(to, to));
        model.drag().show(model.placing(shape, Box.between(snapped(pose, at), snapped(pose, at))));
        onRelease = () -> {
            Player player = editing.player();
            if (model.selection().frames().isEmpty()
                    && player.position() + 1 < player.playback().clip().steps().size()) {
                player.goTo(player.position() + 1);
            } else {
                model.modes().tool.set(Modes.Tool.SELECT);
            }
        };
    }

    private void stretch(Shape shape, Pose pose, Function<Point, Box> placeFor) {
        hold(shape);
        onDrag = drag -> model.drag().show(model.placing(shape, placeFor.apply(snapped(pose, canvas.toDevice(drag)))));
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
