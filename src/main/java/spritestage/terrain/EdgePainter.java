package spritestage.terrain;

import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/** Draws the tiles in which one terrain ends over another, lit from above. */
final class EdgePainter {
    private final Pixels upper;
    private final Pixels lower;
    private final Edge.Rim rim;
    private final EdgeMask masks;

    EdgePainter(Pixels upper, Pixels lower, SetKind kind, Edge edge) {
        this.upper = upper;
        this.lower = lower;
        this.rim = edge.rim();
        this.masks = new EdgeMask(kind, upper, edge);
    }

    Pixels tile(int mask) {
        Progress.stopIfCancelled();
        Pixels covered = masks.of(mask);
        return Pixels.paint(
                upper.width(), upper.height(), (x, y) -> colour(covered, x + masks.margin, y + masks.margin));
    }

    /** The colour of a pixel of a mask, which may be that of a whole map. */
    int colour(Pixels covered, int x, int y) {
        boolean inside = covered.at(x, y) != 0;
        int column = Math.floorMod(x - masks.margin, upper.width());
        int row = Math.floorMod(y - masks.margin, upper.height());
        int colour = inside ? Argb.over(upper.at(column, row), lower.at(column, row)) : lower.at(column, row);
        if (rim == Edge.Rim.NONE) {
            return colour;
        }
        // Each is whether the other terrain lies that way.
        boolean above = covered.at(x, y - 1) != covered.at(x, y);
        boolean below = covered.at(x, y + 1) != covered.at(x, y);
        boolean beside = covered.at(x - 1, y) != covered.at(x, y) || covered.at(x + 1, y) != covered.at(x, y);
        boolean high = inside == (rim == Edge.Rim.RAISED);
        if (high) {
            return below
                    ? shaded(colour, 0.62)
                    : beside ? shaded(colour, 0.8) : above ? lit(colour, rim == Edge.Rim.RAISED ? 0.16 : 0) : colour;
        }
        for (int up = 1; up <= masks.margin; up++) {
            if (covered.at(x, y - up) != covered.at(x, y)) {
                return shaded(colour, 0.72);
            }
        }
        return !beside && !below ? colour : rim == Edge.Rim.SUNKEN ? lit(colour, 0.35) : shaded(colour, 0.86);
    }

    /** Shadows lose more red than blue, as a pixel artist's do. */
    private static int shaded(int colour, double light) {
        return Argb.of(
                Argb.alpha(colour),
                (int) (Argb.red(colour) * (1.1 * light - 0.1)),
                (int) (Argb.green(colour) * light),
                (int) (Argb.blue(colour) * (0.7 * light + 0.3)));
    }

    private static int lit(int colour, double share) {
        return colour == 0 ? 0 : Argb.over(Argb.withAlpha(0xfffbe0, share), colour);
    }
}
