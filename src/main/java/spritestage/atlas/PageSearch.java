package spritestage.atlas;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import spritestage.message.Progress;

/** Finds a small page for some pieces. It tries a list of widths, and then pages just under the best so far. It is seeded, so the same pieces always give the same page. */
final class PageSearch {
    /** Roughly how many comparisons of a piece with a gap the search may make. */
    private static final long EFFORT = 6_000_000;

    private static final int MOST_LAYOUTS = 400;

    /** How far chance may change the favour of a size from one layout to the next. */
    private static final double LUCK = 0.2;

    private final List<Piece> pieces;
    private final Stock stock;
    private final Packing packing;
    private final int reach;
    private final long area;
    private final int budget;
    private final Random random = new Random(1);

    /** Pieces on a page. */
    record Layout(List<Piece.Placed> placed, int width, int height) {
        static Layout of(List<Piece.Placed> placed, Packing packing) {
            return new Layout(
                    placed,
                    packing.sideFor(
                            placed.stream().mapToInt(Piece.Placed::right).max().orElse(0)),
                    packing.sideFor(
                            placed.stream().mapToInt(Piece.Placed::bottom).max().orElse(0)));
        }

        long area() {
            return (long) width * height;
        }
    }

    PageSearch(List<Piece> pieces, Packing packing) {
        this.packing = packing;
        this.reach = packing.reachOn(packing.pageSide());
        this.area = pieces.stream().mapToLong(Piece::area).sum();
        this.pieces = pieces;
        this.stock = new Stock(pieces, packing.rotation());
        this.budget = (int) Math.max(4, Math.min(MOST_LAYOUTS, EFFORT / (pieces.size() * (stock.sizes() + 16L))));
    }

    /** The smallest page found that holds them all or, if none does, the largest page with as many as fit. */
    Layout best(Progress progress) {
        int[] widths = area > (long) reach * reach ? new int[0] : widths();
        Layout best = null;
        for (int i = 0; i < widths.length; i++) {
            progress.report("Packing", i, widths.length);
            Layout tried = layout(widths[i], i % 2 == 0 ? 1 : 0.1);
            if (tried.placed.size() == pieces.size() && (best == null || isSmaller(tried, best))) {
                best = tried;
            }
        }
        if (best == null) {
            return layout(reach, 0.1);
        }
        int tries = packing.tight() ? budget * 2 / 3 : 0;
        for (int i = 0; i < tries; i++) {
            progress.report("Tightening", i, tries);
            best = smaller(best, i < tries / 4);
        }
        return best;
    }

    /** Tries one smaller page, and returns it or else the best. A bold try aims up to half of the way to a page with no gaps. */
    private Layout smaller(Layout best, boolean bold) {
        long aim = best.area()
                - 1
                - (bold
                        ? (long) (Math.max(0, (long) packing.reachOn(best.width) * packing.reachOn(best.height) - area)
                                * random.nextDouble()
                                / 2)
                        : 0);
        // No side is more than one and a half times the other, or twice for a power of two.
        int width = (int) Math.max(1, Math.round(Math.sqrt(aim * StrictMath.pow(1.5, 2 * random.nextDouble() - 1))));
        width = packing.powerOfTwo() ? Integer.highestOneBit(width) : width;
        int height = packing.powerOfTwo() ? Integer.highestOneBit((int) (aim / width)) : (int) (aim / width);
        long spare = (long) packing.reachOn(width) * packing.reachOn(height) - area;
        if (Math.max(width, height) > packing.pageSide() || spare < 0) {
            return best;
        }
        stock.refill(StrictMath.pow(random.nextDouble(), 4), () -> LUCK * random.nextDouble());
        List<Piece.Placed> placed = Skyline.fill(stock, packing.reachOn(width), packing.reachOn(height), spare);
        return stock.sizes() == 0 ? Layout.of(placed, packing) : best;
    }

    private static boolean isSmaller(Layout one, Layout other) {
        return one.area() != other.area()
                ? one.area() < other.area()
                : one.width + one.height < other.width + other.height;
    }

    private int[] widths() {
        int narrowest = pieces.stream()
                .mapToInt(piece -> packing.rotation() ? Math.min(piece.width(), piece.height()) : piece.width())
                .max()
                .orElse(1);
        int square = (int) Math.ceil(Math.sqrt((double) area));
        if (!packing.tight()) {
            return new int[] {Math.min(reach, Math.max(narrowest, square + square / 16))};
        }
        if (packing.powerOfTwo()) {
            return IntStream.iterate(
                            packing.pageSide(),
                            side -> packing.reachOn(side) >= Math.max(narrowest, square / 2) && side > 0,
                            side -> side / 2)
                    .map(packing::reachOn)
                    .toArray();
        }
        int least = (int) Math.min(reach, Math.max(Math.max(narrowest, area / reach), square * 2L / 3));
        int most = Math.min(reach, Math.max(2 * narrowest, square * 3 / 2));
        int count = Math.max(2, budget / 3);
        return IntStream.range(0, count)
                .map(i -> least + (int) ((long) (most - least) * i / (count - 1)))
                .distinct()
                .toArray();
    }

    /** Nothing is known of its height, so the pieces are told that it is the largest page's. */
    private Layout layout(int width, double forLength) {
        stock.refill(forLength, () -> 0);
        return Layout.of(Skyline.fill(stock, width, reach, Long.MAX_VALUE), packing);
    }
}
