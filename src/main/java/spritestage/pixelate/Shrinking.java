package spritestage.pixelate;

import java.util.Arrays;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Makes art smaller with only the colours that it has, and keeps its outline, its small details and its thin parts. */
public final class Shrinking {
    /** The share of a new pixel that a thin part must cover to be kept. */
    private static final double THIN = 0.15;
    /** How much more a colour counts when it is as unlike its surroundings as black is to white. */
    private static final double DETAIL = 4;
    /** How much more a pixel of the old silhouette's edge counts on the new one's. */
    private static final double OUTLINE = 4;

    private static final int MOST_SHADES = 24;
    private static final int SAME_SHADE = 24;

    private final Pixels art;
    private final int width;
    private final int height;
    private final double scaleX;
    private final double scaleY;
    private final double[] cover;
    private final int[] means;
    private final boolean[] shown;

    @FunctionalInterface
    private interface Visitor {
        void visit(int x, int y, int colour, double share);
    }

    private Shrinking(Pixels art, int width, int height) {
        this.art = art;
        this.width = width;
        this.height = height;
        scaleX = (double) art.width() / width;
        scaleY = (double) art.height() / height;
        cover = new double[width * height];
        means = new int[cover.length];
        shown = new boolean[cover.length];
    }

    /** Art with anything visible in it still has something visible at any size above nothing. */
    public static Pixels to(Pixels art, int width, int height) {
        if (width == art.width() && height == art.height()) {
            return art;
        }
        Shrinking shrinking = new Shrinking(art, width, height);
        shrinking.measure();
        shrinking.chooseSilhouette();
        return Pixels.paint(width, height, shrinking::colourAt);
    }

    private void measure() {
        for (int i = 0; i < cover.length; i++) {
            Progress.stopIfCancelled();
            double[] sum = new double[4];
            visit(i % width, i / width, (x, y, colour, share) -> {
                sum[0] += share;
                sum[1] += share * Argb.red(colour);
                sum[2] += share * Argb.green(colour);
                sum[3] += share * Argb.blue(colour);
            });
            cover[i] = sum[0];
            means[i] = sum[0] == 0 ? 0 : Colours.rounded(0xff, sum[1] / sum[0], sum[2] / sum[0], sum[3] / sum[0]);
        }
    }

    private void chooseSilhouette() {
        double fullest = Arrays.stream(cover).max().orElse(0);
        for (int i = 0; i < cover.length; i++) {
            int x = i % width;
            int y = i / width;
            shown[i] = cover[i] > 0
                    && (cover[i] >= Math.min(0.499, fullest) || isThinPart(x, y, 1, 0) || isThinPart(x, y, 0, 1));
        }
    }

    /** Whether this pixel holds most of a part that is too thin to fill half of any pixel across this direction. */
    private boolean isThinPart(int x, int y, int dx, int dy) {
        double here = coverAt(x, y);
        double before = coverAt(x - dx, y - dy);
        double after = coverAt(x + dx, y + dy);
        // The pixels along the flat side of a body rise and fall a little too, but the body lies beside them.
        boolean besideBody = Math.max(coverAt(x - dy, y - dx), coverAt(x + dy, y + dx)) > 0.9;
        return here > before && here >= after && here + Math.max(before, after) >= THIN && !besideBody;
    }

    /** The commonest colour of the shade with the most votes. */
    private int colourAt(int column, int row) {
        if (!isShown(column, row)) {
            return 0;
        }
        boolean onEdge = !isShown(column - 1, row)
                || !isShown(column + 1, row)
                || !isShown(column, row - 1)
                || !isShown(column, row + 1);
        int around = meanAround(column, row);
        int[] shades = new int[MOST_SHADES];
        double[] votes = new double[MOST_SHADES];
        Visitor vote = (x, y, colour, share) -> {
            double weight = share * Argb.alpha(colour) * (1 + DETAIL * Colours.difference(colour, around) / 0xff);
            int shade = placeOf(colour, shades);
            votes[shade] += onEdge && isOnOldEdge(x, y)
                    ? weight * Math.max(1, OUTLINE * (Math.min(scaleX, scaleY) - 1))
                    : weight;
        };
        visit(column, row, vote);
        int best = 0;
        double most = 0;
        for (int i = 0; i < MOST_SHADES && shades[i] != 0; i++) {
            double support = votes[i];
            for (int j = 0; j < MOST_SHADES && shades[j] != 0; j++) {
                support += votes[j]
                        * Math.max(0, 1 - (double) Colours.difference(shades[i], shades[j]) / (2 * SAME_SHADE));
            }
            if (support > most) {
                most = support;
                best = shades[i];
            }
        }
        return best;
    }

    /** The place of a colour in a list that ends at the first zero. It is added, or once the list is full, matched. */
    private static int placeOf(int colour, int[] shades) {
        int nearest = 0;
        for (int i = 0; i < shades.length; i++) {
            if (shades[i] == colour || shades[i] == 0) {
                shades[i] = colour;
                return i;
            }
            nearest = Argb.distance(colour, shades[i]) < Argb.distance(colour, shades[nearest]) ? i : nearest;
        }
        return nearest;
    }

    private int meanAround(int column, int row) {
        int mean = 0;
        int count = 0;
        for (int y = row - 1; y <= row + 1; y++) {
            for (int x = column - 1; x <= column + 1; x++) {
                if (isShown(x, y)) {
                    count++;
                    mean = Colours.blend(mean, means[y * width + x], 1.0 / count);
                }
            }
        }
        return mean;
    }

    private boolean isOnOldEdge(int x, int y) {
        return art.at(x - 1, y) == 0 || art.at(x + 1, y) == 0 || art.at(x, y - 1) == 0 || art.at(x, y + 1) == 0;
    }

    /** Visits each visible old pixel under a new one, with the share of the new one that it covers. */
    private void visit(int column, int row, Visitor visitor) {
        double left = column * scaleX;
        double top = row * scaleY;
        for (int y = (int) top; y < top + scaleY; y++) {
            double tall = (Math.min(y + 1, top + scaleY) - Math.max(y, top)) / scaleY;
            for (int x = (int) left; x < left + scaleX; x++) {
                double share = tall * (Math.min(x + 1, left + scaleX) - Math.max(x, left)) / scaleX;
                if (art.at(x, y) != 0 && share > 1e-12) {
                    visitor.visit(x, y, art.at(x, y), share);
                }
            }
        }
    }

    private double coverAt(int x, int y) {
        return isInside(x, y) ? cover[y * width + x] : 0;
    }

    private boolean isShown(int x, int y) {
        return isInside(x, y) && shown[y * width + x];
    }

    private boolean isInside(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }
}
