package spritestage.pixelate;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The ways in which programs enlarge a picture, each as the shape that it gives to a step between two pixels. */
enum Enlargement {
    BLOCKY(0, x -> 0),
    BILINEAR(1, x -> 1 - x),
    BICUBIC(2, x -> x < 1 ? (1.5 * x - 2.5) * x * x + 1 : ((2.5 - 0.5 * x) * x - 4) * x + 2),
    LANCZOS(3, x -> sinc(x) * sinc(x / 3));

    private static final int SAMPLES_IN_CELL = 64;

    private final double reach;

    @SuppressWarnings("ImmutableEnumChecker") // It is filled once, and never leaves the enum.
    private final double[] heights;

    /** The kernel is the weight of a pixel at a distance, in cells, that is less than the radius. */
    Enlargement(int radius, DoubleUnaryOperator kernel) {
        reach = Math.max(0, radius - 0.5);
        heights = IntStream.rangeClosed(0, (int) (reach * SAMPLES_IN_CELL))
                .mapToDouble(i -> height((double) i / SAMPLES_IN_CELL, radius, kernel))
                .toArray();
    }

    /** How many cells from its place a step is felt. */
    double reach() {
        return reach;
    }

    /** Whether a step swings past its ends. */
    boolean overshoots() {
        return reach > 1;
    }

    /** How much of a step has been climbed so many cells beyond it. */
    double climbed(double cells) {
        double place = Math.abs(cells) * SAMPLES_IN_CELL;
        int i = (int) place;
        double above = i + 1 >= heights.length ? 1 : heights[i] + (place - i) * (heights[i + 1] - heights[i]);
        return cells < 0 ? 1 - above : above;
    }

    private static double height(double place, int radius, DoubleUnaryOperator kernel) {
        double above = 0;
        double all = 0;
        for (double centre = 0.5 - radius; centre < 2 * radius; centre++) {
            double distance = Math.abs(place - centre);
            double weight = distance < radius ? kernel.applyAsDouble(distance) : 0;
            above += centre > 0 ? weight : 0;
            all += weight;
        }
        return all == 0 ? 1 : above / all;
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : StrictMath.sin(Math.PI * x) / (Math.PI * x);
    }
}
