package spritestage.pixelate;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Arithmetic on arrays of one length, in loops that the compiler can vectorise. */
final class Vectors {
    private Vectors() {}

    static void add(double[] sum, double times, double[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += times * vector[i];
        }
    }

    static void scale(double[] vector, double by) {
        for (int i = 0; i < vector.length; i++) {
            vector[i] *= by;
        }
    }

    static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** The evenly spaced values that come nearest to these, by weighted least squares. */
    static double[] straightened(double[] values, double[] weights) {
        double total = Arrays.stream(weights).sum();
        double middle = dot(IntStream.range(0, values.length).asDoubleStream().toArray(), weights) / total;
        double mean = dot(values, weights) / total;
        double rise = 0;
        double run = 0;
        for (int i = 0; i < values.length; i++) {
            rise += weights[i] * (i - middle) * (values[i] - mean);
            run += weights[i] * (i - middle) * (i - middle);
        }
        double slope = rise / run;
        return IntStream.range(0, values.length)
                .mapToDouble(i -> mean + slope * (i - middle))
                .toArray();
    }

    static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }
}
