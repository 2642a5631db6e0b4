package spritestage.document.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.Frame;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Repeats a change of one clip in a clip that shows the same action from another side. The sheet has the change already. */
record DirectionCopy(Sheet sheet, Clip was, Clip now) {
    /** Gives a clip this next clip, or its counterpart that faces the clip's own way. */
    static UnaryOperator<Clip> goingOnTo(@Nullable ClipId next, Sheet sheet) {
        return clip -> clip.withNext(
                next == null
                        ? null
                        : DirectionSet.containing(sheet, next)
                                .map(set -> set.clips().get(clip.role().direction()))
                                .map(Clip::id)
                                .orElse(next));
    }

    Clip applyTo(Clip clip) {
        Clip result = was.speed() == now.speed() ? clip : clip.withSpeed(now.speed());
        if (was.loop() != now.loop() || !Objects.equals(was.passes(), now.passes())) {
            result = result.withLoop(now.loop(), now.passes());
        }
        if (!Objects.equals(was.next(), now.next())) {
            result = goingOnTo(now.next(), sheet).apply(result);
        }
        int count = was.steps().size();
        List<Step> steps = new ArrayList<>(clip.steps());
        if (steps.isEmpty() || count == 0 || !was.stepIds().equals(now.stepIds())) {
            return result;
        }
        // Where the directions differ in length, a step stands for the one as far through the other.
        IntUnaryOperator counterpart = position -> (int) ((long) position * steps.size() / count);
        Direction facing = clip.role().direction();
        boolean opposite = facing != null && facing.mirrored() == now.role().direction();
        for (int i = 0; i < steps.size(); i++) {
            int source = (int) ((long) i * count / steps.size());
            Step before = was.steps().get(source);
            Step after = now.steps().get(source);
            Step timed = before.exactMs() == after.exactMs()
                    ? steps.get(i)
                    : steps.get(i).withMs(after.exactMs());
            steps.set(i, withShapes(timed, before, after, opposite));
        }
        for (int i = 0; i < count; i++) {
            int own = counterpart.applyAsInt(i);
            steps.set(own, withMarks(steps.get(own), i, counterpart));
        }
        result = result.withSteps(steps);
        return was.loopFrom() == now.loopFrom() ? result : result.withLoopFrom(counterpart.applyAsInt(now.loopFrom()));
    }

    private Step withMarks(Step step, int position, IntUnaryOperator counterpart) {
        Step before = was.steps().get(position);
        Step after = now.steps().get(position);
        Step result = step;
        for (String name : before.marks()) {
            result = after.mark(name).isPresent() ? result : Steps.withoutMark(result, name);
        }
        for (Mark mark : after.events()) {
            int steps = Math.max(1, counterpart.applyAsInt(position + mark.steps()) - counterpart.applyAsInt(position));
            result = before.events().contains(mark)
                    ? result
                    : Steps.withMark(result, mark.isSpan() ? mark.withSteps(steps) : mark);
        }
        return result;
    }

    /** The opposite side gets a shape's mirror image. Any other keeps the place that it has for the shape, if it has one. */
    private Step withShapes(Step step, Step before, Step after, boolean opposite) {
        Set<Shape> shapes = new TreeSet<>(before.shapes().keySet());
        shapes.addAll(after.shapes().keySet());
        shapes.removeIf(shape ->
                Objects.equals(before.shapes().get(shape), after.shapes().get(shape)));
        Frame own = sheet.frame(step.frame());
        Frame source = sheet.pose(after).frame();
        Step result = step;
        for (Shape shape : shapes) {
            Optional<PlacedShape> present = shape.placedOn(step.showing(own)).or(() -> shape.placedOn(own));
            Optional<PlacedShape> placed = Shapes.carried(sheet, shape, source, own)
                    .map(copy -> {
                        if (!after.shapes().containsKey(shape)) {
                            return shape.placedOn(own).or(() -> present).orElse(copy);
                        }
                        if (opposite) {
                            return step.mirror() == after.mirror()
                                    ? copy.mirrored(
                                            shape.kind(), sheet.pivotOf(own).x())
                                    : copy;
                        }
                        return present.map(kept -> shape.isBox() ? kept.with(copy.data()) : kept)
                                .orElse(copy);
                    });
            result = result.withShape(shape, placed.orElse(null), own);
        }
        return result;
    }
}
