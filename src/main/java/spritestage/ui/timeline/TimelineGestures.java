package spritestage.ui.timeline;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Cursor;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.sheet.Shape;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;
import spritestage.ui.control.Scrolling;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Modes;
import spritestage.ui.paint.Surface;

/** What the mouse and the arrow keys do on the timeline. */
final class TimelineGestures {
    private static final double EDGE_REACH = 5;
    private static final int TIME_SNAP_MS = 5;

    private final Editing editing;
    private final EditorModel model;
    private final Track track;
    private final Surface surface;
    private final ScrollBar scroll;
    private final IntegerProperty dropGap = new SimpleIntegerProperty(-1);
    private Consumer<MouseEvent> onDrag = event -> {};
    private Consumer<MouseEvent> onRelease = event -> {};
    private int anchor;

    TimelineGestures(Editing editing, Track track, Surface surface, ScrollBar scroll) {
        this.editing = editing;
        this.model = editing.model();
        this.track = track;
        this.surface = surface;
        this.scroll = scroll;
        surface.setOnMousePressed(this::press);
        surface.setOnMouseDragged(event -> {
            scrollAtEdges(event);
            onDrag.accept(event);
        });
        surface.setOnMouseReleased(event -> {
            onRelease.accept(event);
            reset();
        });
        surface.setOnMouseMoved(event -> surface.setCursor(gripAt(event)
                .map(Grip::cursor)
                .orElse(event.getY() >= Track.RULER && edgeAt(event) >= 0 ? Cursor.H_RESIZE : Cursor.DEFAULT)));
        surface.setOnKeyPressed(this::key);
        // Frames that are dragged in from the sheet.
        surface.setOnMouseDragOver(
                event -> dropGap.set(model.selection().frames().isEmpty() ? -1 : track.gapAt(x(event))));
        surface.setOnMouseDragExited(event -> dropGap.set(-1));
        surface.setOnMouseDragReleased(event -> {
            if (!model.selection().frames().isEmpty()) {
                model.apply(model.selected().addingFrames(track.gapAt(x(event))));
            }
        });
    }

    /** The gap that dragged steps or frames would drop into, or -1. */
    ReadOnlyIntegerProperty dropGap() {
        return dropGap;
    }

    private void press(MouseEvent event) {
        surface.requestFocus();
        reset();
        if (track.steps().isEmpty()) {
            return;
        }
        Optional<Grip.Hold> hold = gripAt(event).map(grip -> grip.take().apply(event));
        if (hold.isPresent()) {
            onDrag = drag -> hold.get().drag().accept(x(drag));
            onRelease = release -> hold.get().release().accept(x(release));
        } else if (event.getY() < Track.RULER) {
            onDrag = drag -> editing.player()
                    .scrubTo(Math.min(track.msAt(x(drag)), track.totalMs() - 0.01)
                            / editing.player().playback().clip().speed());
            onDrag.accept(event);

        } else if (event.isPrimaryButtonDown() && edgeAt(event) >= 0) {
            pressEdge(edgeAt(event), x(event));
        } else {
            pressStep(event, track.positionAt(x(event)));
        }
    }

    private void pressStep(MouseEvent event, int position) {
        // What is drawn next on the canvas is meant for this step, so the canvas has to stay on it.
        editing.player().stop();
        StepId id = track.steps().get(position).id();
        Set<StepId> chosen = new HashSet<>(model.selection().steps());
        if (event.isShiftDown()) {
            selectRange(position);
            return;
        }
        anchor = position;
        // A tool goes on with its shape. Otherwise the step is what is chosen now, and what Delete is for.
        Shape kept = model.modes().tool.get() == Modes.Tool.SELECT
                ? null
                : model.selection().shape();
        if (event.isShortcutDown()) {
            if (!chosen.remove(id)) {
                chosen.add(id);
            }
            model.select(selection -> selection.withSteps(chosen, id).withShape(kept));
            return;
        }
        model.select(selection ->
                (chosen.contains(id) ? selection.withSteps(chosen, id) : selection.withStep(id)).withShape(kept));
        if (event.isPrimaryButtonDown()) {
            onDrag = drag -> dropGap.set(drag.isStillSincePress() ? -1 : track.gapAt(x(drag)));
            onRelease = release -> {
                if (dropGap.get() >= 0) {
                    model.applyToSteps((clip, steps) -> new StepEdit.MoveSteps(clip, steps, dropGap.get()));
                } else {
                    model.select(selection -> selection.withStep(id));
                }
            };
        }
    }

    /** Dragging the edge of a selected step retimes the whole selection. */
    private void pressEdge(int position, double startX) {
        Step step = track.steps().get(position);
        Set<StepId> steps = model.selection().steps().contains(step.id())
                ? model.selection().steps()
                : Set.of(step.id());
        long moving = track.steps().subList(0, position + 1).stream()
                .filter(other -> steps.contains(other.id()))
                .count();
        model.select(selection -> selection.withSteps(steps, step.id()));
        onDrag = drag -> {
            Time.Unit unit = model.modes().timeUnit.get();
            double amount = unit.count(
                    step.exactMs() + (x(drag) - startX) / track.pixelsPerMs() / moving,
                    model.sheet().tickRate());
            int snap = drag.isShiftDown() || unit == Time.Unit.TICKS ? 1 : TIME_SNAP_MS;
            Time time = new Time(Math.max(snap, Math.rint(amount / snap) * snap), unit);
            model.drag().show(model.forClip(clip -> new TimeEdit.SetTime(clip, steps, time)));
        };
        onRelease = release -> model.drag().end(true);
    }

    private Optional<Grip> gripAt(MouseEvent event) {
        return track.steps().isEmpty()
                ? Optional.empty()
                : new LaneGrips(editing, track).at(x(event), event.getY(), surface.getHeight());
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            reset();
            model.drag().end(false);
        }
        int by = event.getCode() == KeyCode.RIGHT ? 1 : event.getCode() == KeyCode.LEFT ? -1 : 0;
        if (by != 0 && !track.steps().isEmpty()) {
            event.consume();
            editing.player().pause();
            int position = editing.player().position();
            if (event.isShiftDown()) {
                anchor = model.selection().steps().size() == 1 ? position : anchor;
                selectRange(Math.max(0, Math.min(track.steps().size() - 1, position + by)));
            } else {
                editing.player().goTo(position + by);
            }
        }
    }

    private void selectRange(int to) {
        int from = model.selection().steps().size() == 1
                ? track.steps().indexOf(model.selected().leadStep().orElseThrow())
                : Math.min(anchor, track.steps().size() - 1);
        anchor = from;
        List<StepId> range = track.steps().subList(Math.min(from, to), Math.max(from, to) + 1).stream()
                .map(Step::id)
                .toList();
        model.select(
                selection -> selection.withSteps(range, track.steps().get(to).id()));
    }

    /** The position of the step whose right edge is under the mouse, or -1. */
    private int edgeAt(MouseEvent event) {
        int gap = track.gapAt(x(event));
        return gap > 0
                        && Math.abs(track.x(gap) - 1 - x(event))
                                <= Math.min(EDGE_REACH, (track.x(gap) - track.x(gap - 1)) / 3)
                ? gap - 1
                : -1;
    }

    private void scrollAtEdges(MouseEvent event) {
        Scrolling.by(scroll, Math.min(0, event.getX()) + Math.max(0, event.getX() - surface.getWidth()));
    }

    private double x(MouseEvent event) {
        return event.getX() + scroll.getValue();
    }

    private void reset() {
        onDrag = event -> {};
        onRelease = event -> {};
        dropGap.set(-1);
    }
}
