package spritestage.scene.stage;

import spritestage.sheet.Point;

/**
 * Where a view looks.
 *
 * @param centre a place on the ground, in metres
 * @param scale the device pixels in a metre
 */
public record Framing(Point centre, double scale) {
    /** The least share of the picture's height that the sprite takes, unless the cast needs more room. */
    static final double SUBJECT_SHARE = 0.24;

    /** How far the sprite may stray from the middle before the camera follows, as a share of the picture's height. */
    static final double SLACK = 0.15;

    /** Looks at {@code home} until the sprite is more than {@code slack} metres from it, and then follows at that distance. */
    static Framing following(Point home, Point sprite, double slack, double scale) {
        Point strayed = sprite.minus(home);
        double away = strayed.length();
        return new Framing(away > slack ? home.plus(strayed.times(1 - slack / away)) : home, scale);
    }
}
