package spritestage.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Names one of a frame's boxes or points. */
public record Shape(Kind kind, String name) implements Comparable<Shape> {
    /** A box and a point may share a name. */
    public enum Kind {
        BOX,
        POINT
    }

    public static Shape box(String name) {
        return new Shape(Kind.BOX, name);
    }

    public static Shape point(String name) {
        return new Shape(Kind.POINT, name);
    }

    /** A shape that the frame does not have yet, under a name that is likely to be wanted. */
    public static Shape fresh(Kind kind, Frame frame) {
        Set<String> taken = frame.boxes().keySet();
        return kind == Kind.POINT
                ? point(Names.unique("point", frame.points().keySet()))
                : box(Stream.of("hit", "hurt")
                        .filter(name -> !taken.contains(name))
                        .findFirst()
                        .orElse(Names.unique("box", taken)));
    }

    public boolean isBox() {
        return kind == Kind.BOX;
    }

    /** Whether it is a box that does harm, which is told by its name. */
    public boolean isHit() {
        String lower = name.toLowerCase(Locale.ROOT);
        return isBox() && (lower.contains("hit") || lower.contains("attack"));
    }

    /** Whether it is a box where harm can be taken. */
    public boolean isHurt() {
        return isBox() && !isHit() && name.toLowerCase(Locale.ROOT).contains("hurt");
    }

    /** Boxes come before points. */
    @Override
    public int compareTo(Shape other) {
        return kind == other.kind ? name.compareTo(other.name) : kind.compareTo(other.kind);
    }

    /** Every shape of a frame, boxes first. */
    public static List<Shape> of(Frame frame) {
        return Stream.concat(
                        frame.boxes().keySet().stream().map(name -> new Shape(Kind.BOX, name)),
                        frame.points().keySet().stream().map(name -> new Shape(Kind.POINT, name)))
                .toList();
    }

    /** Where the shape lies on a frame that has it. A point is a box of no size. */
    public Optional<Box> on(Frame frame) {
        return kind == Kind.BOX
                ? Optional.ofNullable(frame.boxes().get(name))
                : Optional.ofNullable(frame.points().get(name)).map(point -> new Box(point.x(), point.y(), 0, 0));
    }

    public Optional<PlacedShape> placedOn(Frame frame) {
        return on(frame).map(place -> new PlacedShape(place, frame.shapeData().getOrDefault(this, ShapeData.NONE)));
    }

    /** The frame with this shape as given, or with null, without it. */
    public Frame putOn(Frame frame, @Nullable PlacedShape placed) {
        Map<Shape, ShapeData> data = new HashMap<>(frame.shapeData());
        data.put(this, placed == null ? ShapeData.NONE : placed.data());
        return (isBox()
                        ? frame.withBoxes(with(frame.boxes(), placed == null ? null : placed.place()))
                        : frame.withPoints(with(frame.points(), placed == null ? null : placed.corner())))
                .withShapeData(data);
    }

    private <T> Map<String, T> with(Map<String, T> named, @Nullable T value) {
        Map<String, T> copy = new HashMap<>(named);
        copy.compute(name, (key, old) -> value);
        return copy;
    }
}
