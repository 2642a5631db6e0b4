package spritestage.scene;

import java.util.List;
import spritestage.pixels.Pixels;

/**
 * Images that share one texture, and so one draw.
 *
 * @param smooth whether texels are blended, or keep hard edges
 */
public record SpriteSet(List<Pixels> images, boolean smooth) {}
