package spritestage.sheet;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;

/** The thick part of a shape: what is left without a spear, a tail, hair and thin limbs. */
final class Body {
    private final int width;
    private final boolean[] inside;

    /** The shape must have a visible pixel. */
    Body(Pixels shape) {
        width = shape.width();
        int[] depth = distances(shape, 0, i -> shape.at(i % width, i / width) == 0);
        int deepest = Arrays.stream(depth).max().orElseThrow();
        int least = Math.min(deepest, Math.max(2, (deepest + 1) / 2));
        int[] fromCore = distances(shape, depth.length, i -> depth[i] >= least);
        inside = new boolean[depth.length];
        for (int i = 0; i < inside.length; i++) {
            inside[i] = fromCore[i] < least;
        }
    }

    boolean has(int x, int y) {
        return inside[y * width + x];
    }

    /** The mean of its columns, to half a pixel. */
    double centre() {
        return Math.round(2 * columns().average().orElseThrow() + 1) / 2.0;
    }

    int left() {
        return columns().min().orElseThrow();
    }

    int right() {
        return columns().max().orElseThrow() + 1;
    }

    private IntStream columns() {
        return IntStream.range(0, inside.length).filter(i -> inside[i]).map(i -> i % width);
    }

    /**
     * The king's moves from each pixel to the nearest target.
     *
     * @param beyond the distance of whatever lies outside the image
     */
    private static int[] distances(Pixels shape, int beyond, IntPredicate isTarget) {
        int width = shape.width();
        int height = shape.height();
        int[] distance = new int[width * height];
        Arrays.setAll(distance, i -> isTarget.test(i) ? 0 : distance.length);
        IntBinaryOperator at = (x, y) -> x < 0 || y < 0 || x >= width || y >= height ? beyond : distance[y * width + x];
        for (int back : new int[] {-1, 1}) {
            for (int n = 0; n < distance.length; n++) {
                int i = back < 0 ? n : distance.length - 1 - n;
                int x = i % width;
                int y = i / width;
                int nearest = Math.min(
                        Math.min(at.applyAsInt(x + back, y), at.applyAsInt(x, y + back)),
                        Math.min(at.applyAsInt(x - 1, y + back), at.applyAsInt(x + 1, y + back)));
                distance[i] = Math.min(distance[i], nearest + 1);
            }
        }
        return distance;
    }
}
