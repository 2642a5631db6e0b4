package spritestage.terrain;

import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Joins two overlapping patches along the path down which they differ least, as in image quilting. It adds no colour. */
final class Cut {
    private final int width;
    private final int height;
    private final int[][] costs;

    /** The patches have one size, and are at least 2 pixels wide. */
    Cut(Pixels left, Pixels right) {
        width = left.width();
        height = left.height();
        costs = new int[height][width];
        for (int y = 0; y < height; y++) {
            for (int x = 1; x < width; x++) {
                costs[y][x] = Argb.distance(left.at(x - 1, y), right.at(x - 1, y))
                        + Argb.distance(left.at(x, y), right.at(x, y));
            }
        }
    }

    /** For each row, the first column that comes from the right patch. Each patch keeps its own outer column. */
    int[] path() {
        long[][] totals = totals(-1);
        return traced(totals, cheapest(totals[height - 1], 1, width - 1));
    }

    /** As {@link #path}, but its two ends meet when the patches are repeated downwards. */
    int[] closedPath() {
        int[] best = {};
        long least = Long.MAX_VALUE;
        for (int start = 1; start < width; start++) {
            Progress.stopIfCancelled();
            long[][] totals = totals(start);
            int end = cheapest(totals[height - 1], start - 1, start + 1);
            if (totals[height - 1][end] < least) {
                least = totals[height - 1][end];
                best = traced(totals, end);
            }
        }
        return best;
    }

    /** The least cost of reaching each place from a column of the first row, or from any if that is negative. */
    private long[][] totals(int start) {
        long[][] totals = new long[height][width];
        for (int x = 1; x < width; x++) {
            totals[0][x] = start < 0 || x == start ? costs[0][x] : Integer.MAX_VALUE;
        }
        for (int y = 1; y < height; y++) {
            for (int x = 1; x < width; x++) {
                totals[y][x] = costs[y][x] + totals[y - 1][cheapest(totals[y - 1], x - 1, x + 1)];
            }
        }
        return totals;
    }

    private int[] traced(long[][] totals, int end) {
        int[] path = new int[height];
        path[height - 1] = end;
        for (int y = height - 2; y >= 0; y--) {
            path[y] = cheapest(totals[y], path[y + 1] - 1, path[y + 1] + 1);
        }
        return path;
    }

    private int cheapest(long[] row, int from, int to) {
        int best = Math.max(1, from);
        for (int x = best + 1; x <= Math.min(width - 1, to); x++) {
            best = row[x] < row[best] ? x : best;
        }
        return best;
    }
}
