package spritestage.pixelate;

import java.util.stream.IntStream;
import spritestage.pixels.Argb;

/** Björn Ottosson's colour space, in which distance is close to how different two colours look. */
final class Oklab {
    /** Stray light, as on any screen. Without it, noise among near-blacks would count as distinct colours. */
    private static final double FLARE = 0.01;

    private static final double[] LINEAR = IntStream.range(0, 256)
            .mapToDouble(level -> level / 255.0)
            .map(value -> FLARE + (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4)))
            .toArray();

    private Oklab() {}

    /** Lightness, the two axes of hue, and alpha, each on a scale of about 1. */
    static double[] of(int colour) {
        double red = LINEAR[Argb.red(colour)];
        double green = LINEAR[Argb.green(colour)];
        double blue = LINEAR[Argb.blue(colour)];
        double l = StrictMath.cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue);
        double m = StrictMath.cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue);
        double s = StrictMath.cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue);
        return new double[] {
            0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s,
            Argb.alpha(colour) / 255.0
        };
    }
}
