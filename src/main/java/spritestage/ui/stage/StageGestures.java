package spritestage.ui.stage;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.Cursor;
import javafx.util.Duration;
import spritestage.document.Edit;
import spritestage.document.edits.PivotEdits;
import spritestage.document.edits.StageEdits;
import spritestage.message.Text;
import spritestage.scene.scenery.Scenery;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The mouse on the stage: dragging things, moving the pivot, orbiting and zooming. */
final class StageGestures {
    private static final double DEGREES_PER_PIXEL = 0.35;
    private static final double PIVOT_REACH = 7;
    private static final double ZOOM_STEP = 1.25;

    private final Editing editing;
    private final EditorModel model;
    private final GlCanvas canvas;
    private final Supplier<Optional<Shot.Arrangement>> arrangement;
    /** A run of turns of the wheel is one step to undo. */
    private final PauseTransition wheelRests = new PauseTransition(Duration.millis(400));

    private Point pressed = Point.ZERO;
    private Optional<Grip> held = Optional.empty();

    /** What a press would take hold of, and the edit that a drag of it makes. */
    private record Grip(Cursor cursor, Function<Point, Edit> edit) {}

    StageGestures(Editing editing, GlCanvas canvas, Supplier<Optional<Shot.Arrangement>> arrangement) {
        this.editing = editing;
        this.model = editing.model();
        this.canvas = canvas;
        this.arrangement = arrangement;
    }

    void listen() {
        canvas.setOnMouseMoved(event -> canvas.setCursor(
                gripAt(canvas.toDevice(event)).map(Grip::cursor).orElse(Cursor.DEFAULT)));
        canvas.setOnMousePressed(event -> {
            canvas.requestFocus();
            model.endDrag(true);
            pressed = canvas.toDevice(event);
            held = event.isSecondaryButtonDown() ? Optional.empty() : gripAt(pressed);
            if (held.filter(grip -> grip.cursor.equals(Cursor.CROSSHAIR)).isPresent()) {
                editing.player().pause();
                held = gripAt(pressed);
            }
        });
        canvas.setOnMouseDragged(event -> held.ifPresent(
                grip -> model.drag(grip.edit.apply(canvas.toDevice(event).minus(pressed)))));
        canvas.setOnMouseReleased(event -> model.endDrag(true));
        canvas.setOnScroll(event -> {
            if (event.getDeltaY() != 0 && !canvas.isPressed()) {
                model.drag(zoom((int) Math.signum(event.getDeltaY())));
                wheelRests.playFromStart();
            }
        });
        wheelRests.setOnFinished(event -> {
            if (!canvas.isPressed()) {
                model.endDrag(true);
            }
        });
    }

    Edit zoom(int direction) {
        return StageEdits.set(
                StageSetting.CAMERA_ZOOM,
                StageSetting.CAMERA_ZOOM.nearest(
                        model.stage().number(StageSetting.CAMERA_ZOOM) * Math.pow(ZOOM_STEP, direction)));
    }

    private Optional<Grip> gripAt(Point mouse) {
        return arrangement
                .get()
                .flatMap(stage -> pivot(stage, mouse)
                        .or(() -> stage.handles().stream()
                                .filter(handle -> Box.of(handle.area()).contains(mouse))
                                .findFirst()
                                .map(handle -> move(stage, handle)))
                        .or(this::orbit));
    }

    private Optional<Grip> pivot(Shot.Arrangement stage, Point mouse) {
        StageSettings settings = model.stage();
        double texels = settings.number(StageSetting.PIXELS_PER_METRE);
        return stage.pivotInView()
                .filter(origin ->
                        Math.hypot(origin.x() - mouse.x(), origin.y() - mouse.y()) <= PIVOT_REACH * canvas.density())
                .flatMap(origin -> model.leadPose())
                .map(pose -> new Grip(Cursor.CROSSHAIR, drag -> {
                    Point metres = stage.alongGround(drag);
                    Point by = new Point(
                                    metres.x()
                                            * (pose.mirror() != settings.isOn(StageSetting.FLIP_X) ? -texels : texels),
                                    metres.y() * (settings.isOn(StageSetting.FLIP_Y) ? -texels : texels))
                            .snapped(model.modes().unit());
                    return PivotEdits.set(
                            model.pivotScope(), pose.frame().id(), pose.pivot().plus(by));
                }));
    }

    private static Grip move(Shot.Arrangement stage, Shot.Handle handle) {
        return new Grip(Cursor.MOVE, drag -> {
            Point place = handle.place().plus(stage.alongGround(drag)).snapped(1.0 / Scenery.TEXELS_PER_METRE);
            return StageEdits.set(handle.setting(), Text.number(place.x()) + "," + Text.number(place.y()))
                    .named("Move " + handle.setting().title());
        });
    }

    private Optional<Grip> orbit() {
        StageSettings settings = model.stage();
        double rate = DEGREES_PER_PIXEL / canvas.density();
        return Optional.of(new Grip(
                        Cursor.OPEN_HAND,
                        drag -> StageEdits.set(
                                "Orbit the Camera",
                                Map.of(
                                        StageSetting.CAMERA_YAW,
                                                Text.number(Math.rint(
                                                        Math.IEEEremainder(settings.yaw() - drag.x() * rate, 360))),
                                        StageSetting.CAMERA_PITCH,
                                                StageSetting.CAMERA_PITCH.nearest(
                                                        Math.rint(settings.number(StageSetting.CAMERA_PITCH)
                                                                + drag.y() * rate))))))
                .filter(grip -> settings.view() == View.LIT);
    }
}
