package spritestage.document.edit;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import spritestage.message.Choices;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;

/** What the edits of boxes and of points share. */
final class Shapes {
    private Shapes() {}

    /** A name that no frame has yet is checked as typed. One that came from the art stays as it is. */
    static Sheet put(Sheet sheet, List<FrameId> frames, Shape shape, Function<Frame, Box> place) {
        boolean known = frames.stream().anyMatch(id -> shape.on(sheet.frame(id)).isPresent());
        Shape named = known ? shape : new Shape(shape.kind(), Checks.name(shape.name(), noun(shape)));
        return each(sheet, frames, frame -> named.putOn(frame, place.apply(frame)));
    }

    static Sheet rename(Sheet sheet, List<FrameId> frames, Shape shape, String to) {
        requireOnSome(sheet, frames, shape);
        return each(
                sheet,
                frames,
                frame -> shape.on(frame)
                        .map(place -> {
                            Frame bare = shape.putOn(frame, null);
                            return new Shape(shape.kind(), Checks.freeName(to, noun(shape), namesLike(shape, bare)))
                                    .putOn(bare, place);
                        })
                        .orElse(frame));
    }

    /** The copies keep their distance from the pivot, so that the shape stays put as the frames play. */
    static Sheet copy(Sheet sheet, FrameId from, Shape shape, List<FrameId> frames) {
        requireOnSome(sheet, List.of(from), shape);
        Frame holder = sheet.frame(from);
        Box place = shape.on(holder).orElseThrow();
        return each(
                sheet,
                frames,
                frame -> shape.putOn(frame, place.moved(sheet.pivotOf(frame).minus(sheet.pivotOf(holder)))));
    }

    static Sheet remove(Sheet sheet, List<FrameId> frames, Shape shape) {
        requireOnSome(sheet, frames, shape);
        return each(sheet, frames, frame -> shape.putOn(frame, null));
    }

    private static void requireOnSome(Sheet sheet, List<FrameId> frames, Shape shape) {
        Checks.among(
                shape.name(), frames.stream().flatMap(id -> namesLike(shape, sheet.frame(id)).stream()), noun(shape));
    }

    private static Set<String> namesLike(Shape shape, Frame frame) {
        return (shape.isBox() ? frame.boxes() : frame.points()).keySet();
    }

    private static Sheet each(Sheet sheet, List<FrameId> frames, UnaryOperator<Frame> change) {
        return sheet.withFrames(sheet.frames().changed(frames, change));
    }

    private static String noun(Shape shape) {
        return Choices.name(shape.kind());
    }
}
