package spritestage.character;

import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A ball or a cone. It is worked out in a space where it reaches 1 along each axis. */
final class RoundVolume implements Volume {
    private final Form form;
    private final Vector3dc half;
    private final Matrix3dc toView;
    private final Vector3dc along;

    RoundVolume(Rig.Solid solid, Matrix3dc toView, double slant) {
        this.form = solid.part().form();
        this.half = solid.half().vector().add(SKIN, SKIN, SKIN);
        this.toView = toView;
        this.along = own(new Vector3d(0, slant, 1));
    }

    @Override
    public @Nullable Exit exit(double across, double up) {
        Vector3dc start = own(new Vector3d(across, up, 0));
        if (form instanceof Form.Cone cone) {
            return ofCone(start, (1 + cone.top()) / 2, (cone.top() - 1) / 2);
        }
        double depth = root(along.lengthSquared(), start.dot(along), start.lengthSquared() - 1, 1);
        return Double.isNaN(depth) ? null : new Exit(depth, at(start, depth).div(half));
    }

    /** Its radius is {@code middle + slope * y}. */
    private @Nullable Exit ofCone(Vector3dc start, double middle, double slope) {
        double radius = middle + slope * start.y();
        double growth = slope * along.y();
        Exit nearest = null;
        for (int sign = -1; sign <= 1; sign += 2) {
            double depth = root(
                    along.x() * along.x() + along.z() * along.z() - growth * growth,
                    start.x() * along.x() + start.z() * along.z() - radius * growth,
                    start.x() * start.x() + start.z() * start.z() - radius * radius,
                    sign);
            Vector3d side = at(start, depth);
            if (Math.abs(side.y) <= 1 && (nearest == null || depth > nearest.depth())) {
                nearest = new Exit(
                        depth, new Vector3d(side.x, -slope * (middle + slope * side.y) + 1e-9, side.z).div(half));
            }
            double endDepth = (sign - start.y()) / along.y();
            Vector3d end = at(start, endDepth);
            if (Math.sqrt(end.x * end.x + end.z * end.z) <= middle + slope * sign
                    && (nearest == null || endDepth > nearest.depth())) {
                nearest = new Exit(endDepth, new Vector3d(0, sign, 0));
            }
        }
        return nearest;
    }

    private Vector3d own(Vector3d seen) {
        return toView.transformTranspose(seen).div(half);
    }

    private Vector3d at(Vector3dc start, double depth) {
        return along.mul(depth, new Vector3d()).add(start);
    }

    /** One root of {@code a t² + 2 b t + c}, which is not a number if there is none. */
    private static double root(double a, double b, double c, int sign) {
        return (-b + sign * Math.sqrt(b * b - a * c)) / a;
    }
}
