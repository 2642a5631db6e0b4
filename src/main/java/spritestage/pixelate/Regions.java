package spritestage.pixelate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spritestage.message.Progress;

/** Finds the patches that some of an image's pixels form. A pixel is named by its place in reading order. */
record Regions(int width, int height) {
    static final int SIDES = 4;

    /** Each patch of members that are joined side to side, with its highest pixel first. */
    List<int[]> of(IntPredicate isMember) {
        List<int[]> regions = new ArrayList<>();
        boolean[] seen = new boolean[width * height];
        int[] queue = new int[seen.length];
        for (int start = 0; start < seen.length; start++) {
            if (seen[start] || !isMember.test(start)) {
                continue;
            }
            Progress.stopIfCancelled();
            int count = 0;
            queue[count++] = start;
            seen[start] = true;
            for (int next = 0; next < count; next++) {
                for (int side = 0; side < SIDES; side++) {
                    int beside = neighbour(queue[next], side);
                    if (!seen[beside] && isMember.test(beside)) {
                        seen[beside] = true;
                        queue[count++] = beside;
                    }
                }
            }
            regions.add(Arrays.copyOf(queue, count));
        }
        return regions;
    }

    /** The visible pixels that have a transparent one beside them. */
    int[] rim(int[] argb) {
        return IntStream.range(0, argb.length)
                .filter(i -> argb[i] != 0
                        && (argb[neighbour(i, 0)] == 0
                                || argb[neighbour(i, 1)] == 0
                                || argb[neighbour(i, 2)] == 0
                                || argb[neighbour(i, 3)] == 0))
                .toArray();
    }

    /** The pixel on one of the four sides, or the pixel itself where the image ends. */
    int neighbour(int i, int side) {
        return switch (side) {
            case 0 -> i % width == 0 ? i : i - 1;
            case 1 -> i % width == width - 1 ? i : i + 1;
            case 2 -> i < width ? i : i - width;
            default -> i + width >= width * height ? i : i + width;
        };
    }

    /** The pixels within a square around one, itself included. */
    IntStream around(int i, int radius) {
        int left = Math.max(0, i % width - radius);
        int top = Math.max(0, i / width - radius);
        int columns = Math.min(width - 1, i % width + radius) - left + 1;
        int rows = Math.min(height - 1, i / width + radius) - top + 1;
        return IntStream.range(0, columns * rows).map(k -> (top + k / columns) * width + left + k % columns);
    }

    /** The longer side of the box around a patch. */
    int extent(int[] region) {
        IntSummaryStatistics xs = Arrays.stream(region).map(i -> i % width).summaryStatistics();
        IntSummaryStatistics ys = Arrays.stream(region).map(i -> i / width).summaryStatistics();
        return 1 + Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    }

    boolean isOnBorder(int i) {
        return i < width || i + width >= width * height || i % width == 0 || i % width == width - 1;
    }
}
