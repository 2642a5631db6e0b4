package spritestage.document.merge;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spritestage.sheet.Art;
import spritestage.sheet.Point;

/**
 * Where a redrawn frame lies against an old one of which only the canvas's thumbnail is known, as in an early project.
 *
 * @param clear whether that place fits much better than those around it
 */
record SketchAlignment(Point shift, boolean clear) {
    private static final int MOST_STEPS = 12;
    private static final double LEAD = 0.7;

    /** Walks a pixel at a time from the likeliest shift, for as long as the thumbnails come closer. */
    static SketchAlignment of(Art was, Art now, Point start) {
        Likeness before = Likeness.ofCanvas(was);
        Map<Point, Double> known = new HashMap<>();
        ToDoubleFunction<Point> distance = shift -> known.computeIfAbsent(
                shift,
                unused -> before.distanceTo(Likeness.ofCanvas(Art.cut(
                        now.pixels(),
                        now.pixels().bounds(),
                        now.visible().x() - (int) shift.x(),
                        now.visible().y() - (int) shift.y(),
                        was.width(),
                        was.height()))));
        Point shift = start;
        for (int step = 0; step < MOST_STEPS; step++) {
            Point rival =
                    around(shift).min(Comparator.comparingDouble(distance)).orElseThrow();
            if (distance.applyAsDouble(shift) <= distance.applyAsDouble(rival)) {
                boolean clear = distance.applyAsDouble(shift) < LEAD * distance.applyAsDouble(rival);
                return new SketchAlignment(clear ? shift : start, clear);
            }
            shift = rival;
        }
        return new SketchAlignment(start, false);
    }

    private static Stream<Point> around(Point middle) {
        return Stream.of(-1, 0, 1)
                .flatMap(y -> Stream.of(-1, 0, 1).map(x -> new Point(x, y)))
                .filter(step -> !step.equals(Point.ZERO))
                .map(middle::plus);
    }
}
