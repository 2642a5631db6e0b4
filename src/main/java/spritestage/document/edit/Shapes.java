package spritestage.document.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** What the edits of boxes and of points share. */
final class Shapes {
    private Shapes() {}

    /** A point takes the corner of the place. */
    static Box checked(Shape.Kind kind, Box place) {
        Point corner = Checks.point(new Point(place.x(), place.y()));
        if (kind == Shape.Kind.POINT) {
            return Box.between(corner, corner);
        }
        Checks.point(new Point(place.width(), place.height()));
        if (place.width() <= 0 || place.height() <= 0) {
            throw new UserException("A box has a width and a height above 0.");
        }
        return place;
    }

    /** A name that is new there is checked as typed. One that came from the art stays as it is. */
    static Sheet put(
            Sheet sheet,
            ShapeScope scope,
            Shape shape,
            Function<Frame, Optional<Box>> place,
            UnaryOperator<ShapeData> change) {
        boolean known = scope.shown(sheet).anyMatch(frame -> shape.on(frame).isPresent());
        Shape named = known ? shape : new Shape(shape.kind(), Checks.name(shape.name(), noun(shape)));
        return scope.change(sheet, named, frame -> {
            Optional<PlacedShape> old = named.placedOn(frame);
            ShapeData data = change.apply(old.map(PlacedShape::data).orElse(ShapeData.NONE));
            return place.apply(frame).map(box -> new PlacedShape(box, data)).or(() -> old);
        });
    }

    static Sheet changeData(Sheet sheet, ShapeScope scope, Shape shape, UnaryOperator<ShapeData> change) {
        requireOnSome(sheet, scope, shape);
        return scope.change(
                sheet, shape, frame -> shape.placedOn(frame).map(old -> old.with(change.apply(old.data()))));
    }

    /** With no scope it is renamed everywhere. The steps that show a frame follow it. */
    static Sheet rename(Sheet sheet, @Nullable ShapeScope scope, Shape shape, String to) {
        ShapeScope reach =
                scope != null ? scope : ShapeScope.ofFrames(sheet.frames().ids());
        Set<FrameId> frames = Set.copyOf(requireNonNullElse(reach.frames(), List.of()));
        List<Frame> shown = Stream.concat(
                        reach.shown(sheet),
                        sheet.clips().stream()
                                .flatMap(clip -> clip.steps().stream())
                                .filter(step -> !step.shapes().isEmpty() && frames.contains(step.frame()))
                                .map(step -> sheet.pose(step).frame()))
                .toList();
        Checks.among(shape.name(), shown.stream().flatMap(frame -> namesLike(shape, frame).stream()), noun(shape));
        Shape renamed = new Shape(
                shape.kind(),
                Checks.freeName(
                        to,
                        noun(shape),
                        shown.stream()
                                .filter(frame -> shape.on(frame).isPresent())
                                .flatMap(frame -> namesLike(shape, frame).stream())
                                .filter(name -> !name.equals(shape.name()))
                                .collect(Collectors.toSet())));
        if (renamed.equals(shape)) {
            return sheet;
        }
        Sheet copied =
                reach.change(sheet, renamed, frame -> shape.placedOn(frame).or(() -> renamed.placedOn(frame)));
        return changeSteps(reach.change(copied, shape, frame -> Optional.empty()), frames, shape, step -> {
            Map<Shape, Optional<PlacedShape>> own = new HashMap<>(step.shapes());
            own.put(renamed, requireNonNull(own.remove(shape)));
            return step.withShapes(own);
        });
    }

    /** The copies keep their distance from the pivot, so that the shape stays put as the frames play. */
    static Sheet copy(Sheet sheet, FrameId from, Shape shape, List<FrameId> frames) {
        requireOnSome(sheet, ShapeScope.ofFrames(List.of(from)), shape);
        Frame holder = sheet.frame(from);
        return ShapeScope.ofFrames(frames).change(sheet, shape, frame -> carried(sheet, shape, holder, frame));
    }

    /** The shape of one frame, as far from another frame's pivot as it is from its own. */
    static Optional<PlacedShape> carried(Sheet sheet, Shape shape, Frame from, Frame to) {
        return shape.placedOn(from)
                .map(placed -> placed.at(placed.place().moved(sheet.pivotOf(to).minus(sheet.pivotOf(from)))));
    }

    /** A step no longer switches off what its frame has lost. */
    static Sheet remove(Sheet sheet, ShapeScope scope, Shape shape) {
        requireOnSome(sheet, scope, shape);
        Sheet without = scope.change(sheet, shape, frame -> Optional.empty());
        return changeSteps(
                without,
                Set.copyOf(requireNonNullElse(scope.frames(), List.of())),
                shape,
                step -> step.withShape(
                        shape, shape.placedOn(without.pose(step).frame()).orElse(null), without.frame(step.frame())));
    }

    static void requireOnSome(Sheet sheet, ShapeScope scope, Shape shape) {
        Checks.among(shape.name(), scope.shown(sheet).flatMap(frame -> namesLike(shape, frame).stream()), noun(shape));
    }

    /** Changes the steps that show one of the frames, and have their own say about the shape. */
    private static Sheet changeSteps(Sheet sheet, Set<FrameId> frames, Shape shape, UnaryOperator<Step> change) {
        Predicate<Step> chosen = step -> step.shapes().containsKey(shape) && frames.contains(step.frame());
        return sheet.withClips(sheet.clips().stream()
                .map(clip -> clip.steps().stream().noneMatch(chosen)
                        ? clip
                        : Steps.changed(clip, null, step -> chosen.test(step) ? change.apply(step) : step))
                .toList());
    }

    private static Set<String> namesLike(Shape shape, Frame frame) {
        return (shape.isBox() ? frame.boxes() : frame.points()).keySet();
    }

    private static String noun(Shape shape) {
        return Choices.name(shape.kind());
    }
}
