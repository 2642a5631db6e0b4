package spritestage.format.packed;

import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;

/**
 * Where a packer put one frame.
 *
 * @param stored the rectangle as it lies in the image, turned or not
 * @param placed where the upright pixels go on the untrimmed canvas, and that canvas's size
 */
public record Region(String name, Rect stored, Turn turn, Placement placed) {
    /** How the packer turned the frame to store it. */
    public enum Turn {
        NONE,
        CLOCKWISE,
        COUNTER_CLOCKWISE,
        HALF
    }

    /** The top left corner of the trimmed pixels on a canvas of this size. */
    public record Placement(int x, int y, int canvasWidth, int canvasHeight) {}

    /** The stored rectangle of a frame whose size is given upright. */
    public static Rect storedFor(Rect upright, Turn turn) {
        return turn == Turn.CLOCKWISE || turn == Turn.COUNTER_CLOCKWISE
                ? new Rect(upright.x(), upright.y(), /* width= */ upright.height(), /* height= */ upright.width())
                : upright;
    }

    Art cutFrom(Pixels image) {
        Pixels upright = switch (turn) {
            case NONE -> image;
            case CLOCKWISE -> image.crop(stored).turnedCounterClockwise();
            case COUNTER_CLOCKWISE -> image.crop(stored).turnedClockwise();
            case HALF -> image.crop(stored).turnedClockwise().turnedClockwise();
        };
        // A blank frame may be written as 0×0, and is still a step.
        return Art.cut(
                upright,
                turn == Turn.NONE ? stored : upright.bounds(),
                placed.x,
                placed.y,
                Math.max(1, placed.canvasWidth),
                Math.max(1, placed.canvasHeight));
    }

    /** Equal for the regions that a packer merged, which then share their pixels. */
    Region unnamed() {
        return new Region("", stored, turn, placed);
    }
}
