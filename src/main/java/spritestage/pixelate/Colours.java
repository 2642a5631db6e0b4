package spritestage.pixelate;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Arithmetic on packed colours. */
final class Colours {
    static final int LUMA = 0;
    static final int BLUE_CHROMA = 1;
    static final int RED_CHROMA = 2;
    static final int ALPHA = 3;
    /** The chroma of a colour such as magenta, which is seldom part of a subject. */
    static final int PURE_CHROMA = 200;

    private Colours() {}

    /** The largest difference in red, green or blue. */
    static int difference(int a, int b) {
        return Math.max(
                Math.abs(Argb.red(a) - Argb.red(b)),
                Math.max(Math.abs(Argb.green(a) - Argb.green(b)), Math.abs(Argb.blue(a) - Argb.blue(b))));
    }

    /** The sum of red, green and blue. */
    static int brightness(int colour) {
        return Argb.red(colour) + Argb.green(colour) + Argb.blue(colour);
    }

    /** How vivid a colour is, from 0 for a grey to 255. */
    static int chroma(int colour) {
        int red = Argb.red(colour);
        int green = Argb.green(colour);
        int blue = Argb.blue(colour);
        return Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
    }

    /** The opaque colour that lies this share of the way from one to another. */
    static int blend(int from, int to, double share) {
        return rounded(
                0xff,
                Argb.red(from) + share * (Argb.red(to) - Argb.red(from)),
                Argb.green(from) + share * (Argb.green(to) - Argb.green(from)),
                Argb.blue(from) + share * (Argb.blue(to) - Argb.blue(from)));
    }

    /** The median of each channel of the first colours of an array. */
    static int median(int[] colours, int count) {
        int[] values = new int[count];
        int median = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            for (int i = 0; i < count; i++) {
                values[i] = colours[i] >>> shift & 0xff;
            }
            Arrays.sort(values);
            median |= values[count / 2] << shift;
        }
        return median;
    }

    /** Luma, blue chroma, red chroma or alpha, as JPEG has the first three, premultiplied so that blurs are linear. */
    static double channel(int colour, int channel) {
        double luma = 0.299 * Argb.red(colour) + 0.587 * Argb.green(colour) + 0.114 * Argb.blue(colour);
        double value = switch (channel) {
            case LUMA -> luma;
            case BLUE_CHROMA -> 0.564 * (Argb.blue(colour) - luma);
            case RED_CHROMA -> 0.713 * (Argb.red(colour) - luma);
            default -> 0xff;
        };
        return value * Argb.alpha(colour) * (1.0 / 0xff);
    }

    /** The inverse of {@link #channel}. */
    static int ofChannels(double luma, double blueChroma, double redChroma, double alpha) {
        double gain = 0xff / Math.max(1, alpha);
        double red = luma + redChroma / 0.713;
        double blue = luma + blueChroma / 0.564;
        return rounded(alpha, gain * red, gain * (luma - 0.299 * red - 0.114 * blue) / 0.587, gain * blue);
    }

    static int rounded(double alpha, double red, double green, double blue) {
        return Argb.of(level(alpha), level(red), level(green), level(blue));
    }

    /** How many visible colours there are, counted no further than the limit. */
    static int count(Pixels art, int limit) {
        Set<Integer> seen = new HashSet<>();
        IntBuffer all = art.buffer();
        int last = 0;
        while (all.hasRemaining() && seen.size() < limit) {
            int colour = all.get();
            if (colour != last && colour != 0) {
                seen.add(colour);
                last = colour;
            }
        }
        return seen.size();
    }

    private static int level(double value) {
        return Math.max(0, Math.min(0xff, (int) (value + 0.5)));
    }
}
