package spritestage.scene;

import spritestage.pixels.Argb;

/**
 * How a sprite's colours reach the picture.
 *
 * @param tint a colour that is multiplied in
 * @param flash a colour that is mixed over by its alpha
 */
public record Look(Blend blend, int tint, int flash, double opacity) {
    public static final int NO_TINT = 0xffffffff;
    public static final Look AS_DRAWN = new Look(Blend.AS_DRAWN, NO_TINT, 0, 1);
    public static final Look CUTOUT = new Look(Blend.CUTOUT, NO_TINT, 0, 1);

    /** What is done with alpha. */
    public enum Blend {
        /** Under half is dropped and the rest is solid. It fades through a dither. */
        CUTOUT,
        ALPHA,
        ADDITIVE,
        /** The Flat view's own: every alpha is kept, though it fades as a cutout does. */
        AS_DRAWN
    }

    /** Whether the art's colours go through unchanged. */
    public boolean isPlain() {
        return tint == NO_TINT && Argb.alpha(flash) == 0 && opacity == 1;
    }
}
