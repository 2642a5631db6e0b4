package spritestage.pixelate;

/**
 * How the step between two of the art's pixels is spread out in the picture: by the way it was enlarged, and by a blur.
 *
 * @param sigma the standard deviation of the blur, in the picture's pixels
 */
record Blur(Enlargement enlargement, double pitch, double sigma) {
    /** The sigma of a step that only falls within one pixel. */
    static final double SHARP = 0.2;
    /** Half of the width of a triangle whose standard deviation is 1. It stands in for a Gaussian, with no long tails. */
    private static final double TRIANGLE = 2.45;

    /** How far from its place a step is felt. */
    double reach() {
        return TRIANGLE * sigma + pitch * enlargement.reach();
    }

    /** About the standard deviation of the enlargement and the blur together. */
    double width() {
        return Math.sqrt((enlargement == Enlargement.BLOCKY ? 0 : pitch * pitch / 12) + sigma * sigma);
    }

    /** How much of a step has been climbed at this distance beyond it, from 0 to 1. */
    double climbed(double distance) {
        if (enlargement == Enlargement.BLOCKY) {
            double left = Math.max(0, 1 - Math.abs(distance) / (TRIANGLE * sigma));
            return distance < 0 ? left * left / 2 : 1 - left * left / 2;
        }
        // The enlarged step is smooth already, so three points of Gauss-Hermite quadrature are enough to blur it.
        double offset = Math.sqrt(3) * sigma;
        return (interpolated(distance - offset) + 4 * interpolated(distance) + interpolated(distance + offset)) / 6;
    }

    private double interpolated(double distance) {
        return enlargement.climbed(distance / pitch);
    }
}
