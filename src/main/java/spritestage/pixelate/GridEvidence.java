package spritestage.pixelate;

/**
 * How well a picture bears out a grid.
 *
 * @param clarity how many times worse the picture is explained by cells that are moved by half
 * @param regularity how many times more strongly its edges repeat at this pitch than at those around it
 * @param unexplained the share of the picture's variance that the cells do not show
 * @param stretch how many times longer a cell is one way than the other
 */
record GridEvidence(double clarity, double regularity, double unexplained, double stretch) {
    /** Cuts that may drift find a clarity of nearly 2 in a painting, but no regularity. */
    private static final double LEAST_STRENGTH = 4;

    private static final double LEAST_CLARITY = 1.5;
    private static final double MOST_UNEXPLAINED = 0.15;

    private static final double SURE_CLARITY = 2.2;
    private static final double SURE_REGULARITY = 2.2;
    private static final double SURE_UNEXPLAINED = 0.04;
    private static final double SURE_STRETCH = 1.07;

    /** It is about 1 for a picture with no grid. */
    double strength() {
        return clarity * regularity;
    }

    /** Whether it is enough to go by once a person has given the pitch. */
    boolean isPossible() {
        return clarity >= LEAST_CLARITY && unexplained <= MOST_UNEXPLAINED;
    }

    boolean isLikely() {
        return isPossible() && strength() >= LEAST_STRENGTH;
    }

    /** Whether it is enough to take a picture that looks like finished art for an enlargement. */
    boolean isSharp() {
        return clarity >= 2 * SURE_CLARITY && unexplained <= SURE_UNEXPLAINED;
    }

    boolean isSure() {
        return clarity >= SURE_CLARITY
                && regularity >= SURE_REGULARITY
                && unexplained <= SURE_UNEXPLAINED
                && stretch <= SURE_STRETCH;
    }
}
