package spritestage.sheet;

import java.util.Arrays;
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

    /** The point on the ground between the feet, to half a pixel. Empty for a blank frame. */
    public static Optional<Point> feet(Art art) {
        Pixels solid = art.pixels().mapped(colour -> Argb.alpha(colour) >= SOLID_ALPHA ? colour : 0);
        Pixels shape = solid.visibleBounds(solid.bounds()).isEmpty() ? art.pixels() : solid;
        Rect body = shape.visibleBounds(shape.bounds());
        if (body.isEmpty()) {
            return Optional.empty();
        }
        // One foot is often lifted, so the lowest row alone would swing from side to side.
        int legHeight = Math.max(1, body.height() / 6);
        Rect legs = shape.visibleBounds(new Rect(body.x(), body.bottom() - legHeight, body.width(), legHeight));
        return Optional.of(new Point(
                art.visible().x() + legs.x() + legs.width() / 2.0, art.visible().y() + body.bottom()));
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
