package spritestage.pixelate;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How strong the edges are at each place along one axis. Its peaks suggest a pitch, and where the cuts are. */
final class EdgeProfile {
    private static final int STEPS_PER_CELL = 16;
    private static final int MOST_STRETCH = 6;
    private static final int CELLS_IN_WINDOW = 8;
    /** What a cell twice as wide as the pitch would cost, where a cut on a clear edge earns about 1. */
    private static final double STIFFNESS = 6;

    private final double[] strength;
    private final double offset;
    private final double[] sums;

    /** The first strength is that at the offset, and the others follow at steps of one pixel. */
    EdgeProfile(double[] strength, double offset) {
        this.strength = strength;
        this.offset = offset;
        sums = new double[strength.length + 1];
        for (int x = 0; x < strength.length; x++) {
            sums[x + 1] = sums[x] + strength[x];
        }
    }

    /** How strongly the profile repeats at a pitch. Only a few cells at a time must keep in step, so drift is no harm. */
    double rhythm(double pitch) {
        double[][] wave = wave(prominence(pitch), pitch);
        int window = (int) (CELLS_IN_WINDOW * pitch);
        int stride = Math.max(1, (int) pitch);
        double sum = 0;
        for (int end = stride; end < strength.length + window; end += stride) {
            sum += amplitude(wave, Math.max(0, end - window), Math.min(strength.length, end));
        }
        return sum * stride / window;
    }

    /** The mean rhythm at some pitches near this one, which is what chance alone would give it. */
    double rhythmAround(double pitch) {
        return DoubleStream.of(0.62, 0.7, 0.8, 1.25, 1.4, 1.6)
                .map(ratio -> rhythm(ratio * pitch))
                .average()
                .orElseThrow();
    }

    /** Places about a pitch apart that lie on the peaks, found by dynamic programming. They may drift. */
    double[] driftingPeaks(double pitch) {
        double[] prominence = prominence(pitch);
        double step = pitch / STEPS_PER_CELL;
        // A cell's worth of steps lies beyond each end, where a chain may start and stop for nothing.
        int count = (int) (strength.length / step) + 2 * STEPS_PER_CELL;
        double[] best = new double[count];
        int[] previous = new int[count];
        int last = count - 1;
        for (int i = STEPS_PER_CELL; i < count; i++) {
            best[i] = Double.NEGATIVE_INFINITY;
            for (int stretch = -MOST_STRETCH; stretch <= MOST_STRETCH; stretch++) {
                int from = i - STEPS_PER_CELL - stretch;
                double strain = (double) stretch / STEPS_PER_CELL;
                if (from >= 0 && best[from] - STIFFNESS * strain * strain > best[i]) {
                    best[i] = best[from] - STIFFNESS * strain * strain;
                    previous[i] = from;
                }
            }
            best[i] += between(prominence, (i - STEPS_PER_CELL) * step);
        }
        for (int i = count - STEPS_PER_CELL; i < count; i++) {
            last = best[i] > best[last] ? i : last;
        }
        return IntStream.iterate(last, i -> i >= STEPS_PER_CELL, i -> previous[i])
                .mapToDouble(i -> (i - STEPS_PER_CELL) * step + offset)
                .sorted()
                .toArray();
    }

    /** The mean distance between the drifting peaks, counting only as far as both ends are on edges. */
    double pitchNear(double pitch) {
        double[] peaks = driftingPeaks(pitch);
        double[] prominence = prominence(pitch);
        double weights = 0.01;
        double sum = weights * pitch;
        for (int i = 1; i < peaks.length; i++) {
            double weight = Math.max(
                    0, Math.min(between(prominence, peaks[i - 1] - offset), between(prominence, peaks[i] - offset)));
            sum += weight * (peaks[i] - peaks[i - 1]);
            weights += weight;
        }
        return sum / weights;
    }

    /** Evenly spaced places that lie best on the peaks, with a pitch within a few percent of this one. */
    double[] evenPeaks(double roughPitch) {
        double[] prominence = prominence(roughPitch);
        int length = strength.length;
        double pitch = roughPitch;
        double phase = 0;
        double strongest = -1;
        // Each trial moves the far end by a twelfth of a cell, and their number is capped to keep the cost linear.
        double change = Math.min(0.03, roughPitch / length / 12);
        int trials = (int) Math.min(100, 0.06 / change + 1);
        for (int trial = -trials; trial <= trials; trial++) {
            double tried = roughPitch * (1 + trial * change);
            double[][] wave = wave(prominence, tried);
            if (amplitude(wave, 0, length) > strongest) {
                strongest = amplitude(wave, 0, length);
                pitch = tried;
                phase = StrictMath.atan2(wave[1][length], wave[0][length]) / (2 * Math.PI);
            }
        }
        double spacing = pitch;
        return DoubleStream.iterate((phase - 1) * pitch + offset, x -> x < length + spacing, x -> x + spacing)
                .toArray();
    }

    /** The strength against that of its surroundings, so that faint edges count beside strong ones. */
    private double[] prominence(double pitch) {
        int length = strength.length;
        int half = (int) Math.max(1, Math.round(pitch * 0.6));
        double floor = 0.3 * sums[length] / length + 1e-6;
        double[] prominence = new double[length];
        for (int x = 0; x < length; x++) {
            int from = Math.max(0, x - half);
            int to = Math.min(length, x + half + 1);
            double around = (sums[to] - sums[from]) / (to - from);
            prominence[x] = (strength[x] - around) / (around + floor);
        }
        return prominence;
    }

    /** Running sums of the values times a cosine, and times a sine, whose period is the pitch. */
    private static double[][] wave(double[] values, double pitch) {
        double turnCos = StrictMath.cos(2 * Math.PI / pitch);
        double turnSin = StrictMath.sin(2 * Math.PI / pitch);
        double[][] wave = new double[2][values.length + 1];
        double cos = 1;
        double sin = 0;
        for (int x = 0; x < values.length; x++) {
            wave[0][x + 1] = wave[0][x] + values[x] * cos;
            wave[1][x + 1] = wave[1][x] + values[x] * sin;
            double next = cos * turnCos - sin * turnSin;
            sin = sin * turnCos + cos * turnSin;
            cos = next;
        }
        return wave;
    }

    private static double amplitude(double[][] wave, int from, int to) {
        double cos = wave[0][to] - wave[0][from];
        double sin = wave[1][to] - wave[1][from];
        return Math.sqrt(cos * cos + sin * sin);
    }

    private static double between(double[] values, double place) {
        int x = (int) place;
        return x < 0 || x + 1 >= values.length ? 0 : values[x] + (place - x) * (values[x + 1] - values[x]);
    }
}
