package spritestage.sheet;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** What can be told about a character from the shape of its pixels. */
public final class Silhouette {
    /** Fainter pixels are a shadow or a glow, which nobody stands on. */
    private static final int SOLID_ALPHA = 128;

    private static final int WIDEST_SEARCH = 6;
    private static final int MOST_ROWS_COMPARED = 64;

    private Silhouette() {}

    /** The point on the ground between the feet, to half a pixel, whatever a spear or a tail touches. Empty for a blank frame. */
    public static Optional<Point> feet(Art art) {
        if (art.isBlank()) {
            return Optional.empty();
        }
        Pixels shape = solid(art);
        Body body = new Body(shape);
        Rect above = shape.visibleBounds(new Rect(body.left(), 0, body.right() - body.left(), shape.height()));
        // One foot is often lifted, so the lowest row alone would swing from side to side.
        int knee = above.bottom() - Math.max(1, above.height() / 6);
        IntSummaryStatistics legs = IntStream.range(above.x(), above.right())
                .filter(x -> hangsFromBody(shape, body, x, knee))
                .summaryStatistics();
        double between = (legs.getMin() + 1.0 + legs.getMax()) / 2;
        boolean underBody = legs.getCount() > 0 && Math.abs(between - body.centre()) <= above.width() / 4.0;
        return Optional.of(new Point(
                art.visible().x() + (underBody ? between : body.centre()),
                art.visible().y() + above.bottom()));
    }

    /** How far across the canvas the middle of the body is, to half a pixel. */
    public static double centre(Art art) {
        return art.isBlank() ? art.width() / 2.0 : art.visible().x() + new Body(solid(art)).centre();
    }

    private static Pixels solid(Art art) {
        Pixels solid = art.pixels().mapped(colour -> Argb.alpha(colour) >= SOLID_ALPHA ? colour : 0);
        return solid.visibleBounds(solid.bounds()).isEmpty() ? art.pixels() : solid;
    }

    private static boolean hangsFromBody(Pixels shape, Body body, int x, int from) {
        return IntStream.iterate(from, y -> shape.at(x, y) != 0, y -> y - 1).anyMatch(y -> body.has(x, y));
    }

    /** How far the second picture lies from the first: down by their lowest pixels, and across by their best match. */
    public static Point shift(Art from, Art to) {
        Pixels a = from.pixels();
        Pixels b = to.pixels();
        int dy = b.height() - a.height();
        int centred = (b.width() - a.width()) / 2;
        int reach = WIDEST_SEARCH + Math.min(32, Math.abs(centred));
        // From the middle outwards, so that a tie goes to the smaller move.
        int[] tried = IntStream.rangeClosed(0, 2 * reach)
                .map(i -> centred + (i % 2 == 0 ? i / 2 : -(i + 1) / 2))
                .toArray();
        long[] matches =
                Arrays.stream(tried).mapToLong(dx -> match(a, b, dx, dy)).toArray();
        int best = IntStream.range(0, tried.length)
                .reduce((i, j) -> matches[j] > matches[i] ? j : i)
                .orElseThrow();
        return new Point(
                to.visible().x() + tried[best] - from.visible().x(),
                to.visible().bottom() - from.visible().bottom());
    }

    private static long match(Pixels a, Pixels b, int dx, int dy) {
        long score = 0;
        for (int y = 0; y < a.height(); y += 1 + a.height() / MOST_ROWS_COMPARED) {
            for (int x = 0; x < a.width(); x++) {
                int here = a.at(x, y);
                int there = b.at(x + dx, y + dy);
                if (here != 0 && there != 0) {
                    score += here == there ? 2 : 1;
                }
            }
        }
        return score;
    }
}
