package spritestage.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.sheet.Point;

/**
 * The Lit view's camera. Its rays are parallel, so a texel keeps one size wherever the sprite walks.
 *
 * @param scale the device pixels in a metre
 */
public record Orbit(Bearing bearing, Vector3fc target, double scale, int width, int height) {
    private static final double HALF_DEPTH = 200;

    public Matrix4f matrix() {
        return bearing.view(target, width / (2 * scale), height / (2 * scale), HALF_DEPTH);
    }

    /** Where a point of the world is in the picture. */
    public Point toView(Vector3fc point) {
        Vector3f from = point.sub(target, new Vector3f());
        return new Point(
                width / 2.0 + from.dot(bearing.right()) * scale, height / 2.0 - from.dot(bearing.up(1)) * scale);
    }

    /** The move along the ground, as east and south, that shows as this move in the picture. */
    public Point alongGround(Point inView) {
        double depth = inView.y() / Math.max(0.15, Math.sin(Math.toRadians(bearing.elevation())));
        Vector3f right = bearing.right();
        return new Point(
                (inView.x() * right.x - depth * right.z) / scale, (inView.x() * right.z + depth * right.x) / scale);
    }

    /** How far the point would have to move to land on a corner of the picture's pixels, or of squares of them. */
    public Vector3f toWholePixels(Vector3fc point, int square) {
        Point at = toView(point);
        Point shift = at.snapped(square).minus(at);
        return bearing.right().mul((float) (shift.x() / scale)).fma((float) (-shift.y() / scale), bearing.up(1));
    }
}
