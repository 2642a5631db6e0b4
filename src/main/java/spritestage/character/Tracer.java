package spritestage.character;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import spritestage.character.Rig.Solid;
import spritestage.pixels.Normals;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;

/**
 * Finds which part shows at each pixel of one facing, by casting a ray at its solids. The view is oblique, so that a
 * unit of height is a whole pixel at any pitch.
 */
final class Tracer {
    /** How far behind the middle of what it is drawn over a raised part may be. */
    private static final double OVER_SLACK = 2.5;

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
        Point ground = new Point(camera.pivot().x(), groundY);
        Map<String, Point> origins = new HashMap<>(Map.of("", ground));
        Map<String, List<Part>> paints = solids.values().stream()
                .map(Solid::part)
                .filter(part -> part.form() instanceof Form.Paint)
                .collect(Collectors.groupingBy(Part::parent));
        Map<String, Double> leads = new HashMap<>(Map.of("", 0.0));
        for (Solid solid : solids.values()) {
            Part part = solid.part();
            origins.put(part.id(), snappedOrigin(solid, requireNonNull(origins.get(part.parent())), ground));
            leads.put(
                    part.id(),
                    Math.max(
                            requireNonNull(leads.get(part.parent())),
                            lead(solid, solids.get(part.joint().over()))));
            if (part.form().isSolid()) {

                castRays(
                        solid,
                        paints.getOrDefault(part.id(), List.of()),
                        requireNonNull(origins.get(part.id())),
                        requireNonNull(leads.get(part.id())),
                        trace);
            }
        }
        for (Solid solid : solids.values()) {
            Solid parent = solids.get(solid.part().parent());
            if (solid.part().form() instanceof Form.Dot dot && parent != null) {
                paintDot(
                        solid,
                        dot,
                        parent,
                        requireNonNull(origins.get(parent.part().id())),
                        trace);
            }
        }
        return trace;
    }

    /** Where a point of the character lies in the cell, from the ground under its middle. */
    Point project(Vector3dc point) {
        Vector3d seen = facing.transform(point, new Vector3d());
        return new Point(seen.x, seen.z * slant - seen.y).times(camera.scale());
    }

    /** From the character's axes to the camera's. */
    Matrix3dc facing() {
        return facing;
    }

    /** How much nearer a part counts than it is. A raised arm would otherwise vanish into a head that is wider than the shoulders. */
    private double lead(Solid solid, @Nullable Solid over) {
        boolean raised = over != null
                && solid.centre().y() > solid.joint().y() - solid.half().y() / 4
                && facing.transform(solid.joint().sub(over.centre(), new Vector3d())).z > -OVER_SLACK;
        return over != null && raised ? over.half().vector().length() : 0;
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

    private void castRays(Solid solid, List<Part> paints, Point origin, double lead, Trace trace) {
        Matrix3d toView = new Matrix3d(facing).mul(solid.rotation());
        Matrix3d toShading = new Matrix3d(facing).mul(solid.resting());
        Volume volume = Volume.of(solid, toView, slant);
        double centreDepth = facing.transform(solid.centre(), new Vector3d()).z + lead;
        Point middle = origin.plus(project(solid.centre()));
        int radius = (int) Math.ceil(solid.half().vector().length() * camera.scale() * (1 + slant)) + 1;
        Rect near =
                new Rect((int) middle.x(), (int) middle.y(), 0, 0).grown(radius).intersection(trace.area());
        for (int y = near.y(); y < near.bottom(); y++) {
            for (int x = near.x(); x < near.right(); x++) {
                double across = (x + 0.5 - middle.x()) / camera.scale();
                double up = (middle.y() - y - 0.5) / camera.scale();
                Volume.Exit exit = volume.exit(across, up);
                if (exit != null && trace.wouldShow(x, y, centreDepth + exit.depth())) {
                    Vector3d own = toView.transformTranspose(
                                    new Vector3d(across, up + slant * exit.depth(), exit.depth()))
                            .div(solid.half().vector());
                    Part shown = solid.part();
                    for (Part paint : paints) {
                        shown = ((Form.Paint) paint.form()).covers(own) ? paint : shown;
                    }
                    Vector3d outwards =
                            toView.transform(exit.normal(), new Vector3d()).normalize();
                    trace.set(
                            x,
                            y,
                            new Trace.Hit(
                                    solid.part(),
                                    shown,
                                    shown.slot(),
                                    centreDepth + exit.depth(),
                                    toShading
                                            .transform(exit.normal(), new Vector3d())
                                            .normalize()
                                            .dot(toLight),
                                    Normals.encoded(outwards.x, outwards.y)));
                }
            }
        }
    }

    // A dot is placed as if its parent were round, so that one eye shows from the side and none from behind.
    private void paintDot(Solid dot, Form.Dot form, Solid parent, Point origin, Trace trace) {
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
            trace.mark(area, dot.part(), form.rows());
        }
    }
}
