package spritestage.character;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.Point;

/** Where one part of a figure is taken hold of, and what a drag in the picture means along the part's own axes. */
public final class Grips {
    private final Rig.Solid solid;
    private final Matrix3dc parentToView;
    private final Tracer tracer;
    private final Point ground;
    private final double scale;

    Grips(Rig.Solid solid, Rig.@Nullable Solid parent, Tracer tracer, Point ground, double scale) {
        this.solid = solid;
        this.tracer = tracer;
        this.ground = ground;
        this.scale = scale;
        this.parentToView = new Matrix3d(tracer.facing()).mul(parent == null ? new Matrix3d() : parent.rotation());
    }

    public Part part() {
        return solid.part();
    }

    /** The point that it turns about. */
    public Point joint() {
        return ground.plus(tracer.project(solid.joint()));
    }

    /** The way from its joint through its middle, one pixel long. Where those are one point, it is upwards. */
    public Point pointing() {
        Point reach = ground.plus(tracer.project(solid.centre())).minus(joint());
        return reach.length() < 0.5 ? new Point(0, -1) : reach.times(1 / reach.length());
    }

    /** A drag as a move along its parent's axes, in whole pixels. */
    public Triple moveFor(Point drag) {
        Vector3d moved = parentToView
                .transformTranspose(new Vector3d(Math.rint(drag.x()), -Math.rint(drag.y()), 0))
                .div(scale);
        return Triple.of(moved::get);
    }

    /** A drag of its top right corner as a change of its size. Across and up each change the axis that lies most nearly that way. */
    public Triple growthFor(Point drag) {
        Matrix3d toView = new Matrix3d(tracer.facing()).mul(solid.rotation());
        int upright = toView.transformTranspose(new Vector3d(0, 1, 0)).maxComponent();
        int level = toView.transformTranspose(new Vector3d(1, 0, 0))
                .setComponent(upright, 0)
                .maxComponent();
        return Triple.of(axis ->
                axis == upright ? -Math.rint(drag.y() / scale) : axis == level ? 2 * Math.rint(drag.x() / scale) : 0);
    }

    /** A turn in the picture, in degrees clockwise, added to three angles: to the one whose axis points most nearly at the viewer. */
    public Triple turned(Triple angles, double degrees) {
        Matrix3d afterY = new Matrix3d(parentToView).mul(new Triple(0, angles.y(), 0).rotation());
        Matrix3d afterX = new Matrix3d(afterY).mul(new Triple(angles.x(), 0, 0).rotation());
        Vector3d towards = new Vector3d(afterY.m02, parentToView.m12(), afterX.m22);
        int chosen = towards.maxComponent();
        return Triple.of(axis -> axis != chosen
                ? angles.on(axis)
                : Math.max(-360, Math.min(360, angles.on(axis) - Math.signum(towards.get(axis)) * degrees)));
    }
}
