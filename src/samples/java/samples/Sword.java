package samples;

import java.util.function.DoubleUnaryOperator;

/** The sword in the hero's fist, and the smear that it leaves. Angles are degrees, clockwise from pointing right. */
final class Sword {
    private static final int FIST_TO_TIP = 13;

    private Sword() {}

    /** Returns a layer with the sword at a multiple of 45 degrees, and the middle of the fist at x and y. */
    static Picture held(int x, int y, int angle) {
        // With the fist at the centre of a square, quarter turns leave it in place.
        Picture square = Picture.blank(2 * FIST_TO_TIP, 2 * FIST_TO_TIP);
        Picture sword = angle % 90 == 0
                ? square.with(HeroArt.SWORD.get(0), FIST_TO_TIP - 3, FIST_TO_TIP - 11)
                : square.with(HeroArt.SWORD.get(1), FIST_TO_TIP - 3, FIST_TO_TIP - 10);
        for (int turns = Math.floorMod(angle + 90, 360) / 90; turns > 0; turns--) {
            sword = sword.turnedClockwise();
        }
        return Hero.CANVAS.with(sword, x - FIST_TO_TIP, y - FIST_TO_TIP);
    }

    /** Returns a layer with a crescent around x and y that starts as a sliver and is thickest just behind the blade. */
    static Picture smear(int x, int y, double radius, double thickness, int from, int to) {
        return arc(x, y, radius, from, to, along -> 1 + (thickness - 1) * along * Math.sqrt(along));
    }

    /** Returns a layer with what is left of a smear one frame later: thin, and pointed at both ends. */
    static Picture wisp(int x, int y, double radius, int from, int to) {
        return arc(x, y, radius, from, to, along -> 1 + 8 * along * (1 - along));
    }

    private static Picture arc(int x, int y, double radius, int from, int to, DoubleUnaryOperator widthAlong) {
        return new Picture(Hero.SIZE, Hero.SIZE, (column, row) -> {
            double dx = column + 0.5 - x;
            double dy = row + 0.5 - y;
            // StrictMath, so that no pixel differs between machines.
            double angle = Math.toDegrees(StrictMath.atan2(dy, dx));
            double swept = (Integer.signum(to - from) * (angle - from) + 720) % 360;
            double progress = swept / Math.abs(to - from);
            double depth = radius - Math.sqrt(dx * dx + dy * dy);
            double width = widthAlong.applyAsDouble(progress);
            if (progress > 1 || depth < 0 || depth > width) {
                return Picture.CLEAR;
            }
            // The blue rim keeps the white core visible on a light background.
            if (depth < 1 || (width > 4 && depth > width - 1.2)) {
                return HeroArt.PALETTE.colour('y');
            }
            return HeroArt.PALETTE.colour(width > 3 && depth < width * 0.6 ? 'W' : 'x');
        });
    }
}
