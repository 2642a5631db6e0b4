package spritestage.format.write;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import spritestage.format.limit.Limit;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixels.ImageLimits;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Moves and enlarges a plain sheet's frames, with their pivots, boxes and points. */
final class FramePlacement {
    private FramePlacement() {}

    /** Gives every frame the same canvas and the same pivot, then enlarges it all. */
    static Sheet linedUp(Sheet plain, int scale) {
        // The first frame stays on whole pixels, so a sheet that is already lined up goes through as it is.
        Point first = plain.pivotOf(plain.frames().get(0));
        Function<Frame, Rect> place = frame -> {
            Point corner = first.minus(plain.pivotOf(frame)).snapped(1);
            return new Rect(
                    (int) corner.x(),
                    (int) corner.y(),
                    frame.art().width(),
                    frame.art().height());
        };
        Rect all = plain.frames().stream().map(place).reduce(Rect.EMPTY, Rect::union);
        ImageLimits.check(
                "Lined up on their pivots, each frame", (long) all.width() * scale, (long) all.height() * scale);
        Point pivot = first.minus(new Point(all.x(), all.y()));
        return placed(plain, scale, place, frame -> all, frame -> pivot);
    }

    /** Enlarges each frame on its own canvas. */
    static Sheet enlarged(Sheet plain, int scale) {
        if (scale == 1) {
            return plain;
        }
        return placed(
                plain,
                scale,
                frame -> frame.art().bounds(),
                frame -> frame.art().bounds(),
                plain::pivotOf);
    }

    /** Each frame goes to its place, on a canvas that covers the given area. The pivots are before enlarging. */
    private static Sheet placed(
            Sheet plain,
            int scale,
            Function<Frame, Rect> place,
            Function<Frame, Rect> canvas,
            Function<Frame, Point> pivot) {
        // Frames that share their art go on sharing it, where they also share their place.
        IdentityHashMap<Art, Art> enlarged = new IdentityHashMap<>();
        IdentityHashMap<Art, Map<Rect, Art>> placed = new IdentityHashMap<>();
        Limit.Tally area = Limit.PIXELS.tally("Enlarged, the sheet would have");
        for (Frame frame : plain.frames()) {
            Rect all = canvas.apply(frame);
            ImageLimits.check(
                    "Enlarged, the frame " + Text.quote(frame.name()),
                    (long) all.width() * scale,
                    (long) all.height() * scale);
            if (placed.putIfAbsent(frame.art(), new HashMap<>()) == null) {
                area.add(frame.art().visible().area() * scale * scale);
            }
        }
        return plain.withFrames(Frames.of(plain.frames().stream()
                .map(frame -> {
                    Progress.stopIfCancelled();
                    Rect all = canvas.apply(frame);
                    Rect at = place.apply(frame).moved(-all.x(), -all.y());
                    Rect visible = frame.art().visible().moved(at.x(), at.y());
                    Art trimmed = enlarged.computeIfAbsent(
                            frame.art(),
                            own -> Art.of(
                                    own.pixels().enlarged(scale), own.maps().each(map -> map.enlarged(scale))));
                    Art art = requireNonNull(placed.get(frame.art()))
                            .computeIfAbsent(
                                    at,
                                    unused -> trimmed.placed(
                                            visible.x() * scale,
                                            visible.y() * scale,
                                            all.width() * scale,
                                            all.height() * scale));
                    return moved(
                            frame.withArt(art).withPivot(pivot.apply(frame).times(scale)),
                            point -> point.plus(new Point(at.x(), at.y())).times(scale));
                })
                .toList()));
    }

    /** With its boxes and points moved. */
    static Frame moved(Frame frame, UnaryOperator<Point> move) {
        Map<String, Box> boxes = new HashMap<>(frame.boxes());
        Map<String, Point> points = new HashMap<>(frame.points());
        boxes.replaceAll((name, box) -> Box.between(
                move.apply(box.corners().get(0)), move.apply(box.corners().get(3))));
        points.replaceAll((name, point) -> move.apply(point));
        return frame.withBoxes(boxes).withPoints(points);
    }
}
