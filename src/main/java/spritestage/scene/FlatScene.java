package spritestage.scene;

import java.util.List;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A picture in device pixels, y down: a backdrop, then items over it in their order. */
public record FlatScene(int width, int height, Backdrop backdrop, List<Item> items) implements Drawable {
    /** Squares of two colours, one of which has its corner at x and y. Two transparent ones keep the art's own alpha. */
    public record Backdrop(int even, int odd, int square, int x, int y) {
        public static final Backdrop NONE = new Backdrop(0, 0, 1, 0, 0);
    }

    /** Something drawn in a rectangle. */
    public sealed interface Item {
        Rect area();
    }

    /** An image enlarged by a whole number to fill its area, with hard edges unless it is smooth. */
    public record Picture(Rect area, Pixels pixels, boolean flipX, boolean flipY, boolean smooth, Look look)
            implements Item {
        public Picture(Rect area, Pixels pixels) {
            this(area, pixels, false, false, false, Look.AS_DRAWN);
        }
    }

    /** One colour, which may be translucent. */
    public record Fill(Rect area, int colour) implements Item {}
}
