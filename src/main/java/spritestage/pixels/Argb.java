package spritestage.pixels;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The channels of a colour packed as {@code 0xAARRGGBB}. */
public final class Argb {
    private static final Pattern HEX = Pattern.compile("#?([0-9a-fA-F]{6})");

    private Argb() {}

    public static int of(int alpha, int red, int green, int blue) {
        return alpha << 24 | red << 16 | green << 8 | blue;
    }

    public static int alpha(int colour) {
        return colour >>> 24;
    }

    public static int red(int colour) {
        return colour >> 16 & 0xff;
    }

    public static int green(int colour) {
        return colour >> 8 & 0xff;
    }

    public static int blue(int colour) {
        return colour & 0xff;
    }

    /** The colour with an alpha from 0 to 1. */
    public static int withAlpha(int colour, double alpha) {
        return (int) Math.round(alpha * 0xff) << 24 | (colour & 0xffffff);
    }

    /** Darker or lighter by a factor, with the same alpha. */
    public static int scaled(int colour, double factor) {
        IntUnaryOperator scale = channel -> (int) Math.min(0xff, Math.round(channel * factor));
        return of(
                alpha(colour),
                scale.applyAsInt(red(colour)),
                scale.applyAsInt(green(colour)),
                scale.applyAsInt(blue(colour)));
    }

    /** The colour as {@code #rrggbb}. */
    public static String hex(int colour) {
        return String.format(Locale.ROOT, "#%06x", colour & 0xffffff);
    }

    /** The opaque colour that {@code #rrggbb} stands for. */
    public static OptionalInt parse(String text) {
        Matcher hex = HEX.matcher(text.strip());
        return hex.matches() ? OptionalInt.of(0xff000000 | Integer.parseInt(hex.group(1), 16)) : OptionalInt.empty();
    }

    /** One straight-alpha colour drawn over another. */
    public static int over(int top, int bottom) {
        int above = alpha(top) * 255;
        int below = alpha(bottom) * (255 - alpha(top));
        if (above == 0 || below == 0) {
            return above == 0 ? bottom : top;
        }
        int sum = above + below;
        IntBinaryOperator mix = (upper, lower) -> (upper * above + lower * below + sum / 2) / sum;
        return of(
                (sum + 127) / 255,
                mix.applyAsInt(red(top), red(bottom)),
                mix.applyAsInt(green(top), green(bottom)),
                mix.applyAsInt(blue(top), blue(bottom)));
    }

    /** The sum of the four channels' differences. */
    public static int distance(int a, int b) {
        return Math.abs(red(a) - red(b))
                + Math.abs(green(a) - green(b))
                + Math.abs(blue(a) - blue(b))
                + Math.abs(alpha(a) - alpha(b));
    }

    /** The straight colour of one that was multiplied by its alpha. */
    public static int unpremultiplied(int colour) {
        int alpha = alpha(colour);
        IntUnaryOperator straight = channel -> Math.min(255, (channel * 255 + alpha / 2) / alpha);
        return alpha == 0
                ? 0
                : of(
                        alpha,
                        straight.applyAsInt(red(colour)),
                        straight.applyAsInt(green(colour)),
                        straight.applyAsInt(blue(colour)));
    }

    /** Between ARGB and the bytes R, G, B, A as a little-endian number, either way. Those are copied in bulk far faster than big-endian ones. */
    public static int withRedAndBlueSwapped(int colour) {
        return (colour & 0xff00ff00) | (colour << 16 & 0xff0000) | (colour >> 16 & 0xff);
    }
}
