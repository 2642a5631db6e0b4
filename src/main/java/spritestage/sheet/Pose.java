package spritestage.sheet;

import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A frame as a step shows it, placed around the character's origin: the point that it stands on in a game. */
public record Pose(Frame frame, Point pivot, boolean mirror, Point offset) {
    /** Where a point of the frame's canvas lies, from the origin. */
    public Point place(Point onCanvas) {
        Point fromPivot = onCanvas.minus(pivot);
        return (mirror ? fromPivot.mirrored() : fromPivot).plus(offset);
    }

    /** The point of the canvas that lies at this distance from the origin. */
    public Point locate(Point fromOrigin) {
        Point fromPivot = fromOrigin.minus(offset);
        return (mirror ? fromPivot.mirrored() : fromPivot).plus(pivot);
    }

    /** Where an area of the canvas lies from the origin, enlarged by the scale and rounded to whole pixels. */
    public Rect place(Box area, double scale) {
        Point corner = place(new Point(mirror ? area.x() + area.width() : area.x(), area.y()));
        return new Rect(
                round(corner.x() * scale),
                round(corner.y() * scale),
                round(area.width() * scale),
                round(area.height() * scale));
    }

    /** Where the visible pixels lie. */
    public Rect visibleBounds(double scale) {
        Rect visible = frame.art().visible();
        return visible.isEmpty() ? Rect.EMPTY : place(Box.of(visible), scale);
    }

    /** Where the untrimmed canvas lies. */
    public Rect canvasBounds(double scale) {
        return place(Box.of(frame.art().bounds()), scale);
    }

    /** The visible pixels, the way round that they are shown. */
    public Pixels pixels() {
        return mirror ? frame.art().pixels().mirrored() : frame.art().pixels();
    }

    public Pose mirrored() {
        return new Pose(frame, pivot, !mirror, offset.mirrored());
    }

    private static int round(double value) {
        return (int) Math.round(value);
    }
}
