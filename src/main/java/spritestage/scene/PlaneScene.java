package spritestage.scene;

import java.util.List;
import spritestage.pixels.Rect;

/**
 * Sprites seen from above, in device pixels, y down. Of two with one key, the later is in front.
 *
 * @param shadows blended onto the ground, under every sprite
 */
public record PlaneScene(FlatScene ground, List<Sprite> shadows, List<Sprite> sprites, List<FlatScene.Item> overlay)
        implements Drawable {
    /** A stamp whose origin is at x and y, with {@code scale} device pixels to a texel. */
    public record Sprite(Stamp stamp, double x, double y, double scale, int key, Look look) {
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
