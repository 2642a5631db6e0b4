package spritestage.terrain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Finds how far apart a pattern such as bricks or planks repeats, so that a tile can hold a whole number of them. */
final class Repetition {
    /** How many times shorter or longer than asked for a span may be. */
    private static final double LEEWAY = 1.42;

    /** A pattern repeats where a picture differs from its shifted self by less than this share of the usual. */
    private static final double CLEAR = 0.6;

    private static final int SAMPLED_LINES = 48;

    private Repetition() {}

    /** The nearest span across over which the picture repeats, or the given one if it has no pattern. */
    static double spanNear(Pixels picture, double span) {
        int from = (int) Math.ceil(span / LEEWAY);
        int to = (int) Math.min(span * LEEWAY, picture.width() * 0.75);
        if (to < span) {
            return span;
        }
        double[] differences = IntStream.rangeClosed(from, to)
                .mapToDouble(shift -> difference(picture, shift))
                .toArray();
        double usual = Arrays.stream(differences).sorted().toArray()[differences.length / 2];
        double least = Arrays.stream(differences).min().orElseThrow();
        if (least >= CLEAR * usual) {
            return span;
        }
        // Courses of bricks nearly match at half their true period, so only the best matches count.
        double good = least + (usual - least) / 8;
        return IntStream.rangeClosed(from, to)
                .filter(shift -> differences[shift - from] <= good)
                .filter(shift -> shift == from || differences[shift - from] <= differences[shift - from - 1])
                .filter(shift -> shift == to || differences[shift - from] <= differences[shift - from + 1])
                .boxed()
                .min(Comparator.comparingDouble(shift -> Math.abs(shift - span)))
                .orElseThrow();
    }

    private static double difference(Pixels picture, int shift) {
        Progress.stopIfCancelled();
        long sum = 0;
        for (int line = 0; line < SAMPLED_LINES; line++) {
            int y = (2 * line + 1) * picture.height() / (2 * SAMPLED_LINES);
            for (int x = shift; x < picture.width(); x++) {
                sum += Argb.distance(picture.at(x, y), picture.at(x - shift, y));
            }
        }
        return (double) sum / (picture.width() - shift);
    }
}
