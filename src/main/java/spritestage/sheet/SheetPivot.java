package spritestage.sheet;

/**
 * The pivot of every frame that has none of its own. Frames may differ in size, so it is a distance in pixels from
 * an anchor, which is a fraction of each one's canvas.
 */
public record SheetPivot(Point anchor, Point offset) {
    public static final SheetPivot BOTTOM_CENTRE = new SheetPivot(new Point(0.5, 1), Point.ZERO);

    public Point on(Art art) {
        return new Point(anchor.x() * art.width(), anchor.y() * art.height()).plus(offset);
    }

    /** The pivot with the same anchor that lands on this point of this canvas. */
    public SheetPivot through(Point point, Art art) {
        return new SheetPivot(anchor, point.minus(new SheetPivot(anchor, Point.ZERO).on(art)));
    }
}
