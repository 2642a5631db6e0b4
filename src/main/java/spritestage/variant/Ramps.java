package spritestage.variant;

import static java.util.Objects.requireNonNull;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Sheet;

/**
 * A sheet's colours, sorted into ramps. Two colours are shades of one material if they touch in the art, are near in hue and differ in lightness.
 *
 * @param ramps the most used first
 * @param unlisted how many rarer colours are in none of them
 */
public record Ramps(List<Ramp> ramps, int unlisted) {
    private static final int MOST_LISTED = 256;
    private static final double WIDEST_HUES = 50;
    private static final double SAME_HUE = 4;
    private static final double LEAST_STEP = 0.035;
    private static final double LARGEST_STEP = 0.35;
    private static final double LARGEST_GREY_STEP = 0.25;

    /** Painted art has millions of pixels, and the first of them show its main colours. */
    private static final long MOST_PIXELS = 1 << 22;

    private record Touch(int first, int second) {}

    public static Ramps of(Sheet sheet) {
        List<Pixels> images = sample(sheet);
        Map<Integer, Integer> counts = new HashMap<>();
        images.forEach(image -> {
            IntBuffer colours = image.buffer();
            IntStream.range(0, colours.limit())
                    .map(colours::get)
                    .filter(colour -> colour != 0)
                    .forEach(colour -> counts.merge(ColourSwaps.opaque(colour), 1, Integer::sum));
        });
        Map<Integer, List<Integer>> rampOf = new LinkedHashMap<>();
        counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .limit(MOST_LISTED)
                .forEach(entry -> rampOf.put(entry.getKey(), List.of(entry.getKey())));
        Map<Touch, Integer> touches = touches(images, rampOf.keySet());
        ToDoubleFunction<Touch> closeness = touch -> touches.getOrDefault(touch, 0)
                / Math.sqrt((double) counts.getOrDefault(touch.first, 1) * counts.getOrDefault(touch.second, 1))
                / (10 + hueDistance(Hsl.of(touch.first), Hsl.of(touch.second)));
        for (Touch touch : touches.keySet().stream()
                .sorted(Comparator.comparingDouble(closeness)
                        .reversed()
                        .thenComparing(Touch::first)
                        .thenComparing(Touch::second))
                .toList()) {
            List<Integer> first = requireNonNull(rampOf.get(touch.first));
            List<Integer> second = requireNonNull(rampOf.get(touch.second));
            if (!first.equals(second)
                    && first.stream()
                            .allMatch(
                                    one -> second.stream().allMatch(other -> areShades(Hsl.of(one), Hsl.of(other))))) {
                List<Integer> joined = Stream.concat(first.stream(), second.stream())
                        .sorted(Comparator.comparingDouble(
                                colour -> Hsl.of(colour).lightness()))
                        .toList();
                if (hasNoLeap(joined)) {
                    joined.forEach(colour -> rampOf.put(colour, joined));
                }
            }
        }
        return new Ramps(rampOf.values().stream().distinct().map(Ramp::new).toList(), counts.size() - rampOf.size());
    }

    /** A colour that is not listed is a ramp by itself. */
    public Ramp having(int colour) {
        return ramps.stream()
                .filter(ramp -> ramp.colours().contains(colour))
                .findFirst()
                .orElse(new Ramp(List.of(colour)));
    }

    private static List<Pixels> sample(Sheet sheet) {
        List<Pixels> images = new ArrayList<>();
        long left = MOST_PIXELS;
        for (int i = 0; i < sheet.frames().size() && left > 0; i++) {
            Pixels image = sheet.frames().get(i).art().pixels();
            images.add(image.crop(new Rect(0, 0, image.width(), (int)
                    Math.min(image.height(), 1 + left / Math.max(1, image.width())))));
            left -= image.bounds().area();
        }
        return images;
    }

    private static Map<Touch, Integer> touches(List<Pixels> images, Set<Integer> listed) {
        Map<Touch, Integer> touches = new HashMap<>();
        for (Pixels image : images) {
            for (int y = 0; y < image.height(); y++) {
                Progress.stopIfCancelled();
                for (int x = 0; x < image.width(); x++) {
                    for (int next : new int[] {image.at(x + 1, y), image.at(x, y + 1)}) {
                        int one = ColourSwaps.opaque(image.at(x, y));
                        int other = ColourSwaps.opaque(next);
                        if (one != other
                                && next != 0
                                && image.at(x, y) != 0
                                && listed.contains(one)
                                && listed.contains(other)) {
                            touches.merge(new Touch(Math.min(one, other), Math.max(one, other)), 1, Integer::sum);
                        }
                    }
                }
            }
        }
        return touches;
    }

    private static boolean areShades(Hsl one, Hsl other) {
        double hues = hueDistance(one, other);
        return hues <= SAME_HUE || (hues <= WIDEST_HUES && Math.abs(one.lightness() - other.lightness()) >= LEAST_STEP);
    }

    /** A dark outline and a white shirt are both grey, and are no ramp. */
    private static boolean hasNoLeap(List<Integer> ramp) {
        return IntStream.range(1, ramp.size())
                .allMatch(i -> Hsl.of(ramp.get(i)).lightness()
                                - Hsl.of(ramp.get(i - 1)).lightness()
                        <= (Hsl.of(ramp.get(i)).isGrey() ? LARGEST_GREY_STEP : LARGEST_STEP));
    }

    /** Greys go with each other, and with no colour. */
    private static double hueDistance(Hsl one, Hsl other) {
        return one.isGrey() != other.isGrey() ? 180 : one.isGrey() ? 0 : Math.abs(one.degreesTo(other));
    }
}
