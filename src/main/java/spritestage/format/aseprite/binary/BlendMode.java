package spritestage.format.aseprite.binary;

/** Aseprite's layer modes, in the order in which its files number them. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOUR_DODGE,
    COLOUR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOUR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    static BlendMode numbered(int number) {
        return number < values().length ? values()[number] : NORMAL;
    }

    /** Whether the mode treats red, green and blue each by itself. */
    boolean isSeparable() {
        return this != HUE && this != SATURATION && this != COLOUR && this != LUMINOSITY;
    }
}
