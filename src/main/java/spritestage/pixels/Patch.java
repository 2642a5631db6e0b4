package spritestage.pixels;

/**
 * What one frame of an animation draws on the picture that the frames before it left.
 *
 * @param blends whether it is drawn over that picture, and does not replace its area
 */
public record Patch(Rect area, boolean blends, Disposal disposal, int delayMs) {
    /** What becomes of the area once the frame has been shown. */
    public enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }
}
