package spritestage.pixels;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Up to 255 colours for a picture: its own while they fit, and otherwise the means of a median cut. */
final class GifPalette {
    static final int MAX_COLOURS = 255;

    private static final int[] CHANNEL_SHIFTS = {16, 8, 0};

    private final int[] colours;
    private final Map<Integer, Integer> nearest = new HashMap<>();

    /** A colour, and how many pixels have it. */
    private record Use(int colour, int count) {}

    /** Similar colours, the channel in which they differ most, and by how much. */
    private record Bin(List<Use> uses, int shift, double spread) {
        static Bin of(List<Use> uses) {
            return Arrays.stream(CHANNEL_SHIFTS)
                    .mapToObj(shift -> {
                        double mean = mean(uses, shift);
                        // Weighting by the square root of the count keeps a large background from taking most of the
                        // palette.
                        return new Bin(
                                uses,
                                shift,
                                uses.stream()
                                        .mapToDouble(use ->
                                                Math.pow((use.colour >> shift & 0xff) - mean, 2) * Math.sqrt(use.count))
                                        .sum());
                    })
                    .max(Comparator.comparingDouble(Bin::spread))
                    .orElseThrow();
        }

        static double mean(List<Use> uses, int shift) {
            return uses.stream()
                            .mapToDouble(use -> (use.colour >> shift & 0xff) * Math.sqrt(use.count))
                            .sum()
                    / uses.stream().mapToDouble(use -> Math.sqrt(use.count)).sum();
        }

        int colour() {
            return Arrays.stream(CHANNEL_SHIFTS)
                    .map(shift -> (int) Math.round(mean(uses, shift)) << shift)
                    .sum();
        }
    }

    private GifPalette(int[] colours) {
        this.colours = colours;
    }

    /** The previous palette is kept while it fits nearly as well, so that a still background does not flicker. */
    static GifPalette of(Pixels picture, @Nullable GifPalette before) {
        List<Use> uses = uses(picture);
        if (uses.size() <= MAX_COLOURS) {
            return new GifPalette(uses.stream().mapToInt(Use::colour).toArray());
        }
        Queue<Bin> bins =
                new PriorityQueue<>(Comparator.comparingDouble(Bin::spread).reversed());
        bins.add(Bin.of(uses));
        while (bins.size() < MAX_COLOURS) {
            Bin widest = bins.remove();
            double middle = Bin.mean(widest.uses, widest.shift);
            widest.uses.stream()
                    .collect(Collectors.partitioningBy(use -> (use.colour >> widest.shift & 0xff) > middle))
                    .values()
                    .forEach(half -> bins.add(Bin.of(half)));
        }
        GifPalette own = new GifPalette(bins.stream().mapToInt(Bin::colour).toArray());
        return before != null && before.error(uses) < 1.5 * own.error(uses) ? before : own;
    }

    /** Index 0 is transparent. */
    int[] table() {
        int[] table = new int[MAX_COLOURS + 1];
        System.arraycopy(colours, 0, table, 1, colours.length);
        return table;
    }

    byte[] indices(Pixels picture) {
        IntBuffer all = picture.buffer();
        byte[] indices = new byte[all.limit()];
        for (int i = 0; i < indices.length; i++) {
            int colour = all.get(i);
            indices[i] = i > 0 && colour == all.get(i - 1)
                    ? indices[i - 1]
                    : (byte) (isSolid(colour) ? 1 + nearestTo(colour & 0xffffff) : 0);
        }
        return indices;
    }

    private static List<Use> uses(Pixels picture) {
        IntBuffer all = picture.buffer();
        Map<Integer, Integer> counts = new HashMap<>();
        int start = 0;
        for (int i = 1; i <= all.limit(); i++) {
            if (i == all.limit() || all.get(i) != all.get(start)) {
                if (isSolid(all.get(start))) {
                    counts.merge(all.get(start) & 0xffffff, i - start, Integer::sum);
                }
                start = i;
            }
        }
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(entry -> new Use(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static boolean isSolid(int colour) {
        return Argb.alpha(colour) >= 0x80;
    }

    private double error(List<Use> uses) {
        return uses.stream()
                .mapToDouble(use -> distance(use.colour, colours[nearestTo(use.colour)]) * Math.sqrt(use.count))
                .sum();
    }

    private int nearestTo(int rgb) {
        return nearest.computeIfAbsent(
                rgb,
                unused -> IntStream.range(0, colours.length)
                        .reduce((a, b) -> distance(rgb, colours[b]) < distance(rgb, colours[a]) ? b : a)
                        .orElseThrow());
    }

    private static int distance(int one, int other) {
        int red = Argb.red(one) - Argb.red(other);
        int green = Argb.green(one) - Argb.green(other);
        int blue = Argb.blue(one) - Argb.blue(other);
        return red * red + green * green + blue * blue;
    }
}
