package spritestage.sheet;

import java.util.List;
import spritestage.pixels.Rect;

/** An area of a frame's untrimmed canvas, such as a hit box. */
public record Box(double x, double y, double width, double height) {
    public Box {
        // As in Point, this turns -0.0 into 0.0.
        x += 0.0;
        y += 0.0;
    }

    public static Box of(Rect area) {
        return new Box(area.x(), area.y(), area.width(), area.height());
    }

    /** The box with these opposite corners. */
    public static Box between(Point a, Point b) {
        return new Box(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    /** Top left, top right, bottom left and bottom right. */
    public List<Point> corners() {
        return List.of(
                new Point(x, y), new Point(x + width, y), new Point(x, y + height), new Point(x + width, y + height));
    }

    public Point centre() {
        return new Point(x + width / 2, y + height / 2);
    }

    public boolean contains(Point point) {
        return point.x() >= x && point.y() >= y && point.x() < x + width && point.y() < y + height;
    }

    public Box moved(Point by) {
        return new Box(x + by.x(), y + by.y(), width, height);
    }
}
