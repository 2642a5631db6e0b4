package spritestage.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;

/**
 * Sprites seen from above, in device pixels, y down. Of two with one key, the later is in front.
 *
 * @param shadows blended onto the ground, under every sprite
 */
public record PlaneScene(FlatScene ground, List<Sprite> shadows, List<Sprite> sprites, List<FlatScene.Item> overlay)
        implements Drawable {
    /** A stamp whose origin is at x and y, with {@code scale} device pixels to a texel. With a pin, those and the key are its holder's. */
    public record Sprite(
            Stamp stamp,
            double x,
            double y,
            double scale,
            int key,
            Look look,
            @Nullable Pin pin) {
        /** Every {@link #order} is below this. */
        public static final int ORDERS = 3 * SortKey.COUNT;

        public Sprite(Stamp stamp, double x, double y, double scale, int key, Look look) {
            this(stamp, x, y, scale, key, look, null);
        }

        /** By its key, with an attachment just behind its holder or just in front. */
        public int order() {
            return 3 * key + (pin == null ? 1 : pin.behind() ? 0 : 2);
        }

        public Rect area() {
            return stamp.area(x, y, scale);
        }
    }

    @Override
    public int width() {
        return ground.width();
    }

    @Override
    public int height() {
        return ground.height();
    }
}
