package spritestage.atlas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import spritestage.message.Progress;

/**
 * Makes a finished page smaller. It aims at a page just under the best so far, and swaps pieces in their order, keeping
 * each swap that does not leave more of them unplaced. Its swaps are seeded, so the same pieces always give the same page.
 */
final class PageShrinker {
    /** How many orders are tried on one shape of page before the next shape. */
    private static final int PATIENCE = 100;

    /** A piece is swapped with one of the next few, since large pieces must stay early. */
    private static final int REACH = 6;

    private final Packing packing;
    private final long area;
    private final Random random = new Random(1);
    private List<Piece> order;

    PageShrinker(List<Piece> pieces, Packing packing) {
        this.packing = packing;
        this.order = pieces;
        this.area = pieces.stream().mapToLong(Piece::area).sum();
    }

    PageSearch.Layout improve(PageSearch.Layout start, int tries, Progress progress) {
        PageSearch.Layout best = start;
        for (int tried = 0; tried + PATIENCE <= tries; tried += PATIENCE) {
            progress.report("Tightening", tried, tries);
            // No side is more than one and a half times the other.
            int width = (int) Math.round(Math.sqrt(best.area() * StrictMath.pow(1.5, 2 * random.nextDouble() - 1)));
            int height = (int) ((best.area() - 1) / width);
            if (Math.max(width, height) <= packing.pageSide()) {
                List<Piece.Placed> placed = fill(packing.reachOn(width), packing.reachOn(height));
                best = placed.size() == order.size() ? PageSearch.Layout.of(placed, packing) : best;
            }
        }
        return best;
    }

    private List<Piece.Placed> fill(int width, int height) {
        List<Piece.Placed> placed = Skyline.fill(order, width, height, packing.rotation());
        for (int i = 1; i < PATIENCE && placed.size() < order.size() && area <= (long) width * height; i++) {
            List<Piece> swapped = new ArrayList<>(order);
            int one = random.nextInt(order.size());
            Collections.swap(swapped, one, (one + 1 + random.nextInt(REACH)) % order.size());
            List<Piece.Placed> tried = Skyline.fill(swapped, width, height, packing.rotation());
            if (covered(tried) >= covered(placed)) {
                order = swapped;
                placed = tried;
            }
        }
        return placed;
    }

    private static long covered(List<Piece.Placed> placed) {
        return placed.stream().mapToLong(one -> one.piece().area()).sum();
    }
}
