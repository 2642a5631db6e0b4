package spritestage.terrain;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Measures how much a tile's wrapped edges show. */
public final class Seams {
    private static final double UNSEEN = 1.3;

    /** A step of this many levels over the three channels cannot be seen, however smooth the tile is. */
    private static final double SLIGHT = 6;

    private Seams() {}

    /** The worse edge's difference, over the usual one between neighbours inside the tile. About 1 is good. */
    public static double score(Pixels tile) {
        return Stream.of(tile, tile.transposed())
                .mapToDouble(turned -> wrapped(turned) / (inner(turned).getAverage() + SLIGHT))
                .max()
                .orElseThrow();
    }

    /** An edge may also be as strong as a line inside the tile, such as the mortar between bricks. */
    public static boolean isSeamless(Pixels tile) {
        return joins(tile, tile);
    }

    /** Whether another tile can take a seamless one's place, right of it or below it. */
    static boolean joins(Pixels tile, Pixels other) {
        return Stream.of(false, true).allMatch(turned -> {
            Pixels first = turned ? tile.transposed() : tile;
            Pixels second = turned ? other.transposed() : other;
            return isUnseen(between(Pixels.grid(List.of(first, second), 2), first.width() - 1, first.width()), first);
        });
    }

    /** Whether the left edge continues the right one. */
    static boolean wraps(Pixels art) {
        return isUnseen(wrapped(art), art);
    }

    private static boolean isUnseen(double step, Pixels art) {
        DoubleSummaryStatistics inner = inner(art);
        return step <= Math.max(UNSEEN * inner.getAverage(), inner.getMax()) + SLIGHT;
    }

    private static double wrapped(Pixels art) {
        return between(art, art.width() - 1, 0);
    }

    private static DoubleSummaryStatistics inner(Pixels art) {
        return IntStream.range(1, art.width())
                .mapToDouble(x -> between(art, x - 1, x))
                .summaryStatistics();
    }

    /** The mean difference between two columns. */
    static double between(Pixels art, int left, int right) {
        return IntStream.range(0, art.height())
                .map(y -> Argb.distance(art.at(left, y), art.at(right, y)))
                .average()
                .orElse(0);
    }
}
