package spritestage.pixelate;

import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Tells pixel art that is one to one already from pictures that are smooth, noisy or enlarged. */
final class FinishedArt {
    /** A subject no larger than this is a sprite's size, however it was drawn. */
    private static final int SPRITE_SIDE = 32;

    private static final int SHARP_STEP = 24;
    private static final int MOST_ROWS = 256;
    private static final int MOST_COLOURS = 4096;

    private FinishedArt() {}

    /** Finished art uses each of its colours many times, and has hard steps with single pixels between them. */
    static boolean seemsSo(Pixels picture, Rect subject) {
        int side = Math.max(subject.width(), subject.height());
        if (side <= SPRITE_SIDE) {
            return true;
        }
        int most = (int) Math.min(MOST_COLOURS, Math.max(Recipe.MAX_COLOURS, subject.area() / 40));
        int colours = Colours.count(picture, most + 1);
        if (colours > most) {
            return false;
        }
        long visible = 0;
        long steps = 0;
        long details = 0;
        int backdrop = picture.at(0, 0);
        for (int y = subject.y(); y < subject.bottom(); y += subject.height() / MOST_ROWS + 1) {
            for (int x = subject.x(); x < subject.right(); x++) {
                int colour = picture.at(x, y);
                int before = Argb.distance(colour, picture.at(x - 1, y));
                int after = Argb.distance(colour, picture.at(x + 1, y));
                visible += colour == backdrop ? 0 : 1;
                steps += before >= SHARP_STEP ? 1 : 0;
                // A pixel that only smooths an edge lies between its neighbours, and a detail does not.
                details += before + after - Argb.distance(picture.at(x - 1, y), picture.at(x + 1, y)) >= SHARP_STEP
                        ? 1
                        : 0;
            }
        }
        return side <= 4 * SPRITE_SIDE && colours <= Recipe.MAX_COLOURS
                || details * 20 > steps && details * 100 > visible;
    }
}
