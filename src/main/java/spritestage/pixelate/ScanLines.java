package spritestage.pixelate;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A sample of a picture's rows, or of its columns, on which grids along that axis are tried. */
final class ScanLines {
    private static final int MOST_LINES = 56;
    private static final int MOST_THICKNESS = 4;

    /** For each place along the axis, every channel of every line. */
    private final double[][] vectors;

    private final int channels;
    private final double energy;

    /** Cuts that have been moved, with how much each one's place can be relied on. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Nudged(double[] cuts, double[] certainty) {}

    private ScanLines(double[][] vectors, int channels) {
        this.vectors = vectors;
        this.channels = channels;
        this.energy = Arrays.stream(vectors)
                .mapToDouble(vector -> Vectors.dot(vector, vector))
                .sum();
    }

    /**
     * Lines spread evenly from one place to another across the axis, each the mean of a few neighbours, less its own mean.
     *
     * @param colourAt the colour at a place along the axis and a place across it
     */
    static ScanLines of(IntBinaryOperator colourAt, int length, int from, int to, int channels) {
        int lines = Math.min(MOST_LINES, to - from);
        int thickness = Math.min(MOST_THICKNESS, (to - from) / lines);
        double[][] vectors = new double[length][lines * channels];
        double[] mean = new double[lines * channels];
        for (int x = 0; x < length; x++) {
            for (int line = 0; line < lines; line++) {
                int first = from + line * (to - from) / lines;
                for (int across = first; across < first + thickness; across++) {
                    int colour = colourAt.applyAsInt(x, across);
                    for (int channel = 0; channel < channels; channel++) {
                        vectors[x][channel * lines + line] += Colours.channel(colour, channel) / thickness;
                    }
                }
            }
            Vectors.add(mean, 1.0 / length, vectors[x]);
        }
        for (double[] vector : vectors) {
            Vectors.add(vector, -1, mean);
        }
        return new ScanLines(vectors, channels);
    }

    /** Only the channels from one up to another. */
    ScanLines channels(int from, int to) {
        int lines = vectors[0].length / channels;
        return new ScanLines(
                Arrays.stream(vectors)
                        .map(vector -> Arrays.copyOfRange(vector, from * lines, to * lines))
                        .toArray(double[][]::new),
                to - from);
    }

    int length() {
        return vectors.length;
    }

    /** The mean square of the lines' values. */
    double variance() {
        return energy / length() / vectors[0].length;
    }

    /** The mean square of what cells between these cuts cannot explain, for each value that they leave free. */
    double error(double[] cuts, Blur blur) {
        double left = Math.max(0, energy - new CellBasis(cuts, blur, length()).explained(vectors));
        return left / Math.max(1, length() - cuts.length - 1) / vectors[0].length;
    }

    /** The cuts, each moved by a Gauss-Newton step towards where it explains the lines best. */
    Nudged nudged(double[] cuts, Blur blur, double pitch) {
        Nudged nudged = new Nudged(cuts.clone(), new double[cuts.length]);
        int size = vectors[0].length;
        CellBasis basis = new CellBasis(cuts, blur, length());
        double[][] values = basis.solve(x -> vectors[x], size);
        double[][] residuals = new double[length()][];
        for (int x = 0; x < residuals.length; x++) {
            residuals[x] = vectors[x].clone();
            basis.subtract(values, x, residuals[x]);
        }
        double[] pull = new double[size];
        double faint = 0.01 * variance() * size + 1;
        for (int i = 0; i < cuts.length; i++) {
            Arrays.fill(pull, 0);
            double stiffness = 1e-6;
            int end = (int) Math.min(length(), cuts[i] + blur.reach() + 1);
            for (int x = (int) Math.max(0, cuts[i] - blur.reach() - 0.5); x < end; x++) {
                double slope = blur.climbed(x + 1 - cuts[i]) - blur.climbed(x - cuts[i]);
                Vectors.add(pull, slope, residuals[x]);
                stiffness += slope * slope;
            }
            double contrast = Vectors.squaredDistance(values[i], values[i + 1]);
            double step = (Vectors.dot(pull, values[i]) - Vectors.dot(pull, values[i + 1]))
                    / (stiffness * (contrast + faint));
            nudged.cuts[i] += Math.max(-pitch / 8, Math.min(pitch / 8, step));
            nudged.certainty[i] = contrast + 1e-6;
        }
        return nudged;
    }

    /**
     * At each place between two pixels, how strongly the lines step or bend there, measured over a span on each side. A
     * blocky enlargement steps between its cells, and a smooth one bends at their centres.
     */
    EdgeProfile profile(int span, boolean bends) {
        int size = vectors[0].length;
        double[] strength = new double[length() + 1];
        // The difference of the sums over neighbouring spans, kept up to date as the spans slide.
        double[] change = new double[size];
        for (int x = -2 * span; x <= length(); x++) {
            if (bends) {
                int right = x - 1 + span + span / 2;
                Vectors.add(change, 1, at(right));
                Vectors.add(change, -3, at(right - span));
                Vectors.add(change, 3, at(right - 2 * span));
                Vectors.add(change, -1, at(right - 3 * span));
            } else {
                Vectors.add(change, 1, at(x - 1 + span));
                Vectors.add(change, -2, at(x - 1));
                Vectors.add(change, 1, at(x - 1 - span));
            }
            if (x >= 0) {
                strength[x] = Math.sqrt(Vectors.dot(change, change));
            }
        }
        return new EdgeProfile(strength, bends && span % 2 == 1 ? -0.5 : 0);
    }

    private double[] at(int x) {
        return vectors[Math.max(0, Math.min(length() - 1, x))];
    }
}
