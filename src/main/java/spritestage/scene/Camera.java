package spritestage.scene;

import java.util.stream.Stream;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;

/**
 * How a character is seen in the Flat view.
 *
 * @param zoom the device pixels that one pixel of art takes
 * @param originX where the character's origin lies, in device pixels
 */
public record Camera(int zoom, int originX, int originY) {
    public static final int MAX_ZOOM = 64;

    /** The closest camera that shows an area of art, given from the origin, in the middle of a view. */
    public static Camera fitting(Rect art, Rect view) {
        int zoom = Math.max(
                1,
                Math.min(
                        MAX_ZOOM,
                        Math.min(view.width() / Math.max(1, art.width()), view.height() / Math.max(1, art.height()))));
        return new Camera(
                zoom,
                view.x() + (view.width() - art.width() * zoom) / 2 - art.x() * zoom,
                view.y() + (view.height() - art.height() * zoom) / 2 - art.y() * zoom);
    }

    /** The area, from the origin, that any step's canvas covers. */
    public static Rect extent(Stream<Pose> poses) {
        // Measured in half pixels and rounded outwards, for pivots that lie between pixels.
        Rect halves = poses.map(pose -> pose.canvasBounds(2)).reduce(Rect.EMPTY, Rect::union);
        int left = Math.floorDiv(halves.x(), 2);
        int top = Math.floorDiv(halves.y(), 2);
        return new Rect(left, top, (halves.width() + 1) / 2, (halves.height() + 1) / 2);
    }

    /** A device pixel's place, in pixels of art from the origin. */
    public Point toArt(double x, double y) {
        return new Point((x - originX) / zoom, (y - originY) / zoom);
    }

    public Rect toView(Pose pose, Box onCanvas) {
        return pose.place(onCanvas, zoom).moved(originX, originY);
    }

    public Camera moved(int dx, int dy) {
        return new Camera(zoom, originX + dx, originY + dy);
    }

    /** At another zoom, with the art under one device pixel staying there. */
    public Camera zoomed(int newZoom, double x, double y) {
        int allowed = Math.max(1, Math.min(MAX_ZOOM, newZoom));
        Point held = toArt(x, y);
        return new Camera(allowed, (int) Math.round(x - held.x() * allowed), (int) Math.round(y - held.y() * allowed));
    }
}
