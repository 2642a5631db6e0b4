package spritestage.atlas;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.message.Progress;

/** Finds a small page for some pieces. It tries a fixed list of widths, and then shrinks the best page. */
final class PageSearch {
    /** Roughly how many comparisons of a piece with a gap each half of the search may make. */
    private static final long EFFORT = 40_000_000;

    private static final int MOST_WIDTHS = 400;
    private static final int MOST_ORDERS = 4000;

    private final List<Piece> pieces;
    private final Packing packing;
    private final int reach;
    private final long area;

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
        this.pieces = pieces.stream().sorted(largestFirst(packing)).toList();
    }

    static Comparator<Piece> largestFirst(Packing packing) {
        return Comparator.comparingInt(
                        (Piece piece) -> packing.rotation() ? Math.max(piece.width(), piece.height()) : piece.height())
                .thenComparingLong(Piece::area)
                .reversed()
                .thenComparingInt(Piece::id);
    }

    /** The smallest page found that holds them all or, if none does, the largest page with as many as fit. */
    Layout best(Progress progress) {
        int[] widths = area > (long) reach * reach ? new int[0] : widths();
        Layout best = null;
        for (int i = 0; i < widths.length; i++) {
            progress.report("Packing", i, widths.length);
            Layout tried = layout(widths[i]);
            if (tried.placed.size() == pieces.size() && (best == null || isSmaller(tried, best))) {
                best = tried;
            }
        }
        if (best == null) {
            return layout(reach);
        }
        return packing.tight() && !packing.powerOfTwo()
                ? new PageShrinker(pieces, packing).improve(best, (int) Math.min(MOST_ORDERS, layoutBudget()), progress)
                : best;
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
        int count = (int) Math.max(2, Math.min(MOST_WIDTHS, layoutBudget()));
        return IntStream.range(0, count)
                .map(i -> least + (int) ((long) (most - least) * i / (count - 1)))
                .distinct()
                .toArray();
    }

    /** How many layouts can be tried within the budget of comparisons. */
    private long layoutBudget() {
        long sizes = pieces.stream()
                .map(piece -> new Piece(0, piece.width(), piece.height()))
                .distinct()
                .count();
        return EFFORT / (pieces.size() * (sizes + 64));
    }

    private Layout layout(int width) {
        return Layout.of(Skyline.fill(pieces, width, reach, packing.rotation()), packing);
    }
}
