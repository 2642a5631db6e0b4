package spritestage.pixelate;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Merges colours that look alike, by clustering them in Oklab. */
public final class Palette {
    /** The distance in Oklab within which two colours pass for one shade. */
    public static final double SAME_SHADE = 0.06;

    /** With more colours than this, those that differ only in their lowest bits are first taken as one. */
    private static final int MOST_DISTINCT = 4096;

    private Palette() {}

    /** Some colours taken as one. */
    private static final class Cluster {
        private final double[] centre = new double[4];
        private final double[] sum = new double[4];
        private final List<Integer> keys = new ArrayList<>();
        private double count;
        private double commonestCount;
        private int commonest;

        Cluster(int key, int colour, int count) {
            System.arraycopy(Oklab.of(colour), 0, centre, 0, centre.length);
            Vectors.add(sum, count, new double[] {
                Argb.alpha(colour), Argb.red(colour), Argb.green(colour), Argb.blue(colour)
            });
            keys.add(key);
            this.count = count;
            commonestCount = count;
            commonest = colour;
        }

        void absorb(Cluster other) {
            double share = other.count / (count + other.count);
            Vectors.scale(centre, 1 - share);
            Vectors.add(centre, share, other.centre);
            Vectors.add(sum, 1, other.sum);
            keys.addAll(other.keys);
            count += other.count;
            if (other.commonestCount > commonestCount) {
                commonestCount = other.commonestCount;
                commonest = other.commonest;
            }
        }

        /** A colour that the art really uses a lot is kept exactly. Otherwise the mean cancels the noise. */
        int colour() {
            return commonestCount > 2 && commonestCount >= count / 4
                    ? commonest
                    : Colours.rounded(
                            Math.abs(sum[0] / count - 0xff) < 32 && Argb.alpha(commonest) == 0xff
                                    ? 0xff
                                    : sum[0] / count,
                            sum[1] / count,
                            sum[2] / count,
                            sum[3] / count);
        }
    }

    /**
     * The art with at most so many colours.
     *
     * @param noise colours nearer to each other than this distance in Oklab are merged in any case
     */
    public static Pixels reduce(Pixels art, double noise, int most) {
        int distinct = Colours.count(art, MOST_DISTINCT + 1);
        if (noise == 0 && distinct <= most) {
            return art;
        }
        int mask = distinct > MOST_DISTINCT ? 0xf8f8f8f8 : -1;
        List<Cluster> clusters = gathered(histogram(art, mask), noise / 2);
        merge(clusters, noise, most);
        Map<Integer, Integer> merged = new HashMap<>();
        for (Cluster cluster : clusters) {
            int colour = cluster.colour();
            cluster.keys.forEach(key -> merged.put(key, colour));
        }
        return art.mapped(colour -> colour == 0 ? 0 : merged.getOrDefault(colour & mask, colour));
    }

    /** The visible colours, in the order in which they first appear. */
    public static List<Integer> of(Pixels art) {
        IntBuffer all = art.buffer();
        return IntStream.range(0, all.limit())
                .map(all::get)
                .filter(colour -> colour != 0)
                .distinct()
                .boxed()
                .toList();
    }

    /** Each colour becomes the nearest of a palette, if that lies within a distance in Oklab. */
    public static Pixels snap(Pixels art, List<Integer> palette, double reach) {
        List<double[]> places = palette.stream().map(Oklab::of).toList();
        Map<Integer, Integer> snapped = new HashMap<>(Map.of(0, 0));
        return art.mapped(colour -> snapped.computeIfAbsent(colour, unused -> {
            double[] place = Oklab.of(colour);
            int nearest = colour;
            double least = reach * reach;
            for (int i = 0; i < places.size(); i++) {
                double apart = Vectors.squaredDistance(place, places.get(i));
                if (apart < least) {
                    least = apart;
                    nearest = palette.get(i);
                }
            }
            return nearest;
        }));
    }

    private static List<Cluster> histogram(Pixels art, int mask) {
        // For each key: how many pixels have it, and the first of their colours.
        Map<Integer, int[]> bins = new LinkedHashMap<>();
        IntBuffer all = art.buffer();
        while (all.hasRemaining()) {
            int colour = all.get();
            if (colour != 0) {
                bins.computeIfAbsent(colour & mask, key -> new int[] {0, colour})[0]++;
            }
        }
        return bins.entrySet().stream()
                .map(bin -> new Cluster(bin.getKey(), bin.getValue()[1], bin.getValue()[0]))
                .toList();
    }

    /** Gathers the colours around at most a palette's worth of seeds, each the farthest from those before it. */
    private static List<Cluster> gathered(List<Cluster> colours, double radius) {
        List<Cluster> seeds = new ArrayList<>();
        double[] distance = new double[colours.size()];
        int[] seedOf = new int[colours.size()];
        Arrays.fill(distance, Double.POSITIVE_INFINITY);
        int farthest = 0;
        while (!colours.isEmpty() && seeds.size() < Recipe.MAX_COLOURS && distance[farthest] > radius * radius) {
            Progress.stopIfCancelled();
            Cluster seed = colours.get(farthest);
            for (int i = 0; i < distance.length; i++) {
                double apart = Vectors.squaredDistance(seed.centre, colours.get(i).centre);
                if (apart < distance[i]) {
                    distance[i] = apart;
                    seedOf[i] = seeds.size();
                }
            }
            seeds.add(seed);
            for (int i = 0; i < distance.length; i++) {
                farthest = distance[i] > distance[farthest] ? i : farthest;
            }
        }
        for (int i = 0; i < seedOf.length; i++) {
            if (!seeds.get(seedOf[i]).equals(colours.get(i))) {
                seeds.get(seedOf[i]).absorb(colours.get(i));
            }
        }
        return seeds;
    }

    /** Merges the cheapest pair again and again. Size counts by its root, so that a few bright eyes outlast a shade. */
    private static void merge(List<Cluster> clusters, double noise, int most) {
        while (clusters.size() > 1) {
            int kept = -1;
            int lost = -1;
            double cheapest = Double.POSITIVE_INFINITY;
            for (int i = 0; i < clusters.size(); i++) {
                Cluster a = clusters.get(i);
                for (int j = 0; j < i; j++) {
                    Cluster b = clusters.get(j);
                    double apart = Vectors.squaredDistance(a.centre, b.centre);
                    if (apart < cheapest && (apart < noise * noise || clusters.size() > most)) {
                        double cost = apart * Math.sqrt(2 * a.count * b.count / (a.count + b.count));
                        if (cost < cheapest) {
                            cheapest = cost;
                            kept = j;
                            lost = i;
                        }
                    }
                }
            }
            if (kept < 0) {
                return;
            }
            clusters.get(kept).absorb(clusters.remove(lost));
        }
    }
}
