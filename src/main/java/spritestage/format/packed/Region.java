package spritestage.format.packed;

import org.jspecify.annotations.Nullable;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;

/**
 * Where a packer put one frame.
 *
 * @param stored the rectangle as it lies in the image, turned or not
 * @param placed where the upright pixels go on the untrimmed canvas, and that canvas's size
 * @param mask the part of the rectangle that is this frame's, if not all of it is
 */
public record Region(
        String name,
        Rect stored,
        Turn turn,
        Placement placed,
        Flip flip,
        @Nullable Mask mask) {
    /** How the packer turned the frame to store it. */
    public enum Turn {
        NONE,
        CLOCKWISE,
        COUNTER_CLOCKWISE,
        HALF
    }

    /** The axes along which the upright pixels are mirrored before they are placed. */
    public record Flip(boolean x, boolean y) {
        public static final Flip NONE = new Flip(false, false);

        Pixels apply(Pixels pixels) {
            return equals(NONE)
                    ? pixels
                    : Pixels.paint(
                            pixels.width(),
                            pixels.height(),
                            (column, row) -> pixels.at(
                                    x ? pixels.width() - 1 - column : column, y ? pixels.height() - 1 - row : row));
        }
    }

    /** The top left corner of the trimmed pixels on a canvas of this size. */
    public record Placement(int x, int y, int canvasWidth, int canvasHeight) {}

    public Region(String name, Rect stored, Turn turn, Placement placed) {
        this(name, stored, turn, placed, Flip.NONE, null);
    }

    /** A frame that is neither turned nor trimmed. */
    public static Region plain(String name, Rect area) {
        return new Region(name, area, Turn.NONE, new Placement(0, 0, area.width(), area.height()));
    }

    /** The stored rectangle of a frame whose size is given upright. */
    public static Rect storedFor(Rect upright, Turn turn) {
        return turn == Turn.CLOCKWISE || turn == Turn.COUNTER_CLOCKWISE
                ? new Rect(upright.x(), upright.y(), /* width= */ upright.height(), /* height= */ upright.width())
                : upright;
    }

    public Region named(String newName) {
        return new Region(newName, stored, turn, placed, flip, mask);
    }

    /** With its canvas grown around any pixels that overhang it, for the formats whose engines draw those. */
    public Region unclipped() {
        Rect whole = extent();
        Placement grown = new Placement(placed.x - whole.x(), placed.y - whole.y(), whole.width(), whole.height());
        return new Region(name, stored, turn, grown, flip, mask);
    }

    /** Where a point of the stated canvas is on that of {@link #unclipped}. */
    public Point onUnclipped(Point point) {
        return point.minus(new Point(extent().x(), extent().y()));
    }

    /** The bottom centre of the stated canvas. */
    public Point foot() {
        return new Point(placed.canvasWidth / 2.0, placed.canvasHeight);
    }

    public boolean overhangs() {
        return !extent().equals(canvas());
    }

    private Rect canvas() {
        return new Rect(0, 0, placed.canvasWidth, placed.canvasHeight);
    }

    private Rect extent() {
        Rect upright = storedFor(stored, turn);
        return canvas().isEmpty()
                ? canvas()
                : canvas().union(new Rect(placed.x, placed.y, upright.width(), upright.height()));
    }

    Art cutFrom(Pixels image, Maps maps) {
        // A blank frame may be written as 0×0, and is still a step.
        int width = Math.max(1, placed.canvasWidth);
        int height = Math.max(1, placed.canvasHeight);
        if (turn == Turn.NONE && flip.equals(Flip.NONE) && mask == null) {
            return Art.cut(image, maps, stored, placed.x, placed.y, width, height);
        }
        Pixels upright = upright(image);
        return Art.cut(
                upright,
                maps.each(this::upright).reversed(flip.x, flip.y),
                upright.bounds(),
                placed.x,
                placed.y,
                width,
                height);
    }

    /** A packer that turns a frame turns its map's pixels, and leaves their normals as they are for the upright frame. */
    private Pixels upright(Pixels image) {
        Pixels own = mask == null ? image.crop(stored) : mask.cut(image, stored);
        return flip.apply(
                switch (turn) {
                    case NONE -> own;
                    case CLOCKWISE -> own.turnedCounterClockwise();
                    case COUNTER_CLOCKWISE -> own.turnedClockwise();
                    case HALF -> own.turnedClockwise().turnedClockwise();
                });
    }

    /** Equal for the regions that a packer merged, which then share their pixels. */
    Region unnamed() {
        return named("");
    }

    /** The point at these fractions of the canvas, y down. Packers round a fraction, so this keeps three decimals. */
    public Point pointAt(double across, double down) {
        return new Point(
                Math.round(across * Math.max(1, placed.canvasWidth) * 1000) / 1000.0,
                Math.round(down * Math.max(1, placed.canvasHeight) * 1000) / 1000.0);
    }

    /** The whole pixels nearest to a rectangle that an engine keeps in fractions. */
    public static Rect nearestRect(double x, double y, double width, double height) {
        return new Rect((int) Math.round(x), (int) Math.round(y), (int) Math.round(width), (int) Math.round(height));
    }
}
