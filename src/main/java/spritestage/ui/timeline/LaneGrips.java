package spritestage.ui.timeline;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.LaneEdit;
import spritestage.document.edit.MarkEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Lane;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Shape;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;

/** What the mouse can take hold of besides the steps: the start of the loop, the marks, and the runs of boxes and points. */
record LaneGrips(Editing editing, Track track) {
    private static final double REACH = 6;

    Optional<Grip> at(double x, double y, double height) {
        if (y < Track.RULER + 3) {
            return loopStart(x, y);
        }
        if (y < track.marksTop(height)) {
            return Optional.empty();
        }
        if (y < track.lanesTop(height)) {
            return Optional.of(markEnd(x).orElseGet(() -> new Grip(Cursor.DEFAULT, event -> pressMarks(event, x))));
        }
        return track.lanes(height).stream()
                .skip((long) ((y - track.lanesTop(height)) / track.laneHeight(height)))
                .findFirst()
                .map(lane ->
                        runEnd(lane, x).orElseGet(() -> new Grip(Cursor.DEFAULT, event -> pressLane(event, lane, x))));
    }

    private Optional<Grip> loopStart(double x, double y) {
        Clip clip = editing.player().playback().clip();
        boolean near = clip.loop() != LoopMode.ONCE
                && clip.steps().size() > 1
                && y >= Track.RULER / 2
                && Math.abs(x - track.x(clip.loopFrom())) <= REACH + 2;
        return Optional.of(stretching((id, to) -> new ClipEdit.SetLoop(id, clip.loop(), idAt(track.gapAt(to)))))
                .filter(grip -> near);
    }

    /** Dragged past the middle of its own step, a mark becomes a span, and dragged back it is a moment again. */
    private Optional<Grip> markEnd(double x) {
        int under = track.positionAt(x);
        return track.markedBetween(Math.max(0, under - 1), under)
                .boxed()
                .flatMap(position -> track.flags(position).stream()
                        .filter(flag -> Math.abs(track.endOf(flag, position) - x) <= Math.min(REACH, flag.width() / 3))
                        .map(flag -> stretching((clip, to) -> new MarkEdit.SetMarkSpan(
                                clip,
                                flag.step().id(),
                                flag.mark().name(),
                                track.gapAt(to) <= position ? null : idAt(track.gapAt(to) - 1)))))
                .findFirst();
    }

    private Grip.Hold pressMarks(MouseEvent event, double x) {
        EditorModel model = editing.model();
        Optional<String> name = track.flagAt(x).map(flag -> flag.mark().name());
        StepId step = idAt(track.positionAt(x));
        model.select(
                selection -> name.map(mark -> selection.withMark(step, mark)).orElse(selection.withStep(step)));
        if (event.getClickCount() == 2) {
            return new Grip.Hold(
                    to -> {},
                    to -> name.ifPresentOrElse(
                            mark -> MarkPrompts.rename(editing, step, mark), () -> MarkPrompts.add(editing)));
        }
        return name.filter(mark -> event.isPrimaryButtonDown())
                .map(mark -> new Grip.Hold(
                        to -> show(clip -> new MarkEdit.MoveMark(clip, step, mark, idAt(track.positionAt(to)))), to -> {
                            model.drag().end(true);
                            model.select(selection -> selection.withMark(idAt(track.positionAt(to)), mark));
                        }))
                .orElse(Grip.Hold.NONE);
    }

    private Optional<Grip> runEnd(Lane lane, double x) {
        Shape shape = lane.shape();
        int gap = track.gapAt(x);
        return lane.runs().stream()
                .filter(run -> (run.first() == gap || run.last() + 1 == gap) && Math.abs(track.x(gap) - 1 - x) <= REACH)
                .findFirst()
                .map(run -> stretching((clip, to) -> new LaneEdit.SetShapeSpan(
                        clip,
                        shape.kind(),
                        shape.name(),
                        idAt(run.first()),
                        idAt(run.first() == gap ? Math.min(run.last(), track.gapAt(to)) : run.first()),
                        idAt(run.first() == gap ? run.last() : Math.max(run.first(), track.gapAt(to) - 1)))));
    }

    /** A double-click on a step that has its own say gives that up. */
    private Grip.Hold pressLane(MouseEvent event, Lane lane, double x) {
        Step step = track.steps().get(track.positionAt(x));
        Shape shape = lane.shape();
        editing.player().stop();
        editing.model().select(selection -> selection.withStep(step.id()).withShape(shape));
        if (event.getClickCount() == 2 && step.shapes().containsKey(shape)) {
            editing.model()
                    .applyToSteps((clip, steps) -> new LaneEdit.ResetShape(clip, steps, shape.kind(), shape.name()));
        }
        return Grip.Hold.NONE;
    }

    private Grip stretching(BiFunction<ClipId, Double, Edit> edit) {
        return new Grip(
                Cursor.H_RESIZE,
                event -> event.isPrimaryButtonDown()
                        ? new Grip.Hold(
                                to -> show(clip -> edit.apply(clip, to)),
                                to -> editing.model().drag().end(true))
                        : Grip.Hold.NONE);
    }

    private void show(Function<ClipId, Edit> edit) {
        editing.model().drag().show(editing.model().forClip(edit));
    }

    private StepId idAt(int position) {
        return track.steps().get(Math.min(position, track.steps().size() - 1)).id();
    }
}
