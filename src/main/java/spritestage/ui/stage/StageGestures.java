package spritestage.ui.stage;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.CastEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.scene.scenery.Scenery;
import spritestage.scene.stage.Framing;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** The mouse on the stage: dragging things, moving the pivot, orbiting and zooming. */
final class StageGestures {
    private static final double DEGREES_PER_PIXEL = 0.35;
    private static final double PIVOT_REACH = 7;

    private final Editing editing;
    private final EditorModel model;
    private final GlCanvas canvas;
    private final Supplier<Optional<Shot.Arrangement>> arrangement;

    private Point pressed = Point.ZERO;
    private Optional<Grip> held = Optional.empty();
    private @Nullable Framing heldFraming;

    /** What a press would take hold of, and what a drag of it does. */
    private record Grip(Cursor cursor, Consumer<Point> dragged, Runnable taken) {
        Grip(Cursor cursor, Consumer<Point> dragged) {
            this(cursor, dragged, () -> {});
        }
    }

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
            model.drag().end(true);
            pressed = canvas.toDevice(event);
            held = event.isSecondaryButtonDown() ? Optional.empty() : gripAt(pressed);
            if (held.filter(grip -> grip.cursor.equals(Cursor.CROSSHAIR)).isPresent()) {
                editing.player().pause();
                held = gripAt(pressed);
            }
            held.ifPresent(grip -> grip.taken.run());
        });
        canvas.setOnMouseDragged(event -> held.ifPresent(
                grip -> grip.dragged.accept(canvas.toDevice(event).minus(pressed))));
        canvas.setOnMouseReleased(event -> {
            heldFraming = null;
            model.drag().end(true);
        });
        canvas.setOnScroll(event -> {
            if (event.getDeltaY() != 0 && !canvas.isPressed()) {
                model.camera().zoom((int) Math.signum(event.getDeltaY()));
            }
        });
    }

    /** The camera holds still while something is dragged, or that would slide from under the pointer. */
    @Nullable
    Framing heldFraming() {
        return heldFraming;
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
        double texels = settings.get(StageSetting.PIXELS_PER_METRE);
        return stage.pivotInView()
                .filter(origin ->
                        Math.hypot(origin.x() - mouse.x(), origin.y() - mouse.y()) <= PIVOT_REACH * canvas.density())
                .flatMap(origin -> model.selected().leadPose())
                .map(pose -> new Grip(Cursor.CROSSHAIR, drag -> {
                    Point metres = stage.alongGround(drag);
                    Point by = new Point(
                                    metres.x()
                                            * (pose.mirror() != settings.get(StageSetting.FLIP_X) ? -texels : texels),
                                    metres.y() * (settings.get(StageSetting.FLIP_Y) ? -texels : texels))
                            .snapped(model.modes().unit());
                    model.drag()
                            .show(new PivotEdit.SetPivot(
                                    model.pivotFrames(),
                                    pose.pivot().plus(by),
                                    pose.frame().id()));
                }));
    }

    private Grip move(Shot.Arrangement stage, Shot.Handle handle) {
        List<Shot.Handle> cast =
                stage.handles().stream().filter(other -> other.member() != null).toList();
        double unit = 1 / Math.max(Scenery.TEXELS_PER_METRE, model.stage().get(StageSetting.PIXELS_PER_METRE));
        boolean level = model.stage().isSideView() && handle.member() == null;
        return new Grip(
                Cursor.MOVE,
                drag -> {
                    Point place = handle.movedBy(stage.alongGround(level ? new Point(drag.x(), 0) : drag))
                            .snapped(unit);
                    if (handle.setting().type().allows(Optional.of(place))) {
                        model.drag().show(moving(handle, place, stage.start(), cast));
                    }
                },
                () -> {
                    heldFraming = stage.framing().orElse(null);
                    model.modes().member.set(handle.member());
                });
    }

    /** The cast's places are from the sprite, so they go the other way when it is moved alone. */
    private Edit moving(Shot.Handle handle, Point place, Point start, List<Shot.Handle> cast) {
        String member = handle.member();
        if (member != null) {
            return new CastEdit.PlaceCast(List.of(new CastEdit.Placement(member, place)), null, null);
        }
        boolean lit = handle.setting().equals(StageSetting.LIT_PLACE);
        if (cast.isEmpty() || !(lit || handle.setting().equals(StageSetting.SORTING_PLACE))) {
            return SettingEdit.SetStage.of(handle.setting(), Optional.of(place));
        }
        Point back = start.minus(place);
        return new CastEdit.PlaceCast(
                cast.stream()
                        .map(other -> new CastEdit.Placement(requireNonNull(other.member()), other.movedBy(back)))
                        .toList(),
                lit ? place : null,
                lit ? null : place);
    }

    private Optional<Grip> orbit() {
        StageSettings settings = model.stage();
        double rate = DEGREES_PER_PIXEL / canvas.density();
        return Optional.of(new Grip(
                        Cursor.OPEN_HAND,
                        drag -> model.camera()
                                .orbitTo(
                                        Math.rint(settings.yaw() - drag.x() * rate),
                                        Math.rint(settings.get(StageSetting.CAMERA_PITCH) + drag.y() * rate))))
                .filter(grip -> settings.canOrbit());
    }
}
