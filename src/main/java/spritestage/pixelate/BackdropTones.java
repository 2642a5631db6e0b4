package spritestage.pixelate;

import spritestage.pixelate.Findings.BackdropKind;
import spritestage.pixels.Argb;

/**
 * The colours of a backdrop: one, or a checkerboard's two with every blend of them.
 *
 * @param spread how far most of the backdrop's pixels are from those colours
 * @param square the side of a checkerboard's squares, in the picture's pixels
 */
record BackdropTones(BackdropKind kind, int light, int dark, int spread, int square) {
    static final BackdropTones NONE = new BackdropTones(BackdropKind.NONE, 0, 0, 0, 0);
    static final BackdropTones TRANSPARENT = new BackdropTones(BackdropKind.TRANSPARENT, 0, 0, 0, 0);
    private static final int KEY_HUE_RADIUS = 40;
    private static final int LEAST_KEY_CHROMA = 64;

    static BackdropTones flat(int colour) {
        return new BackdropTones(BackdropKind.FLAT, colour, colour, 0, 0);
    }

    BackdropTones withSpread(int spread) {
        return new BackdropTones(kind, light, dark, spread, square);
    }

    /** Whether the backdrop is made of colours, which have to be stripped. */
    boolean isPainted() {
        return kind == BackdropKind.FLAT || kind == BackdropKind.CHECKERBOARD;
    }

    /** Whether it is so vivid that it was surely chosen for being unlike the subject. */
    boolean isKeyColour() {
        return Colours.chroma(light) >= LEAST_KEY_CHROMA;
    }

    /** Whether a colour is a pure key's with another brightness, as JPEG makes it beside the subject. */
    boolean isShadeOfKey(int colour) {
        double blue = Colours.channel(colour, Colours.BLUE_CHROMA) - Colours.channel(light, Colours.BLUE_CHROMA);
        double red = Colours.channel(colour, Colours.RED_CHROMA) - Colours.channel(light, Colours.RED_CHROMA);
        return Colours.chroma(light) >= Colours.PURE_CHROMA
                && blue * blue + red * red <= KEY_HUE_RADIUS * KEY_HUE_RADIUS;
    }

    /** Whether a colour is exactly one of the backdrop's. */
    boolean isTone(int colour) {
        return colour == light || colour == dark;
    }

    /** A tolerance that takes in nearly all of the backdrop's noise. */
    int tolerance() {
        return Math.min(Recipe.MAX_TOLERANCE, 8 + 5 * spread / 2);
    }

    /** The backdrop's colour that is nearest to this one. */
    int nearest(int colour) {
        if (light == dark) {
            return light;
        }
        int range = Math.max(1, Colours.brightness(light) - Colours.brightness(dark));
        double share = (double) (Colours.brightness(colour) - Colours.brightness(dark)) / range;
        return Colours.blend(dark, light, Math.max(0, Math.min(1, share)));
    }

    /** How far a colour is from being backdrop, from 0 to 255. */
    int distance(int colour) {
        return switch (kind) {
            case NONE -> 0xff;
            case TRANSPARENT -> Argb.alpha(colour);
            case FLAT, CHECKERBOARD -> colour == 0 ? 0 : Colours.difference(colour, nearest(colour));
        };
    }
}
