package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import spritestage.character.Rig.Solid;
import spritestage.pixels.Normals;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;

/**
 * Finds which part shows at each pixel of one facing, by casting a ray at its boxes. The view is oblique, so that a
 * unit of height is a whole pixel at any pitch.
 */
final class Tracer {
    /** The axes of a box's faces, then of the bevels of its edges and corners. */
    private static final List<Vector3dc> SLABS = Stream.of(
                    "1 0 0", "0 1 0", "0 0 1", "1 1 0", "1 -1 0", "1 0 1", "1 0 -1", "0 1 1", "0 1 -1", "1 1 1",
                    "1 1 -1", "1 -1 1", "1 -1 -1")
            .<Vector3dc>map(axis -> new Vector3d(Pattern.compile(" ")
                    .splitAsStream(axis)
                    .mapToDouble(Double::parseDouble)
                    .toArray()))
            .toList();
    /** Breaks the tie for a ray that passes exactly along a face, in the same way on both sides of the body. */
    private static final double SKIN = 0.003;

    private final BakeCamera camera;
    private final Matrix3dc facing;
    private final double slant;
    private final Vector3dc toLight;
    private final Map<String, Solid> atRest;

    Tracer(BoxModel boxModel, Direction direction) {
        camera = boxModel.camera();
        facing = new Triple(0, -direction.degrees(), 0).rotation();
        slant = StrictMath.tan(Math.toRadians(camera.pitch()));
        toLight = new Triple(-42, camera.light(), 0).rotation().transform(new Vector3d(0, 0, 1));
        atRest = Rig.pose(boxModel, Stance.REST);
    }

    /** {@code groundY} is where the ground under the character's middle lies in the cell. */
    Trace trace(Map<String, Solid> solids, int groundY) {
        Trace trace = new Trace(camera.cell());
        Map<String, Point> origins =
                new HashMap<>(Map.of("", new Point(camera.pivot().x(), groundY)));
        for (Solid solid : solids.values()) {
            Point origin = snappedOrigin(
                    solid, requireNonNull(origins.get(solid.part().parent())), requireNonNull(origins.get("")));
            origins.put(solid.part().id(), origin);
            if (!solid.part().dot()) {
                castRays(solid, origin, trace);
            }
        }
        solids.values().stream()
                .filter(solid -> solid.part().dot())
                .forEach(dot -> Optional.ofNullable(solids.get(dot.part().parent()))
                        .ifPresent(parent -> paintDot(
                                dot,
                                parent,
                                requireNonNull(origins.get(parent.part().id())),
                                trace)));
        return trace;
    }

    /** A part that has not turned moves by whole pixels only, so it is the same pixels in every frame and does not shimmer. */
    private Point snappedOrigin(Solid solid, Point parentOrigin, Point ground) {
        if (!solid.rotation().equals(solid.resting(), 1e-9)) {
            return parentOrigin;
        }
        Point moved = project(solid.centre())
                .minus(project(requireNonNull(atRest.get(solid.part().id())).centre()));
        Point grown = project(solid.half()
                .vector()
                .sub(requireNonNull(atRest.get(solid.part().id())).half().vector())
                .mul(0, 1, 0));
        Point edge = moved.plus(grown);
        return ground.plus(new Point(Math.rint(edge.x()), Math.rint(edge.y())).minus(edge));
    }

    private Point project(Vector3dc point) {
        Vector3d seen = facing.transform(point, new Vector3d());
        return new Point(seen.x, seen.z * slant - seen.y).times(camera.scale());
    }

    private void castRays(Solid solid, Point origin, Trace trace) {
        Triple half = solid.half();
        Matrix3d toView = new Matrix3d(facing).mul(solid.rotation());
        Matrix3d toShading = new Matrix3d(facing).mul(solid.resting());
        Vector3d centre = facing.transform(solid.centre(), new Vector3d());
        double bevel = Math.min(solid.part().round(), Math.min(half.x(), Math.min(half.y(), half.z())));
        int count = bevel > 0 ? SLABS.size() : 3;
        Vector3d[] axes = new Vector3d[count];
        double[] reaches = new double[count];
        double[] facingLight = new double[count];
        int[] normals = new int[2 * count];
        for (int i = 0; i < count; i++) {
            Vector3dc slab = SLABS.get(i);
            axes[i] = toView.transform(slab, new Vector3d());
            reaches[i] = slab.absolute(new Vector3d()).dot(half.vector()) - cut(slab) * bevel + SKIN;
            facingLight[i] =
                    toShading.transform(slab, new Vector3d()).normalize().dot(toLight);
            Vector3d outwards = new Vector3d(axes[i]).normalize();
            normals[2 * i] = Normals.encoded(outwards.x, outwards.y);
            normals[2 * i + 1] = Normals.encoded(-outwards.x, -outwards.y);
        }
        Point middle = origin.plus(project(solid.centre()));
        int radius = (int) Math.ceil(half.vector().length() * camera.scale() * (1 + slant)) + 1;
        Rect near =
                new Rect((int) middle.x(), (int) middle.y(), 0, 0).grown(radius).intersection(trace.area());
        for (int y = near.y(); y < near.bottom(); y++) {
            for (int x = near.x(); x < near.right(); x++) {
                // The ray comes towards the viewer, and passes the box's centre at this offset.
                double across = (x + 0.5 - middle.x()) / camera.scale();
                double up = (middle.y() - y - 0.5) / camera.scale();
                double front = Double.POSITIVE_INFINITY;
                double back = Double.NEGATIVE_INFINITY;
                double light = 0;
                int normal = 0;
                for (int i = 0; i < count && back <= front; i++) {
                    double start = axes[i].x * across + axes[i].y * up;
                    double rate = axes[i].y * slant + axes[i].z;
                    double speed = Math.max(Math.abs(rate), 1e-9);
                    double sign = rate < 0 ? -1 : 1;
                    double exit = (reaches[i] - sign * start) / speed;
                    back = Math.max(back, (-reaches[i] - sign * start) / speed);
                    if (exit < front) {
                        front = exit;
                        light = sign * facingLight[i];
                        normal = normals[rate < 0 ? 2 * i + 1 : 2 * i];
                    }
                }
                if (back <= front) {
                    trace.hit(x, y, solid.part(), centre.z + front, light, normal);
                }
            }
        }
    }

    // Upright edges are cut deepest, which keeps a body about as wide from a corner as from the front.
    private static double cut(Vector3dc slab) {
        int axes = (int) slab.lengthSquared();
        return axes == 1 ? 0 : axes == 3 ? 2.3 : slab.y() == 0 ? 1.5 : 1;
    }

    // A dot is placed as if its parent were round, so that one eye shows from the side and none from behind.
    private void paintDot(Solid dot, Solid parent, Point origin, Trace trace) {
        Vector3d local = parent.rotation().transformTranspose(dot.joint().sub(parent.centre(), new Vector3d()));
        Vector3d outwards = new Vector3d(local).div(parent.half().vector()).mul(1, 0, 1);
        double seen = outwards.lengthSquared() < 1e-6
                ? 1
                : facing.transform(parent.rotation().transform(outwards.normalize())).z;
        Point middle = origin.plus(
                project(parent.rotation().transform(local.mul(0.92, 1, 0.62)).add(parent.centre())));
        int width = (int) Math.max(1, Math.round(2 * dot.half().x() * camera.scale()));
        int height = (int) Math.max(1, Math.round(2 * dot.half().y() * camera.scale()));
        Rect area = new Rect(
                (int) Math.rint(middle.x() - width / 2.0), (int) Math.round(middle.y() - height / 2.0), width, height);
        if (seen > 0.16) {
            trace.mark(area, parent.part(), dot.part());
        }
    }
}
