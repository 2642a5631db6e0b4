package spritestage.character;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A box with bevelled edges, as the space that some slabs have in common. */
final class BoxVolume implements Volume {
    /** The axes of a box's faces, then of the bevels of its edges and corners. */
    private static final List<Vector3dc> SLABS = Stream.of(
                    "1 0 0", "0 1 0", "0 0 1", "1 1 0", "1 -1 0", "1 0 1", "1 0 -1", "0 1 1", "0 1 -1", "1 1 1",
                    "1 1 -1", "1 -1 1", "1 -1 -1")
            .<Vector3dc>map(axis -> new Vector3d(Pattern.compile(" ")
                    .splitAsStream(axis)
                    .mapToDouble(Double::parseDouble)
                    .toArray()))
            .toList();

    private final Vector3d[] axes;
    private final double[] reaches;
    private final double slant;

    BoxVolume(Triple half, double round, Matrix3dc toView, double slant) {
        this.slant = slant;
        double bevel = Math.min(round, Math.min(half.x(), Math.min(half.y(), half.z())));
        axes = new Vector3d[bevel > 0 ? SLABS.size() : 3];
        reaches = new double[axes.length];
        for (int i = 0; i < axes.length; i++) {
            Vector3dc slab = SLABS.get(i);
            axes[i] = toView.transform(slab, new Vector3d());
            reaches[i] = slab.absolute(new Vector3d()).dot(half.vector()) - cut(slab) * bevel + SKIN;
        }
    }

    @Override
    public @Nullable Exit exit(double across, double up) {
        double front = Double.POSITIVE_INFINITY;
        double back = Double.NEGATIVE_INFINITY;
        int face = 0;
        double side = 1;
        for (int i = 0; i < axes.length && back <= front; i++) {
            double start = axes[i].x * across + axes[i].y * up;
            double rate = axes[i].y * slant + axes[i].z;
            double speed = Math.max(Math.abs(rate), 1e-9);
            double sign = rate < 0 ? -1 : 1;
            double exit = (reaches[i] - sign * start) / speed;
            back = Math.max(back, (-reaches[i] - sign * start) / speed);
            if (exit < front) {
                front = exit;
                face = i;
                side = sign;
            }
        }
        return back <= front ? new Exit(front, SLABS.get(face).mul(side, new Vector3d())) : null;
    }

    /** Upright edges are cut deepest, which keeps a body about as wide from a corner as from the front. */
    private static double cut(Vector3dc slab) {
        int axes = (int) slab.lengthSquared();
        return axes == 1 ? 0 : axes == 3 ? 2.3 : slab.y() == 0 ? 1.5 : 1;
    }
}
