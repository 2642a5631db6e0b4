package spritestage.pixelate;

/**
 * How the step between two of the art's pixels is spread out in the picture: by the way it was enlarged, and by a blur.
 *
 * @param sigma the standard deviation of the blur, in the picture's pixels
 */
record Blur(Enlargement enlargement, double pitch, double sigma) {
    /** Half of the width of a triangle whose standard deviation is 1. It stands in for a Gaussian, with no long tails. */
    private static final double TRIANGLE = 2.45;

    enum Enlargement {
        BLOCKY,
        BILINEAR,
        /** Catmull-Rom, which is near enough to Lanczos too. */
        BICUBIC
    }

    /** How far from its place a step is felt. */
    double reach() {
        return TRIANGLE * sigma
                + switch (enlargement) {
                    case BLOCKY -> 0;
                    case BILINEAR -> pitch / 2;
                    case BICUBIC -> pitch * 1.5;
                };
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
        double cells = Math.abs(distance) / pitch;
        double above;
        if (enlargement == Enlargement.BILINEAR) {
            above = Math.min(1, 0.5 + cells);
        } else if (cells < 0.5) {
            above = 0.5 + 1.25 * cells - cells * cells * cells;
        } else {
            double rest = Math.max(0, 1.5 - cells);
            above = 1 + rest * rest * (1 - rest) / 2;
        }
        return distance < 0 ? 1 - above : above;
    }
}
