package spritestage.pixels;

import java.nio.IntBuffer;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;

/** Normals as the colours of a map. */
public final class Normals {
    /** Straight at the viewer. */
    public static final int FLAT = 0xff8080ff;

    private static final int MOST_SAMPLES = 1 << 16;

    private Normals() {}

    /** A normal of unit length that leans this far, and never away from the viewer. */
    public static int encoded(double right, double up) {
        DoubleToIntFunction channel = part -> (int) Math.round(127.5 + 127.5 * part);
        return Argb.of(
                0xff,
                channel.applyAsInt(right),
                channel.applyAsInt(up),
                channel.applyAsInt(Math.sqrt(Math.max(0, 1 - right * right - up * up))));
    }

    /** One channel, from -1 to 1. */
    public static double decoded(int channel) {
        return channel / 127.5 - 1;
    }

    /** Whether nearly all of a picture's colours are vectors that face the viewer. Black counts as a background. */
    public static boolean areIn(Pixels picture) {
        IntBuffer colours = picture.buffer();
        int drawn = 0;
        int fitting = 0;
        for (int i = 0; i < colours.limit(); i += colours.limit() / MOST_SAMPLES | 1) {
            int colour = colours.get(i);
            if ((colour & 0xffffff) != 0) {
                double towards = decoded(Argb.blue(colour));
                double aside = Math.hypot(decoded(Argb.red(colour)), decoded(Argb.green(colour)));
                drawn++;
                fitting += towards > -0.1 && aside < 1.25 && Math.hypot(aside, towards) > 0.6 ? 1 : 0;
            }
        }
        return fitting >= 0.8 * drawn;
    }

    /** How much more green a map has along the top of its silhouette than along the bottom, from -1 to 1. */
    public static double greenAtTheTop(Pixels map) {
        return IntStream.range(0, map.width())
                        .mapToObj(x -> map.visibleBounds(new Rect(x, 0, 1, map.height())))
                        .filter(column -> !column.isEmpty())
                        .mapToInt(column -> Argb.green(map.at(column.x(), column.y()))
                                - Argb.green(map.at(column.x(), column.bottom() - 1)))
                        .average()
                        .orElse(0)
                / 255;
    }
}
