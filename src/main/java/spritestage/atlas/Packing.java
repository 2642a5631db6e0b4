package spritestage.atlas;

/**
 * How images may be laid out.
 *
 * @param padding the clear pixels between two images
 * @param border the clear pixels at a page's edge
 * @param extrusion how far each image's edge pixels are repeated outwards
 * @param rotation whether an image may be rotated by 90°
 * @param tight whether to search for the smallest page, which takes longer
 */
public record Packing(
        int padding, int border, int extrusion, boolean rotation, boolean powerOfTwo, int maxSide, boolean tight) {
    /** The side of the largest page that is allowed. */
    public int pageSide() {
        return powerOfTwo ? Integer.highestOneBit(maxSide) : maxSide;
    }

    /** The longest side that an image can have. */
    public int largestImage() {
        return pageSide() - 2 * (border + extrusion);
    }

    /** What is added to each side of an image for it to be packed edge to edge with others. */
    int allowance() {
        return padding + 2 * extrusion;
    }

    /** The page's side, for packed boxes that reach this far. */
    int sideFor(int reach) {
        int side = Math.max(1, reach - padding + 2 * border);
        return powerOfTwo ? Math.max(1, Integer.highestOneBit(side - 1) << 1) : side;
    }

    /** How far packed boxes may reach on a page of this side. */
    int reachOn(int side) {
        return side + padding - 2 * border;
    }
}
