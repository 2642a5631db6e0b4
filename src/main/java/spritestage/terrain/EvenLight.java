package spritestage.terrain;

import java.util.Arrays;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Takes a broad gradient or a vignette out of a picture, since either shows as stripes once it is repeated. */
final class EvenLight {
    /** Light that changes by fewer levels than this is even already. */
    private static final double SLIGHT = 4;

    private static final double MOST_GAIN = 3;

    /** The powers of x and y in each term of the surface that is fitted. */
    private static final int[][] TERMS = {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 0}, {0, 2}};

    private EvenLight() {}

    static Pixels of(Pixels picture) {
        if (!picture.isOpaque() || Math.min(picture.width(), picture.height()) < TileRecipe.MIN_CELL) {
            return picture;
        }
        double[][] across = legendre(picture.width());
        double[][] down = legendre(picture.height());
        double[][] weights = new double[3][TERMS.length];
        for (int y = 0; y < picture.height(); y++) {
            Progress.stopIfCancelled();
            for (int x = 0; x < picture.width(); x++) {
                int colour = picture.at(x, y);
                for (int term = 0; term < TERMS.length; term++) {
                    double share = across[TERMS[term][0]][x]
                            * down[TERMS[term][1]][y]
                            / picture.bounds().area();
                    weights[0][term] += share * Argb.red(colour);
                    weights[1][term] += share * Argb.green(colour);
                    weights[2][term] += share * Argb.blue(colour);
                }
            }
        }
        if (Arrays.stream(weights)
                .allMatch(
                        channel -> Arrays.stream(channel).skip(1).map(Math::abs).sum() < SLIGHT)) {
            return picture;
        }
        return Pixels.paint(picture.width(), picture.height(), (x, y) -> {
            int even = 0xff;
            for (int channel = 0; channel < 3; channel++) {
                double light = 0;
                for (int term = 0; term < TERMS.length; term++) {
                    light += weights[channel][term] * across[TERMS[term][0]][x] * down[TERMS[term][1]][y];
                }
                double gain = Math.min(MOST_GAIN, (weights[channel][0] + 1) / (Math.max(0, light) + 1));
                int level = (picture.at(x, y) >> (16 - 8 * channel)) & 0xff;
                even = even << 8 | (int) Math.min(0xff, Math.round(level * gain));
            }
            return even;
        });
    }

    /** The first three of Legendre's polynomials at each pixel. They are orthonormal, so a fit is a plain sum. */
    private static double[][] legendre(int length) {
        double[][] values = new double[3][length];
        for (int i = 0; i < length; i++) {
            double place = (2.0 * i + 1) / length - 1;
            values[0][i] = 1;
            values[1][i] = Math.sqrt(3) * place;
            values[2][i] = Math.sqrt(5) * (3 * place * place - 1) / 2;
        }
        return values;
    }
}
