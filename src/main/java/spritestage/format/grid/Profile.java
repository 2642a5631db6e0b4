package spritestage.format.grid;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** What each line of an image holds, and how it joins the line before. The lines are its columns, or its rows. */
final class Profile {
    /** The colour distance at which two pixels no longer look like one shape. */
    private static final int UNRELATED = 192;

    /** How far a lossy format strays from a flat background. */
    private static final int BACKGROUND_NOISE = 24;

    /** A few pixels that agree prove little, so every comparison starts with this many that do not. */
    private static final int ASSUMED_UNLIKE = 8;

    private static final int MOST_SAMPLES = 96;

    /** How many pixels of each line are art. */
    final int[] ink;
    /** How much art a cut just before each line would part. */
    final long[] ties;
    /** Whether each line is a copy of the one before. */
    final boolean[] repeats;
    /** Whether each line is all one colour. */
    final boolean[] plain;

    /** A few runs of pixels across all the lines, for comparing the image with itself. */
    private final int[][] samples;

    private Profile(int lines, int length, IntBinaryOperator pixel) {
        ink = new int[lines];
        ties = new long[lines];
        repeats = new boolean[lines];
        plain = new boolean[lines];
        Arrays.fill(repeats, 1, lines, true);
        Arrays.fill(plain, true);
        int count = Math.min(MOST_SAMPLES, length);
        samples = new int[count][];
        // The golden ratio spreads the samples with no period of their own to beat against the grid's.
        Arrays.setAll(samples, i -> {
            int along = count == length ? i : (int) (i * 0.6180339887 % 1 * length);
            return IntStream.range(0, lines)
                    .map(line -> pixel.applyAsInt(line, along))
                    .toArray();
        });
    }

    static Profile ofColumns(Pixels image, int background) {
        return of(image, background, 1, 0);
    }

    static Profile ofRows(Pixels image, int background) {
        return of(image, background, 0, 1);
    }

    /** Both kinds walk the image row by row, as it lies in memory. */
    private static Profile of(Pixels image, int background, int dx, int dy) {
        IntBinaryOperator art = (x, y) -> {
            int colour = image.at(x, y);
            return background != 0 && distance(colour, background) <= BACKGROUND_NOISE ? 0 : colour;
        };
        Profile profile = dx == 1
                ? new Profile(image.width(), image.height(), art)
                : new Profile(image.height(), image.width(), (y, x) -> art.applyAsInt(x, y));
        for (int y = 0; y < image.height(); y++) {
            Progress.stopIfCancelled();
            for (int x = 0; x < image.width(); x++) {
                int line = dx == 1 ? x : y;
                int here = art.applyAsInt(x, y);
                int before = art.applyAsInt(x - dx, y - dy);
                profile.repeats[line] &= here == before;
                profile.plain[line] &= here == art.applyAsInt(x * dx, y * dy);
                if (here != 0) {
                    profile.ink[line]++;
                    profile.ties[line] += before == 0 ? 0 : UNRELATED - distance(here, before);
                }
            }
        }
        return profile;
    }

    int size() {
        return ink.length;
    }

    /** Whether it has the size of a texture, to which an image may have been padded. */
    boolean isPowerOfTwo() {
        return Integer.bitCount(size()) == 1;
    }

    /**
     * How unlike itself the art in a range of lines is when moved by so many lines, from 0 to 1. The outline counts for more than the colours, since a row is often the one above in another palette.
     */
    double unlikeness(int shift, int from, int to) {
        long sum = ASSUMED_UNLIKE * UNRELATED / 2;
        long compared = ASSUMED_UNLIKE;
        for (int[] run : samples) {
            for (int line = from + shift; line < to; line++) {
                if (run[line] != 0 || run[line - shift] != 0) {
                    sum += run[line] == 0 || run[line - shift] == 0
                            ? UNRELATED
                            : distance(run[line], run[line - shift]) / 2;
                    compared++;
                }
            }
        }
        return (double) sum / compared / UNRELATED;
    }

    private static int distance(int a, int b) {
        return a == b ? 0 : Math.min(UNRELATED, Argb.distance(a, b));
    }
}
