package spritestage.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Fills a page from the top. It keeps only the outline of what is placed, and gives the highest gap in that outline the
 * piece that fits it best, so its time grows with the pieces times their different sizes.
 */
final class Skyline {
    // What a fit is worth, where a piece of the mean area is worth 1. These were fitted to random sets of 50 and 250
    // pieces.
    private static final double FILLS_THE_GAP = 8;
    private static final double LEVEL_WITH_A_SIDE = 1.3;
    private static final double LEVEL_WITH_ITS_WALL = 2.5;
    private static final double LEAVES_ROOM_FOR_ONE = 0.55;
    private static final double LEAVES_NO_ROOM = 2.3;
    private static final double WASTE = 11;

    private final Stock stock;
    private final int height;
    private final double wasteAPixel;
    private final List<Piece.Placed> placed = new ArrayList<>();

    /** The outline's level segments: segment i reaches from {@code xs[i]} to {@code xs[i + 1]}, at {@code ys[i]}. */
    private int[] xs = new int[16];

    private int[] ys = new int[16];
    private int segments = 1;
    private long wasted;

    /** A segment that is lower than its neighbours, with the room below it and the heights of their walls. */
    private record Gap(int index, int width, int room, int left, int right) {}

    private Skyline(Stock stock, int width, int height) {
        this.stock = stock;
        this.height = height;
        this.wasteAPixel = WASTE / stock.meanArea();
        xs[1] = width;
    }

    /** Takes pieces from the stock until none fits, or until it has left more than {@code spare} pixels empty. */
    static List<Piece.Placed> fill(Stock stock, int width, int height, long spare) {
        Skyline skyline = new Skyline(stock, width, height);
        while (stock.sizes() > 0 && skyline.wasted <= spare && skyline.fill(skyline.highestGap())) {
            skyline.joinLevelSegments();
        }
        return skyline.placed;
    }

    private Gap highestGap() {
        int at = 0;
        for (int i = 1; i < segments; i++) {
            at = ys[i] < ys[at] ? i : at;
        }
        return new Gap(
                at,
                xs[at + 1] - xs[at],
                height - ys[at],
                (at == 0 ? height : ys[at - 1]) - ys[at],
                (at == segments - 1 ? height : ys[at + 1]) - ys[at]);
    }

    /** Returns false once the page is full. */
    private boolean fill(Gap gap) {
        int best = -1;
        double bestScore = Double.NEGATIVE_INFINITY;
        boolean turned = false;
        for (int size = gap.width < stock.across().shortest() ? -1 : stock.sizes() - 1; size >= 0; size--) {
            double upright = score(stock.width(size), stock.height(size), gap);
            double onSide = stock.mayRotate() ? score(stock.height(size), stock.width(size), gap) : upright;
            double score = (onSide > upright ? onSide : upright) + stock.favour(size);
            if (score > bestScore) {
                best = size;
                bestScore = score;
                turned = onSide > upright;
            }
        }
        if (best < 0) {
            ys[gap.index] += Math.min(gap.left, gap.right);
            wasted += (long) gap.width * Math.min(gap.left, gap.right);
            return segments > 1;
        }
        place(stock.take(best), turned, gap);
        return true;
    }

    private double score(int across, int down, Gap gap) {
        if (across > gap.width || down > gap.room) {
            return Double.NEGATIVE_INFINITY;
        }
        double below = leaving(gap.room - down, across, stock.down());
        return across == gap.width
                ? below
                        + FILLS_THE_GAP
                        + (down == gap.left ? LEVEL_WITH_A_SIDE : 0)
                        + (down == gap.right ? LEVEL_WITH_A_SIDE : 0)
                : below
                        + leaving(gap.width - across, down, stock.across())
                        + (down == Math.max(gap.left, gap.right) ? LEVEL_WITH_ITS_WALL : 0);
    }

    /** What it is worth to leave a strip beside a piece, or below it. One that is too thin for any piece is lost. */
    private double leaving(int thickness, int length, Stock.Sides sides) {
        if (thickness < sides.shortest()) {
            return LEAVES_NO_ROOM - wasteAPixel * thickness * length;
        }
        return sides.has(thickness) ? LEAVES_ROOM_FOR_ONE : 0;
    }

    /** Against the higher of the gap's two walls. */
    private void place(Piece piece, boolean turned, Gap gap) {
        int at = gap.index;
        int across = turned ? piece.height() : piece.width();
        if (across < gap.width) {
            split(at, gap.left >= gap.right ? across : gap.width - across);
            at += gap.left >= gap.right ? 0 : 1;
        }
        Piece.Placed spot = new Piece.Placed(piece, xs[at], ys[at], turned);
        placed.add(spot);
        ys[at] = spot.bottom();
    }

    private void split(int at, int firstWidth) {
        if (segments + 2 > xs.length) {
            xs = Arrays.copyOf(xs, 2 * xs.length);
            ys = Arrays.copyOf(ys, xs.length);
        }
        System.arraycopy(xs, at, xs, at + 1, segments + 1 - at);
        System.arraycopy(ys, at, ys, at + 1, segments - at);
        xs[at + 1] += firstWidth;
        segments++;
    }

    private void joinLevelSegments() {
        int kept = 1;
        for (int i = 1; i < segments; i++) {
            if (ys[i] != ys[kept - 1]) {
                xs[kept] = xs[i];
                ys[kept++] = ys[i];
            }
        }
        xs[kept] = xs[segments];
        segments = kept;
    }
}
