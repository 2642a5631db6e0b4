package spritestage.format.packed;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/**
 * The part of its rectangle that is a frame's own, when it was packed as a polygon. The rest may belong to others.
 *
 * @param shapes each is the edges of closed paths, in the image's pixels. A path inside another is a hole
 */
public record Mask(List<List<Edge>> shapes) {
    /** Far less than a pixel. It keeps a centre that lies on the edge between two triangles. */
    private static final double TOLERANCE = 1e-6;

    /** One side of a polygon. */
    public record Edge(Point from, Point to) {
        boolean crosses(double y) {
            return (from.y() <= y) != (to.y() <= y);
        }

        double xAt(double y) {
            return from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y());
        }
    }

    /** The vertices are x and y in turn, and each three indices make a triangle. A fault is reported at the place. */
    public static Mask ofTriangles(double[] vertices, double[] indices, JsonValue place) {
        if (vertices.length % 2 != 0
                || indices.length % 3 != 0
                || Arrays.stream(indices).anyMatch(i -> i < 0 || i != Math.rint(i) || 2 * i >= vertices.length)) {
            throw place.fault("has triangles that do not fit its vertices");
        }
        List<Point> corners = Arrays.stream(indices)
                .mapToObj(i -> new Point(vertices[2 * (int) i], vertices[2 * (int) i + 1]))
                .toList();
        return new Mask(IntStream.range(0, corners.size() / 3)
                .mapToObj(i -> edges(corners.subList(3 * i, 3 * i + 3)).toList())
                .toList());
    }

    public static Mask ofOutline(List<List<Point>> paths) {
        return new Mask(List.of(paths.stream().flatMap(Mask::edges).toList()));
    }

    private static Stream<Edge> edges(List<Point> path) {
        return IntStream.range(0, path.size()).mapToObj(i -> new Edge(path.get(i), path.get((i + 1) % path.size())));
    }

    /** As much work as {@link #cut} can be, in pixels. */
    long cost(Rect area) {
        // An edge takes about as long on each row as this many pixels do, and rows are filled a word at a time.
        int rowCost = 32 + area.width() / Long.SIZE;
        return shapes.stream().mapToLong(List::size).sum() * Math.max(1, area.height()) * rowCost;
    }

    /** An area of the image, less the pixels whose centres are in no shape. */
    Pixels cut(Pixels image, Rect area) {
        BitSet inside = new BitSet();
        shapes.forEach(shape -> fill(shape, area, inside));
        return Pixels.paint(
                area.width(),
                area.height(),
                (x, y) -> inside.get(y * area.width() + x) ? image.at(area.x() + x, area.y() + y) : 0);
    }

    private static void fill(List<Edge> shape, Rect area, BitSet inside) {
        double[] crossings = new double[shape.size()];
        for (int row = 0; row < area.height(); row++) {
            Progress.stopIfCancelled();
            double y = area.y() + row + 0.5;
            int count = 0;
            for (Edge edge : shape) {
                if (edge.crosses(y)) {
                    crossings[count++] = edge.xAt(y) - area.x() - 0.5;
                }
            }
            Arrays.sort(crossings, 0, count);
            for (int i = 0; i < count; i += 2) {
                int first = (int) Math.max(0, Math.ceil(crossings[i] - TOLERANCE));
                int last = (int) Math.min(area.width() - 1, Math.floor(crossings[i + 1] + TOLERANCE));
                if (first <= last) {
                    inside.set(row * area.width() + first, row * area.width() + last + 1);
                }
            }
        }
    }
}
