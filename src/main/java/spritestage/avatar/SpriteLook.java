package spritestage.avatar;

import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/** A small copy of a frame's picture, for telling characters apart and seeing which way they face. */
final class SpriteLook {
    private static final int LONGEST_SIDE = 64;
    /** Colours no further apart than this are one colour. */
    private static final int SAME_COLOUR = 48;
    /** The share of a picture that may be in colours which another picture of the same character lacks. */
    private static final double MOST_NEW_COLOUR = 0.07;
    /** How much of a character's height, from the top, is head and trunk. */
    private static final double UPPER = 0.65;

    private static final int LEVELS = 32;

    private final Pixels pixels;
    private final BitSet nearColours = new BitSet();

    private SpriteLook(Pixels pixels) {
        this.pixels = pixels;
        colours().map(SpriteLook::bin).distinct().forEach(bin -> {
            for (int i = 0; i < 27; i++) {
                int near = bin + (i % 3 - 1) + LEVELS * (i / 3 % 3 - 1) + LEVELS * LEVELS * (i / 9 - 1);
                nearColours.set(Math.max(0, near));
            }
        });
    }

    /** Frames of one canvas size are made smaller by one factor, so they can be compared. */
    static SpriteLook of(Art art) {
        Pixels pixels = art.pixels();
        int longest = Math.max(pixels.width(), pixels.height());
        int factor = longest <= 2 * LONGEST_SIDE ? 1 : Math.max(art.width(), art.height()) / LONGEST_SIDE;
        return new SpriteLook(pixels.reduced(Math.max(1, Math.min(factor, Math.min(pixels.width(), pixels.height())))));
    }

    SpriteLook mirrored() {
        return new SpriteLook(pixels.mirrored());
    }

    boolean sharesColoursWith(SpriteLook other) {
        return newColours(other) <= MOST_NEW_COLOUR;
    }

    /** A character's back lacks the colours of its face, but two characters each have colours that the other lacks. */
    double newColours(SpriteLook other) {
        return Math.min(shareOfColoursNotIn(other), other.shareOfColoursNotIn(this));
    }

    /** The share of the pixels that match, with the two laid over each other as well as a small move can. */
    double likeness(SpriteLook other) {
        return bestMatch(other, 1, SpriteLook::isSameColour);
    }

    /** The same for the head and trunk alone. */
    double upperLikeness(SpriteLook other) {
        return bestMatch(other, UPPER, SpriteLook::isSameColour);
    }

    /** The same for the outline, whatever the colours. */
    double overlap(SpriteLook other) {
        return bestMatch(other, 1, (a, b) -> a != 0 && b != 0);
    }

    /** How much of the head and trunk is in colours that are commoner here than on the other, as a face's are. */
    double faceAgainst(SpriteLook back) {
        return faceWeights(back).values().stream().mapToDouble(weight -> weight).sum();
    }

    /** How far to the right of this side view's middle its face lies, as a share of its width. */
    double faceOffset(SpriteLook front, SpriteLook back) {
        Map<Integer, Double> face = front.faceWeights(back);
        Map<Integer, Long> counts = front.upperCounts();
        double[] sums = new double[4];
        for (int y = 0; y < pixels.height() * UPPER; y++) {
            for (int x = 0; x < pixels.width(); x++) {
                if (pixels.at(x, y) != 0) {
                    int bin = bin(pixels.at(x, y));
                    double weight = face.getOrDefault(bin, 0.0) / counts.getOrDefault(bin, 1L);
                    sums[0] += weight * x;
                    sums[1] += weight;
                    sums[2] += x;
                    sums[3]++;
                }
            }
        }
        return sums[1] == 0 ? 0 : (sums[0] / sums[1] - sums[2] / sums[3]) / pixels.width();
    }

    private Map<Integer, Double> faceWeights(SpriteLook back) {
        Map<Integer, Long> behind = back.upperCounts();
        Map<Integer, Double> weights = new TreeMap<>();
        upperCounts().forEach((bin, count) -> {
            double excess = Math.max(0, 1 - 2.0 * behind.getOrDefault(bin, 0L) / count);
            weights.put(bin, count * excess * excess);
        });
        return weights;
    }

    private Map<Integer, Long> upperCounts() {
        return IntStream.range(0, pixels.width() * (int) Math.ceil(pixels.height() * UPPER))
                .map(pixels.buffer()::get)
                .filter(colour -> colour != 0)
                .mapToObj(SpriteLook::bin)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    private double bestMatch(SpriteLook other, double part, BiPredicate<Integer, Integer> matches) {
        int slack = other.pixels.width() - pixels.width();
        int reach = Math.max(1, Math.max(pixels.width(), pixels.height()) / 16);
        // The two are tried with their left edges, middles and right edges together, and their tops and bottoms.
        return IntStream.of(0, slack / 2, slack)
                .flatMap(dx -> IntStream.of(dx - reach, dx, dx + reach))
                .distinct()
                .boxed()
                .flatMapToDouble(dx -> IntStream.of(0, other.pixels.height() - pixels.height())
                        .distinct()
                        .mapToDouble(dy -> match(other.pixels, dx, dy, part, matches)))
                .max()
                .orElseThrow();
    }

    private double match(Pixels other, int dx, int dy, double part, BiPredicate<Integer, Integer> matches) {
        Rect both = pixels.bounds().union(other.bounds().moved(-dx, -dy));
        int visible = 0;
        int matching = 0;
        for (int y = both.y(); y < both.y() + both.height() * part; y++) {
            for (int x = both.x(); x < both.right(); x++) {
                int here = pixels.at(x, y);
                int there = other.at(x + dx, y + dy);
                if (here != 0 || there != 0) {
                    visible++;
                    matching += matches.test(here, there) ? 1 : 0;
                }
            }
        }
        return (double) matching / Math.max(1, visible);
    }

    double shareOfColoursNotIn(SpriteLook other) {
        return colours()
                .map(colour -> other.nearColours.get(bin(colour)) ? 0 : 1)
                .average()
                .orElse(1);
    }

    private IntStream colours() {
        IntBuffer all = pixels.buffer();
        return IntStream.range(0, all.limit()).map(all::get).filter(colour -> colour != 0);
    }

    private static boolean isSameColour(int a, int b) {
        return a != 0 && b != 0 && Argb.distance(a, b) <= SAME_COLOUR;
    }

    private static int bin(int colour) {
        return (Argb.red(colour) / 8 * LEVELS + Argb.green(colour) / 8) * LEVELS + Argb.blue(colour) / 8;
    }
}
