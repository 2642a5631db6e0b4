package spritestage.testing;

import spritestage.pixels.Maps;
import spritestage.pixels.Normals;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;

/** A grey ball with the normal map of a true sphere, and a spot that glows, left of its middle and above it. */
public final class Ball {
    public static final int SIDE = 24;
    public static final int GREY = 0xff909090;
    public static final int GLOW = 0xff00e000;
    public static final Rect SPOT = new Rect(7, 8, 2, 2);

    public static final Pixels COLOURS =
            Pixels.paint(SIDE, SIDE, (x, y) -> Math.hypot(across(x), across(y)) < 1 ? GREY : 0);

    /** Green points up. */
    public static final Pixels NORMALS =
            Pixels.paint(SIDE, SIDE, (x, y) -> COLOURS.at(x, y) == 0 ? 0 : Normals.encoded(across(x), -across(y)));

    public static final Pixels EMISSIVE =
            Pixels.paint(SIDE, SIDE, (x, y) -> SPOT.contains(new Rect(x, y, 1, 1)) ? GLOW : 0);
    public static final Art ART = Art.of(COLOURS, new Maps(NORMALS, null));
    public static final Art GLOWING = Art.of(COLOURS, new Maps(NORMALS, EMISSIVE));

    public enum Side {
        LEFT,
        RIGHT,
        ABOVE,
        BELOW
    }

    private Ball() {}

    /** How much brighter a ball's rim is on this side than on the other. All else in the picture is clear. */
    public static double lead(Pixels picture, Side side) {
        Pixels ball = Art.of(picture).pixels();
        Pixels turned = switch (side) {
            case LEFT -> ball;
            case RIGHT -> ball.mirrored();
            case ABOVE -> ball.turnedCounterClockwise();
            case BELOW -> ball.turnedClockwise();
        };
        Rect rim = new Rect(0, 0, turned.width() / 5, turned.height());
        return Fixtures.brightness(turned.crop(rim))
                / Fixtures.brightness(turned.mirrored().crop(rim));
    }

    /** The ball alone, out of an engine's picture in which it stands on this point. */
    public static Pixels standingAt(Pixels picture, int x, int y) {
        return Pixels.paint(
                SIDE,
                SIDE,
                (across, down) ->
                        COLOURS.at(across, down) == 0 ? 0 : picture.at(x - SIDE / 2 + across, y - SIDE + down));
    }

    /** Where a lamp hangs on one side of a ball that stands on this point. */
    public static Point lampOn(Side side, int x, int y) {
        Point away = switch (side) {
            case LEFT -> new Point(-1, 0);
            case RIGHT -> new Point(1, 0);
            case ABOVE -> new Point(0, -1);
            case BELOW -> new Point(0, 1);
        };
        return new Point(x, y - SIDE / 2.0).plus(away.times(2 * SIDE));
    }

    private static double across(int texel) {
        return (2.0 * texel + 1) / SIDE - 1;
    }
}
