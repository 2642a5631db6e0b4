package spritestage.scene;

/** Where a sprite comes in the order of a top-down scene: by its layer, then its order, then the row of its feet. */
public final class SortKey {
    public static final int LOWEST_LAYER = -4;
    public static final int HIGHEST_LAYER = 3;
    public static final int LOWEST_ORDER = -64;
    public static final int HIGHEST_ORDER = 63;
    public static final int ROWS = 64;

    private static final int ORDERS = HIGHEST_ORDER - LOWEST_ORDER + 1;

    /** Every key is below this. */
    public static final int COUNT = (HIGHEST_LAYER - LOWEST_LAYER + 1) * ORDERS * ROWS;

    private SortKey() {}

    /** A higher key is drawn in front. */
    public static int of(int layer, int order, int row) {
        return ((layer - LOWEST_LAYER) * ORDERS + order - LOWEST_ORDER) * ROWS + row;
    }

    public static int rowAt(double feetY, int viewHeight) {
        return (int) Math.max(0, Math.min(ROWS - 1, feetY * ROWS / viewHeight));
    }
}
