package spritestage.pixelate;

import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Roughly where the subject is, so that the search for its pixels spends nothing on the backdrop. */
final class SubjectBounds {
    private static final int MOST_SAMPLES_ACROSS = 512;

    private SubjectBounds() {}

    /** The box around whatever stands out from the backdrop by more than single specks, or else the whole picture. */
    static Rect of(Pixels picture, BackdropTones tones, int tolerance) {
        if (tones.kind() == Findings.BackdropKind.NONE) {
            return picture.bounds();
        }
        int step = Math.max(1, Math.min(picture.width(), picture.height()) / MOST_SAMPLES_ACROSS);
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < picture.height() - 1; y += step) {
            Progress.stopIfCancelled();
            for (int x = 0; x < picture.width() - 1; x += step) {
                if (tones.distance(picture.at(x, y)) > tolerance
                        && tones.distance(picture.at(x + 1, y)) > tolerance
                        && tones.distance(picture.at(x, y + 1)) > tolerance
                        && tones.distance(picture.at(x + 1, y + 1)) > tolerance) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 2);
                    bottom = y + 2;
                }
            }
        }
        return right == 0 ? picture.bounds() : new Rect(left, top, right - left, bottom - top);
    }
}
