package spritestage.character;

import org.joml.Matrix3dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A solid part as one camera sees it. A ray comes towards the viewer, and is given by its offset from the part's centre. */
interface Volume {
    /** Breaks the tie for a ray that passes exactly along a face, in the same way on both sides of the body. */
    double SKIN = 0.003;

    /**
     * Where a ray leaves the solid.
     *
     * @param depth from the solid's centre towards the viewer
     * @param normal in the part's own axes, of any length
     */
    record Exit(double depth, Vector3dc normal) {}

    @Nullable
    Exit exit(double across, double up);

    /** {@code slant} is how far a ray rises for each unit that it comes nearer. */
    static Volume of(Rig.Solid solid, Matrix3dc toView, double slant) {
        return solid.part().form() instanceof Form.Box box
                ? new BoxVolume(solid.half(), box.round(), toView, slant)
                : new RoundVolume(solid, toView, slant);
    }
}
