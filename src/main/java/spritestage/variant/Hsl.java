package spritestage.variant;

import spritestage.pixels.Argb;

/** A colour as its hue in degrees, and its saturation and lightness from 0 to 1. */
record Hsl(double hue, double saturation, double lightness) {
    /** Below this chroma a colour looks grey, and its hue says little. */
    private static final double GREY = 0.09;

    static Hsl of(int colour) {
        double red = Argb.red(colour) / 255.0;
        double green = Argb.green(colour) / 255.0;
        double blue = Argb.blue(colour) / 255.0;
        double most = Math.max(red, Math.max(green, blue));
        double chroma = most - Math.min(red, Math.min(green, blue));
        double lightness = most - chroma / 2;
        if (chroma == 0) {
            return new Hsl(0, 0, lightness);
        }
        double sixths = most == red
                ? (green - blue) / chroma
                : most == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
        return new Hsl((60 * sixths + 360) % 360, Math.min(1, chroma / (1 - Math.abs(2 * lightness - 1))), lightness);
    }

    /** The opaque colour. */
    int colour() {
        return Argb.of(0xff, channel(0), channel(8), channel(4));
    }

    boolean isGrey() {
        return chroma() < GREY;
    }

    Hsl turned(double degrees) {
        return new Hsl(((hue + degrees) % 360 + 360) % 360, saturation, lightness);
    }

    /** The short way round from this hue to the other's, from -180 to 180. */
    double degreesTo(Hsl other) {
        return Math.IEEEremainder(other.hue - hue, 360);
    }

    private double chroma() {
        return saturation * (1 - Math.abs(2 * lightness - 1));
    }

    private int channel(int twelfths) {
        double place = (twelfths + hue / 30) % 12;
        return (int) Math.round(255
                * (lightness - chroma() / 2 * Math.max(-1, Math.min(1, Math.min(place - 3, 9 - place)))));
    }
}
