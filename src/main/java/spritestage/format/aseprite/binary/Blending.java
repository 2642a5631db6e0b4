package spritestage.format.aseprite.binary;

import spritestage.pixels.Argb;

/** The W3C blend modes, in the 8-bit arithmetic whose rounding gives exactly the pixels that Aseprite shows. */
final class Blending {
    private final boolean early;

    /** With {@code early}, hue and saturation blend as they did when an old file was drawn. */
    Blending(boolean early) {
        this.early = early;
    }

    int blend(BlendMode mode, int below, int above, int opacity) {
        if (Argb.alpha(above) == 0) {
            return below;
        }
        int plain = over(below, above, opacity);
        int belowAlpha = Argb.alpha(below);
        if (mode == BlendMode.NORMAL || belowAlpha == 0) {
            return plain;
        }
        int mixed = mode.isSeparable()
                ? Argb.of(
                        0,
                        channel(mode, Argb.red(below), Argb.red(above)),
                        channel(mode, Argb.green(below), Argb.green(above)),
                        channel(mode, Argb.blue(below), Argb.blue(above)))
                : HslBlending.mix(mode, below, above, early);
        // Aseprite's default method fades from normal to the mode twice, as what lies below becomes opaque.
        int blended = over(below, (above & 0xff000000) | mixed, opacity);
        return towards(
                towards(plain, blended, belowAlpha), blended, times(belowAlpha, times(Argb.alpha(above), opacity)));
    }

    /** The product of two fractions of 255, rounded. */
    static int times(int a, int b) {
        int product = a * b + 0x80;
        return ((product >> 8) + product) >> 8;
    }

    private static int over(int below, int above, int opacity) {
        int aboveAlpha = times(Argb.alpha(above), opacity);
        int belowAlpha = Argb.alpha(below);
        if (belowAlpha == 0) {
            return aboveAlpha << 24 | (above & 0xffffff);
        }
        int alpha = aboveAlpha + belowAlpha - times(belowAlpha, aboveAlpha);
        int result = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = below >> shift & 0xff;
            result |= (from + ((above >> shift & 0xff) - from) * aboveAlpha / alpha) << shift;
        }
        return result;
    }

    private static int towards(int start, int target, int share) {
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int from = start >> shift & 0xff;
            result |= (from + times((target >> shift & 0xff) - from, share)) << shift;
        }
        return result;
    }

    private static int channel(BlendMode mode, int below, int above) {
        return switch (mode) {
            case MULTIPLY -> times(below, above);
            case SCREEN -> screen(below, above);
            case OVERLAY -> hardLight(above, below);
            case DARKEN -> Math.min(below, above);
            case LIGHTEN -> Math.max(below, above);
            case COLOUR_DODGE -> divide(below, 255 - above);
            case COLOUR_BURN -> 255 - divide(255 - below, above);
            case HARD_LIGHT -> hardLight(below, above);
            case SOFT_LIGHT -> softLight(below / 255.0, above / 255.0);
            case DIFFERENCE -> Math.abs(below - above);
            case EXCLUSION -> below + above - 2 * times(below, above);
            case ADDITION -> Math.min(255, below + above);
            case SUBTRACT -> Math.max(0, below - above);
            case DIVIDE -> divide(below, above);
            case NORMAL, HUE, SATURATION, COLOUR, LUMINOSITY -> above;
        };
    }

    private static int screen(int a, int b) {
        return a + b - times(a, b);
    }

    private static int hardLight(int base, int light) {
        return light < 128 ? times(base, 2 * light) : screen(base, 2 * light - 255);
    }

    private static int divide(int dividend, int divisor) {
        if (dividend == 0) {
            return 0;
        }
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }

    private static int softLight(double base, double light) {
        double lifted = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
        double result =
                light <= 0.5 ? base - (1 - 2 * light) * base * (1 - base) : base + (2 * light - 1) * (lifted - base);
        return (int) (result * 255 + 0.5);
    }
}
