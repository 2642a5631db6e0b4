package spritestage.document.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Lane;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to when a box or a point is live in a clip. */
public sealed interface LaneEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    @About(
            "Has the run of steps on which a shape is live, around the step given, go from one step through another instead.")
    record SetShapeSpan(ClipId clip, Shape.Kind kind, String name, StepId step, StepId from, StepId through)
            implements LaneEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Shape shape = new Shape(kind, name);
            Shapes.requireOnSome(sheet, ShapeScope.ofSteps(clip, Set.of(step)), shape);
            Clip old = sheet.clip(clip);
            Lane.Run was = Lane.all(sheet, old).stream()
                    .filter(lane -> lane.shape().equals(shape))
                    .flatMap(lane -> lane.runAt(old.positionOf(step)).stream())
                    .findFirst()
                    .orElseThrow();
            int first = old.positionOf(from);
            Lane.Run now = new Lane.Run(first, first + Checks.span(old, from, through) - 1);
            List<Step> steps = new ArrayList<>(old.steps());
            for (int i = Math.min(was.first(), now.first()); i <= Math.max(was.last(), now.last()); i++) {
                Step one = steps.get(i);
                Frame own = sheet.frame(one.frame());
                Frame end = sheet.pose(old.steps().get(i < was.first() ? was.first() : was.last()))
                        .frame();
                if (was.covers(i) && !now.covers(i)) {
                    steps.set(i, one.withShape(shape, null, own));
                } else if (now.covers(i) && shape.on(one.showing(own)).isEmpty()) {
                    steps.set(
                            i,
                            one.withShape(
                                    shape,
                                    shape.placedOn(own)
                                            .or(() -> Shapes.carried(sheet, shape, end, own))
                                            .orElseThrow(),
                                    own));
                }
            }
            return sheet.withClip(clip, unused -> old.withSteps(steps));
        }

        @Override
        public String title() {
            return kind == Shape.Kind.BOX ? "Set When the Box Is Live" : "Set When the Point Is Live";
        }
    }

    @About("Has the steps follow their frames again for this shape.")
    record ResetShape(ClipId clip, @Nullable Set<StepId> steps, Shape.Kind kind, String name) implements LaneEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Shape shape = new Shape(kind, name);
            Checks.among(
                    name,
                    Lane.all(sheet, sheet.clip(clip)).stream()
                            .map(Lane::shape)
                            .filter(one -> one.kind() == kind)
                            .map(Shape::name),
                    Choices.name(kind));
            return ShapeScope.ofSteps(clip, steps)
                    .change(sheet, shape, shown -> shape.placedOn(sheet.frame(shown.id())));
        }

        @Override
        public String title() {
            return "Follow the Frame";
        }
    }

    @About(
            "Places a point evenly in time on every step between two. With neither given, it fills each gap between steps that have it.")
    record FillInPoint(
            ClipId clip,
            String name,
            @Nullable StepId from,
            @Nullable StepId through) implements LaneEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if ((from == null) != (through == null)) {
                throw new UserException("Give both of the steps, or neither.");
            }
            Shape point = Shape.point(name);
            Clip old = sheet.clip(clip);
            int[] keys = IntStream.range(0, old.steps().size())
                    .filter(i -> from == null
                            || old.steps().get(i).id().equals(from)
                            || old.steps().get(i).id().equals(through))
                    .filter(i ->
                            point.on(sheet.pose(old.steps().get(i)).frame()).isPresent())
                    .toArray();
            if (keys.length < 2 || keys[keys.length - 1] - keys[0] < keys.length) {
                throw new UserException("There is nothing to fill in. Put the point " + Text.quote(name)
                        + " on two steps that have others between them, or select from one such step to the other.");
            }
            Map<FrameId, Long> uses =
                    old.steps().stream().collect(Collectors.groupingBy(Step::frame, Collectors.counting()));
            Map<FrameId, PlacedShape> onFrames = new HashMap<>();
            List<Step> steps = new ArrayList<>(old.steps());
            Playback playback = new Playback(old);
            for (int key = 1; key < keys.length; key++) {
                double start = playback.startOf(keys[key - 1]);
                for (int i = keys[key - 1] + 1; i < keys[key]; i++) {
                    Step step = steps.get(i);
                    PlacedShape placed = between(
                            point,
                            sheet.pose(old.steps().get(keys[key - 1])),
                            sheet.pose(old.steps().get(keys[key])),
                            (playback.startOf(i) - start) / (playback.startOf(keys[key]) - start),
                            sheet.pose(step));
                    // A frame that the clip shows again may need another place there, and steps that have their own
                    // lead to more such.
                    if (uses.getOrDefault(step.frame(), 0L) > 1
                            || Stream.of(step, steps.get(keys[key - 1]), steps.get(keys[key]))
                                    .anyMatch(one -> one.shapes().containsKey(point))) {
                        steps.set(i, step.withShape(point, placed, sheet.frame(step.frame())));
                    } else {
                        onFrames.put(step.frame(), placed);
                    }
                }
            }
            return sheet.withFrames(sheet.frames()
                            .changed(onFrames.keySet(), frame -> point.putOn(frame, onFrames.get(frame.id()))))
                    .withClip(clip, unused -> old.withSteps(steps));
        }

        @Override
        public String title() {
            return "Fill In Point";
        }

        /** It moves and turns evenly as the game shows it, whatever each step's pivot, mirror and offset. */
        private static PlacedShape between(Shape point, Pose first, Pose last, double share, Pose on) {
            PlacedShape a = point.placedOn(first.frame()).orElseThrow();
            PlacedShape b = point.placedOn(last.frame()).orElseThrow();
            Point start = first.place(a.corner());
            Point place = on.locate(
                            start.plus(last.place(b.corner()).minus(start).times(share)))
                    .snapped(1);
            double from = seen(a.data().angle(), first);
            double angle = from + Math.IEEEremainder(seen(b.data().angle(), last) - from, 360) * share;
            return new PlacedShape(
                    Box.between(place, place),
                    new ShapeData(
                            null,
                            Math.rint(seen(angle, on)),
                            (share < 0.5 ? a : b).data().behind()));
        }

        private static double seen(double angle, Pose pose) {
            return pose.mirror() ? 180 - angle : angle;
        }
    }
}
