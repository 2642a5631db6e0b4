package spritestage.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Relief;

/**
 * Images that share one texture, and so one draw.
 *
 * @param smooth whether texels are blended, or keep hard edges
 * @param relief how their normal maps are made, or null if they have none
 */
public record SpriteSet(
        List<Pixels> images, boolean smooth, @Nullable Relief relief) {
    public SpriteSet(List<Pixels> images, boolean smooth) {
        this(images, smooth, null);
    }
}
