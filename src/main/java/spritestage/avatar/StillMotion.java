package spritestage.avatar;

import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Silhouette;

/** The movement that is made up for art which has none. Neither kind makes a picture wider or taller. */
public enum StillMotion {
    /** It dips at each stride, and lifts one foot and then the other. */
    WADDLE,
    /** It dips at each stride. */
    BOB,
    NONE;

    /** The legs are this share of a character's height. */
    private static final int LEGS_PER_HEIGHT = 5;
    /** Art of this height or more moves by two pixels. */
    private static final int TALL = 40;

    /** The picture for a column of the standard layout: a stride, standing, or the other stride. */
    Pixels step(Pixels art, int column) {
        int hips = art.height() - Math.max(2, art.height() / LEGS_PER_HEIGHT);
        if (column == 1 || this == NONE || hips < 2) {
            return art;
        }
        Pixels dipped = Pixels.paint(art.width(), art.height(), (x, y) -> art.at(x, y < hips ? y - 1 : y));
        if (this == BOB || art.isOpaque()) {
            return dipped;
        }
        int lift = art.height() >= TALL ? 2 : 1;
        double between = Silhouette.feet(Art.of(art)).map(Point::x).orElse(art.width() / 2.0);
        return Pixels.paint(art.width(), art.height(), (x, y) -> {
            boolean lifted = y >= hips && (column == 0 ? x + 0.5 < between : x + 0.5 > between);
            return dipped.at(x, lifted ? y + lift : y);
        });
    }
}
