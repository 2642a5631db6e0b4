package spritestage.document.edits;

import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spritestage.document.Edit;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Names;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;

/** Edits to boxes and points. */
public final class ShapeEdits {
    private ShapeEdits() {}

    /** A shape that the frame does not have yet, under a name that is likely to be wanted. */
    public static Shape fresh(Shape.Kind kind, Frame frame) {
        if (kind == Shape.Kind.POINT) {
            return new Shape(kind, Names.unique("point", frame.points().keySet()));
        }
        Set<String> taken = frame.boxes().keySet();
        return new Shape(
                kind,
                Stream.of("hit", "hurt")
                        .filter(name -> !taken.contains(name))
                        .findFirst()
                        .orElse(Names.unique("box", taken)));
    }

    /** Adds a box around the art's pixels, or a point in their middle. */
    public static Edit add(Collection<FrameId> frames, Shape shape, Art art) {
        Box around = Box.of(art.isBlank() ? art.bounds() : art.visible());
        Point middle = new Point(around.x() + around.width() / 2, around.y() + around.height() / 2).snapped(1);
        return put(frames, shape, shape.kind() == Shape.Kind.BOX ? around : Box.between(middle, middle))
                .named("Add " + noun(shape));
    }

    /** Adds the shape to the frames, or moves it there. */
    public static Edit put(Collection<FrameId> frames, Shape shape, Box place) {
        return each("Set " + noun(shape), frames, frame -> {
            Values.point(new Point(place.x(), place.y()));
            Values.point(new Point(place.width(), place.height()));
            if (shape.kind() == Shape.Kind.BOX && (place.width() <= 0 || place.height() <= 0)) {
                throw new UserException("A box has a width and a height above 0.");
            }
            return shape.putOn(frame, place);
        });
    }

    public static Edit rename(Collection<FrameId> frames, Shape shape, String name) {
        return each(
                "Rename " + noun(shape),
                frames,
                frame -> shape.on(frame)
                        .map(place -> {
                            Frame bare = shape.putOn(frame, null);
                            Set<String> taken =
                                    (shape.kind() == Shape.Kind.BOX ? bare.boxes() : bare.points()).keySet();
                            return new Shape(
                                            shape.kind(),
                                            Values.freeName(name, noun(shape).toLowerCase(Locale.ROOT), taken))
                                    .putOn(bare, place);
                        })
                        .orElse(frame));
    }

    public static Edit delete(Collection<FrameId> frames, Shape shape) {
        return each("Delete " + noun(shape), frames, frame -> shape.putOn(frame, null));
    }

    /** Copies a shape to other frames, as far from their pivots as it is from its own, so that it stays put as they play. */
    public static Edit copy(FrameId from, Shape shape, Collection<FrameId> frames) {
        return Edit.ofSheet(
                "Copy " + noun(shape),
                sheet -> shape.on(sheet.frame(from))
                        .map(place -> sheet.withFrames(sheet.frames()
                                .changed(
                                        frames,
                                        frame -> shape.putOn(
                                                frame,
                                                place.moved(sheet.pivotOf(frame)
                                                        .minus(sheet.pivotOf(sheet.frame(from))))))))
                        .orElse(sheet));
    }

    /** Makes a box enclose each frame's visible pixels. */
    public static Edit fit(Collection<FrameId> frames, String box) {
        return each(
                "Fit Box to Pixels",
                frames,
                frame -> frame.art().isBlank()
                        ? frame
                        : new Shape(Shape.Kind.BOX, box)
                                .putOn(frame, Box.of(frame.art().visible())));
    }

    private static Edit each(String name, Collection<FrameId> frames, UnaryOperator<Frame> change) {
        return Edit.ofSheet(name, sheet -> sheet.withFrames(sheet.frames().changed(frames, change)));
    }

    private static String noun(Shape shape) {
        return shape.kind() == Shape.Kind.BOX ? "Box" : "Point";
    }
}
