package spritestage.pixelate;

import java.util.function.IntFunction;
import spritestage.message.Progress;

/**
 * Along one axis, how much each of the art's cells shows in each of the picture's pixels. It finds the cells' values by
 * least squares, which undoes the blur. Many lines are solved at once: a vector holds one value for each line.
 */
final class CellBasis {
    /** How strongly neighbouring cells are drawn together, which keeps noise down where blur leaves little to go by. */
    private static final double SMOOTHING = 0.004;

    private final int cells;
    private final int[] firstCell;
    private final double[][] weights;
    private final int band;
    /** The Cholesky factor of the normal equations: {@code factor[i][k]} is the entry of row i and column i - k. */
    private final double[][] factor;

    /** The cuts are the places between cells, in rising order. */
    CellBasis(double[] cuts, Blur blur, int length) {
        cells = cuts.length + 1;
        firstCell = new int[length];
        weights = new double[length][];
        int first = 0;
        int last = 0;
        int widest = 2;
        for (int x = 0; x < length; x++) {
            double centre = x + 0.5;
            while (first < cuts.length && cuts[first] <= centre - blur.reach()) {
                first++;
            }
            while (last < cuts.length && cuts[last] < centre + blur.reach()) {
                last++;
            }
            firstCell[x] = first;
            weights[x] = new double[last - first + 1];
            double before = 1;
            for (int cell = first; cell <= last; cell++) {
                double after = cell == last ? 0 : blur.climbed(centre - cuts[cell]);
                weights[x][cell - first] = before - after;
                before = after;
            }
            widest = Math.max(widest, weights[x].length);
        }
        band = widest;
        factor = normalEquations();
        factorise();
    }

    /** The cells' values that best explain the vector of each pixel. Vectors are asked for once each, in order. */
    double[][] solve(IntFunction<double[]> vectorAt, int size) {
        double[][] values = project(vectorAt, size);
        for (int i = cells - 1; i >= 0; i--) {
            for (int k = 1; k < band && i + k < cells; k++) {
                Vectors.add(values[i], -factor[i + k][k], values[i + k]);
            }
            Vectors.scale(values[i], 1 / factor[i][0]);
        }
        return values;
    }

    /** How much of the vectors' sum of squares the best values explain. */
    double explained(double[][] vectors) {
        double sum = 0;
        for (double[] projected : project(x -> vectors[x], vectors[0].length)) {
            sum += Vectors.dot(projected, projected);
        }
        return sum;
    }

    /** Takes what the cells' values show at a pixel away from that pixel's vector. */
    void subtract(double[][] values, int x, double[] vector) {
        for (int k = 0; k < weights[x].length; k++) {
            Vectors.add(vector, -weights[x][k], values[firstCell[x] + k]);
        }
    }

    private double[][] project(IntFunction<double[]> vectorAt, int size) {
        Progress.stopIfCancelled();
        double[][] sums = new double[cells][size];
        for (int x = 0; x < weights.length; x++) {
            double[] vector = vectorAt.apply(x);
            for (int k = 0; k < weights[x].length; k++) {
                Vectors.add(sums[firstCell[x] + k], weights[x][k], vector);
            }
        }
        for (int i = 0; i < cells; i++) {
            for (int k = 1; k < band && k <= i; k++) {
                Vectors.add(sums[i], -factor[i][k], sums[i - k]);
            }
            Vectors.scale(sums[i], 1 / factor[i][0]);
        }
        return sums;
    }

    private double[][] normalEquations() {
        double[][] matrix = new double[cells][band];
        for (int x = 0; x < weights.length; x++) {
            for (int i = 0; i < weights[x].length; i++) {
                for (int j = 0; j <= i; j++) {
                    matrix[firstCell[x] + i][i - j] += weights[x][i] * weights[x][j];
                }
            }
        }
        for (int i = 1; i < cells; i++) {
            matrix[i][0] += SMOOTHING;
            matrix[i - 1][0] += SMOOTHING;
            matrix[i][1] -= SMOOTHING;
        }
        return matrix;
    }

    private void factorise() {
        for (int i = 0; i < cells; i++) {
            int start = Math.max(0, i - band + 1);
            for (int j = start; j <= i; j++) {
                double rest = factor[i][i - j];
                for (int k = start; k < j; k++) {
                    rest -= factor[i][i - k] * factor[j][j - k];
                }
                factor[i][i - j] = i == j ? Math.sqrt(rest) : rest / factor[j][0];
            }
        }
    }
}
