package spritestage.character;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Puts a character's boxes together in a pose, standing on the ground. */
final class Rig {
    private Rig() {}

    /**
     * A part in its place.
     *
     * @param half half of its size
     * @param resting its rotation with no pose, by which it is shaded
     * @param joint the point that it turns about
     */
    record Solid(Part part, Vector3dc centre, Matrix3dc rotation, Matrix3dc resting, Triple half, Vector3dc joint) {
        double lowest() {
            return centre.y()
                    - IntStream.range(0, 3)
                            .mapToDouble(axis -> Math.abs(rotation.get(axis, 1)) * half.on(axis))
                            .sum();
        }

        Solid moved(Vector3dc by) {
            return new Solid(
                    part, centre.add(by, new Vector3d()), rotation, resting, half, joint.add(by, new Vector3d()));
        }
    }

    /** Only body parts set the ground level, so a low cape or sword does not lift the character. */
    static Map<String, Solid> pose(BoxModel boxModel, Stance stance) {
        Map<String, Solid> solids = new LinkedHashMap<>();
        boxModel.shownParts()
                .forEach(part -> solids.put(part.id(), place(part, solids.get(part.parent()), boxModel, stance)));
        double lowest = solids.values().stream()
                .filter(solid ->
                        solid.part.options().isEmpty() && solid.part.form().isSolid())
                .mapToDouble(Solid::lowest)
                .min()
                .orElse(0);
        Vector3d lift = stance.move().vector().sub(0, lowest, 0);
        solids.replaceAll((id, solid) -> solid.moved(lift));
        return solids;
    }

    private static Solid place(Part part, @Nullable Solid parent, BoxModel boxModel, Stance stance) {
        Joint how = part.joint();
        Joint.Attachment way = how.attachment();
        Triple stretch = stance.stretchOf(part.id());
        Triple half = Triple.of(axis ->
                size(part, axis, boxModel.shape().getOrDefault(part.grow().get(axis), 1.0), stretch.on(axis)) / 2);
        Vector3d joint = Triple.of(axis -> {
                    if (parent == null || way == Joint.Attachment.CENTRE) {
                        return how.at().on(axis);
                    }
                    double reach = parent.half.on(axis);
                    // The sink stops at the parent's far side, so a part never comes out of a thinned parent.
                    return axis == way.axis
                            ? way.sign * (reach - Math.min(how.sink(), 2 * reach))
                            : how.at().on(axis) * reach;
                })
                .plus(how.shift())
                .vector();
        Matrix3d rotation = how.rotate().rotation();
        Matrix3d resting = new Matrix3d(rotation);
        rotation.mulLocal(stance.turnOf(part.id()).rotation());
        if (parent != null) {
            parent.rotation.transform(joint).add(parent.centre);
            rotation.mulLocal(parent.rotation);
            resting.mulLocal(parent.resting);
        }
        if (how.steady()) {
            rotation.set(resting);
        }
        Vector3d toJoint = Triple.of(
                        axis -> (axis == way.axis ? -way.sign : how.from().on(axis)) * half.on(axis))
                .vector();
        return new Solid(part, rotation.transform(toJoint).negate().add(joint), rotation, resting, half, joint);
    }

    /** A size changes by whole units, and a width by two at a time, which keeps edges on pixels and the body symmetrical. */
    private static double size(Part part, int axis, double multiplier, double stretch) {
        double base = part.size().on(axis);
        int step = axis == 0 ? 2 : 1;
        return !part.form().isSolid()
                ? base
                : Math.max(Math.min(base, 1), base + step * Math.rint((base * (multiplier - 1) + stretch) / step));
    }
}
