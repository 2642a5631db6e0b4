package spritestage.pixelate;

/**
 * How the step between two of the art's pixels is spread out in the picture: by the way it was enlarged, and by a blur.
 *
 * @param sigma the standard deviation of the blur, in the picture's pixels
 */
record Blur(Enlargement enlargement, double pitch, double sigma) {
    /** The sigma of a step that only falls within one pixel. */
    static final double SHARP = 0.2;
    /** How many sigmas a blur reaches. A quadratic spline stands in for the Gaussian, since it has no long tails. */
    private static final double SPLINE = 3;

    /** A blocky enlargement needs a little more blur than its width says, to look like a smooth one. */
    private static final double BLOCKY_WIDTH = 1.08;

    /** How far from its place a step is felt. */
    double reach() {
        return SPLINE * sigma + pitch * enlargement.reach();
    }

    /** About the standard deviation of the enlargement and the blur together. */
    double width() {
        return Math.sqrt((enlargement == Enlargement.BLOCKY ? 0 : pitch * pitch / 12) + sigma * sigma);
    }

    /** The blur of a blocky enlargement that looks most like this one. */
    Blur asBlocky() {
        return enlargement == Enlargement.BLOCKY ? this : new Blur(Enlargement.BLOCKY, pitch, BLOCKY_WIDTH * width());
    }

    /** How much of a step has been climbed at this distance beyond it, from 0 to 1. */
    double climbed(double distance) {
        if (enlargement == Enlargement.BLOCKY) {
            double t = Math.abs(distance) / (2 * sigma);
            double rest = Math.max(0, 1.5 - t);
            double tail = t < 0.5 ? 0.5 - 0.75 * t + t * t * t / 3 : rest * rest * rest / 6;
            return distance < 0 ? tail : 1 - tail;
        }
        // The enlarged step is smooth already, so three points of Gauss-Hermite quadrature are enough to blur it.
        double offset = Math.sqrt(3) * sigma;
        return (interpolated(distance - offset) + 4 * interpolated(distance) + interpolated(distance + offset)) / 6;
    }

    private double interpolated(double distance) {
        return enlargement.climbed(distance / pitch);
    }
}
