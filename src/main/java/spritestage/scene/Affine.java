package spritestage.scene;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** Applies JOML's transforms to our own points and rectangles. */
public final class Affine {
    private Affine() {}

    public static Point apply(Matrix3x2dc transform, Point point) {
        Vector2d moved = transform.transformPosition(point.x(), point.y(), new Vector2d());
        return new Point(moved.x, moved.y);
    }

    /** The whole pixels that a rectangle touches once it has been transformed. */
    public static Rect bounds(Matrix3x2dc transform, Rect area) {
        List<Point> corners = Box.of(area).corners().stream()
                .map(corner -> apply(transform, corner).snapped(1e-6))
                .toList();
        DoubleSummaryStatistics across = corners.stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics down = corners.stream().mapToDouble(Point::y).summaryStatistics();
        int left = (int) Math.floor(across.getMin());
        int top = (int) Math.floor(down.getMin());
        return new Rect(left, top, (int) Math.ceil(across.getMax()) - left, (int) Math.ceil(down.getMax()) - top);
    }

    /** Enlarges, and then moves the origin to a point. */
    public static Matrix3x2d at(Point origin, double scale) {
        return new Matrix3x2d().translate(origin.x(), origin.y()).scale(scale);
    }
}
