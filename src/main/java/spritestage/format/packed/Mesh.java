package spritestage.format.packed;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/**
 * The triangles that a frame is made of when it was packed as a polygon. Its rectangle may then hold parts of others.
 *
 * @param corners three for each triangle, in the image's pixels
 */
public record Mesh(List<Point> corners) {
    /** Far less than a pixel. It keeps a centre that lies on the edge between two triangles. */
    private static final double TOLERANCE = 1e-6;

    /** The vertices are x and y in turn, and each three indices make a triangle. A fault is reported at the place. */
    public static Mesh of(double[] vertices, double[] indices, JsonValue place) {
        if (vertices.length % 2 != 0
                || indices.length % 3 != 0
                || Arrays.stream(indices).anyMatch(i -> i < 0 || i != Math.rint(i) || 2 * i >= vertices.length)) {
            throw place.fault("has triangles that do not fit its vertices");
        }
        return new Mesh(Arrays.stream(indices)
                .mapToObj(i -> new Point(vertices[2 * (int) i], vertices[2 * (int) i + 1]))
                .toList());
    }

    /** As much work as {@link #cut} can be, in pixels. */
    long cost(Rect area) {
        // A row of a triangle takes about as long as this many pixels do, and is filled a word at a time.
        int rowCost = 32 + area.width() / Long.SIZE;
        return (long) corners.size() / 3 * area.height() * rowCost;
    }

    /** An area of the image, less the pixels whose centres are in no triangle. */
    Pixels cut(Pixels image, Rect area) {
        BitSet inside = new BitSet();
        for (int i = 0; i < corners.size(); i += 3) {
            Progress.stopIfCancelled();
            fill(corners.subList(i, i + 3), area, inside);
        }
        return Pixels.paint(
                area.width(),
                area.height(),
                (x, y) -> inside.get(y * area.width() + x) ? image.at(area.x() + x, area.y() + y) : 0);
    }

    private static void fill(List<Point> triangle, Rect area, BitSet inside) {
        for (int row = 0; row < area.height(); row++) {
            double y = area.y() + row + 0.5;
            double left = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            for (int edge = 0; edge < 3; edge++) {
                Point from = triangle.get(edge);
                Point to = triangle.get((edge + 1) % 3);
                if ((from.y() <= y) != (to.y() <= y)) {
                    double x = from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            int first = (int) Math.max(0, Math.ceil(left - area.x() - 0.5 - TOLERANCE));
            int last = (int) Math.min(area.width() - 1, Math.floor(right - area.x() - 0.5 + TOLERANCE));
            if (first <= last) {
                inside.set(row * area.width() + first, row * area.width() + last + 1);
            }
        }
    }
}
