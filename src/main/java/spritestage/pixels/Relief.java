package spritestage.pixels;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Makes a normal map for a picture that has none. Red points right and green points up, as OpenGL has it.
 *
 * @param depth how far the silhouette is rounded, from 0 to 1
 * @param detail how far lighter pixels stand out from darker ones, from 0 to 1
 */
public record Relief(double depth, double detail) {
    public static final Relief USUAL = new Relief(0.6, 0.35);

    /** The silhouette is looked at through windows that reach these shares of the picture's shorter side. */
    private static final double[] REACHES = {0.05, 0.12, 0.25, 0.45};

    /** A normal never lies flat, where it would take no light from the front. */
    private static final double STEEPEST = 0.94;

    /** Of the picture's size, and opaque all over. */
    public Pixels normalsOf(Pixels picture) {
        int side = Math.min(picture.width(), picture.height());
        Sums cover = new Sums(picture, Argb::alpha);
        Sums light = new Sums(
                picture,
                colour -> Argb.alpha(colour)
                        * (3 * Argb.red(colour) + 6 * Argb.green(colour) + Argb.blue(colour))
                        / 2550);
        int[] reaches = Arrays.stream(REACHES)
                .mapToInt(share -> (int) Math.max(1, Math.round(share * side)))
                .toArray();
        int grain = Math.max(1, side / 32);
        return Pixels.paint(picture.width(), picture.height(), (x, y) -> {
            double right = 2 * detail * light.fallToTheRight(x, y, grain);
            double up = 2 * detail * light.fallUpwards(x, y, grain);
            for (int reach : reaches) {
                right += 2 * depth * cover.fallToTheRight(x, y, reach) / reaches.length;
                up += 2 * depth * cover.fallUpwards(x, y, reach) / reaches.length;
            }
            double eased = STEEPEST / Math.sqrt(0.5 + right * right + up * up);
            return Normals.encoded(right * eased, up * eased);
        });
    }

    /** A summed-area table, from which the mean of any window comes at one cost. */
    private static final class Sums {
        private final int width;
        private final int height;
        private final long[] sums;

        /** The levels are from 0 to 255, and 0 outside the picture. */
        Sums(Pixels picture, IntUnaryOperator level) {
            width = picture.width();
            height = picture.height();
            sums = new long[(width + 1) * (height + 1)];
            for (int y = 0; y < height; y++) {
                long row = 0;
                for (int x = 0; x < width; x++) {
                    row += level.applyAsInt(picture.at(x, y));
                    sums[(y + 1) * (width + 1) + x + 1] = before(x + 1, y) + row;
                }
            }
        }

        double fallToTheRight(int x, int y, int reach) {
            int half = reach / 2;
            return mean(x - reach, y - half, reach, 2 * half + 1) - mean(x + 1, y - half, reach, 2 * half + 1);
        }

        double fallUpwards(int x, int y, int reach) {
            int half = reach / 2;
            return mean(x - half, y + 1, 2 * half + 1, reach) - mean(x - half, y - reach, 2 * half + 1, reach);
        }

        private double mean(int x, int y, int across, int down) {
            return (before(x + across, y + down) - before(x, y + down) - before(x + across, y) + before(x, y))
                    / (255.0 * across * down);
        }

        private long before(int x, int y) {
            return sums[Math.max(0, Math.min(height, y)) * (width + 1) + Math.max(0, Math.min(width, x))];
        }
    }
}
