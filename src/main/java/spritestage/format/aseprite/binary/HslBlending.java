package spritestage.format.aseprite.binary;

import java.util.Arrays;
import spritestage.pixels.Argb;

/** The four blend modes that trade hue, saturation and luminosity. Colours are red, green and blue from 0 to 1. */
final class HslBlending {
    private HslBlending() {}

    /** The mixed colour, with no alpha. With {@code early}, it is the colour that Aseprite showed before 1.3.5. */
    static int mix(BlendMode mode, int belowArgb, int aboveArgb, boolean early) {
        double[] below = channels(belowArgb);
        double[] above = channels(aboveArgb);
        double[] mixed = switch (mode) {
            case HUE -> withLuminosity(withSaturation(above, saturation(below), early), luminosity(below));
            case SATURATION -> withLuminosity(withSaturation(below, saturation(above), early), luminosity(below));
            case COLOUR -> withLuminosity(above, luminosity(below));
            default -> withLuminosity(below, luminosity(above));
        };
        return Argb.of(0, (int) (255 * mixed[0]), (int) (255 * mixed[1]), (int) (255 * mixed[2]));
    }

    private static double[] channels(int argb) {
        return new double[] {Argb.red(argb) / 255.0, Argb.green(argb) / 255.0, Argb.blue(argb) / 255.0};
    }

    private static double luminosity(double[] colour) {
        return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
    }

    private static double saturation(double[] colour) {
        return most(colour) - least(colour);
    }

    private static double[] withLuminosity(double[] colour, double wanted) {
        double shift = wanted - luminosity(colour);
        double[] moved = {colour[0] + shift, colour[1] + shift, colour[2] + shift};
        double middle = luminosity(moved);
        double low = least(moved);
        double high = most(moved);
        if (low < 0) {
            Arrays.setAll(moved, i -> middle + (moved[i] - middle) * middle / (middle - low));
        }
        if (high > 1) {
            Arrays.setAll(moved, i -> middle + (moved[i] - middle) * (1 - middle) / (high - middle));
        }
        return moved;
    }

    private static double[] withSaturation(double[] colour, double wanted, boolean early) {
        if (early) {
            return withEarlySaturation(colour, wanted);
        }
        double range = saturation(colour);
        return Arrays.stream(colour)
                .map(channel -> range > 0 ? (channel - least(colour)) * wanted / range : 0)
                .toArray();
    }

    /** Where channels tie, early Aseprite gave one of them two ranks and left another as it was. */
    private static double[] withEarlySaturation(double[] colour, double wanted) {
        double[] result = colour.clone();
        int low = colour[0] < Math.min(colour[1], colour[2]) ? 0 : colour[1] < colour[2] ? 1 : 2;
        int high = colour[0] > Math.max(colour[1], colour[2]) ? 0 : colour[1] > colour[2] ? 1 : 2;
        int middle = 1;
        if (colour[0] > colour[1] && colour[1] <= colour[2]) {
            middle = colour[0] > colour[2] ? 2 : 0;
        } else if (colour[0] <= colour[1] && colour[1] > colour[2]) {
            middle = colour[2] > colour[0] ? 2 : 0;
        }
        double range = colour[high] - colour[low];
        result[middle] = range > 0 ? (colour[middle] - colour[low]) * wanted / range : 0;
        result[high] = range > 0 ? wanted : 0;
        result[low] = 0;
        return result;
    }

    private static double least(double[] colour) {
        return Math.min(colour[0], Math.min(colour[1], colour[2]));
    }

    private static double most(double[] colour) {
        return Math.max(colour[0], Math.max(colour[1], colour[2]));
    }
}
