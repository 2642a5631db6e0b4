package spritestage.pixelate;

import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Tells pixel art that is one to one already from pictures that are smooth, noisy or enlarged. */
final class FinishedArt {
    /** A subject no larger than this is a sprite's size, however it was drawn. */
    private static final int SPRITE_SIDE = 128;
    /** Smoothing and noise always make more colours than this. */
    private static final int FEW_COLOURS = 64;

    private static final int SHARP_STEP = 24;
    private static final int MOST_ROWS = 256;
    private static final int MOST_COLOURS = 4096;

    private FinishedArt() {}

    static boolean hasFewColours(Pixels picture) {
        return Colours.count(picture, FEW_COLOURS + 1) <= FEW_COLOURS;
    }

    /** Finished art uses each of its colours many times, and has hard steps with single pixels between them. */
    static boolean seemsSo(Pixels picture, Rect subject) {
        int side = Math.max(subject.width(), subject.height());
        int most = (int) Math.min(MOST_COLOURS, Math.max(Recipe.MAX_COLOURS, subject.area() / 40));
        int colours = Colours.count(picture, most + 1);
        if (colours > most) {
            return false;
        }
        if (colours <= FEW_COLOURS || (side <= SPRITE_SIDE && colours <= Recipe.MAX_COLOURS)) {
            return true;
        }
        long visible = 0;
        long repeats = 0;
        long details = 0;
        int backdrop = picture.at(0, 0);
        for (int y = subject.y(); y < subject.bottom(); y += subject.height() / MOST_ROWS + 1) {
            for (int x = subject.x(); x < subject.right(); x++) {
                int colour = picture.at(x, y);
                if (colour != backdrop) {
                    int before = picture.at(x - 1, y);
                    int after = picture.at(x + 1, y);
                    visible++;
                    repeats += colour == before ? 1 : 0;
                    // A pixel that only smooths an edge lies between its neighbours, and a detail does not.
                    int detour =
                            Argb.distance(before, colour) + Argb.distance(colour, after) - Argb.distance(before, after);
                    details += detour >= SHARP_STEP ? 1 : 0;
                }
            }
        }
        return repeats * 8 > visible && details * (colours <= Recipe.MAX_COLOURS ? 100 : 12) > visible;
    }
}
