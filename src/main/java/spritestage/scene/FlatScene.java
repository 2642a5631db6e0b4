package spritestage.scene;

import java.util.List;
import org.joml.Matrix3x2dc;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A picture in device pixels, y down: a backdrop, then items over it in their order. */
public record FlatScene(int width, int height, Backdrop backdrop, List<Item> items) implements Drawable {
    /** Whether things are drawn over each other with nothing behind them. */
    public boolean isLayeredOverNothing() {
        return Argb.alpha(backdrop.even) == 0 && items.size() > 1;
    }

    /** Squares of two colours, one of which has its corner at x and y. Two transparent ones keep the art's own alpha. */
    public record Backdrop(int even, int odd, int square, int x, int y) {
        public static final Backdrop NONE = new Backdrop(0, 0, 1, 0, 0);
    }

    /** Something drawn in a rectangle. */
    public sealed interface Item {
        Rect area();

        default Look look() {
            return Look.AS_DRAWN;
        }

        /** Whether it counts as one, unlike a fill or a tile. */
        default boolean isSprite() {
            return this instanceof Picture
                    || (this instanceof Transformed image
                            && !image.repeats
                            && image.pixels.bounds().area() > 1);
        }
    }

    /** An image enlarged by a whole number to fill its area, with hard edges unless it is smooth. */
    public record Picture(Rect area, Pixels pixels, boolean flipX, boolean flipY, boolean smooth, Look look)
            implements Item {
        public Picture(Rect area, Pixels pixels) {
            this(area, pixels, false, false, false, Look.AS_DRAWN);
        }
    }

    /**
     * An image at any size and angle, drawn within its area.
     *
     * @param toView from its texels to device pixels
     * @param repeats whether it is a tile that fills the area
     */
    public record Transformed(Rect area, Pixels pixels, Matrix3x2dc toView, boolean repeats, boolean smooth, Look look)
            implements Item {
        public static Transformed once(Pixels pixels, Matrix3x2dc toView, boolean smooth, Look look) {
            return new Transformed(
                    Affine.bounds(toView, pixels.bounds().grown(smooth ? 1 : 0)), pixels, toView, false, smooth, look);
        }
    }

    /** One colour, which may be translucent. */
    public record Fill(Rect area, int colour) implements Item {}
}
