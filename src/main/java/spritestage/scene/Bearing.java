package spritestage.scene;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A direction in the diorama, where x is east, y is up and z is south.
 *
 * @param azimuth degrees from south towards east
 * @param elevation degrees above the horizon
 */
public record Bearing(double azimuth, double elevation) {
    public Vector3f towards() {
        return turned(new Vector3f(0, 0, 1), 1);
    }

    /** The right-hand side of something that is seen from this direction. */
    public Vector3f right() {
        return turned(new Vector3f(1, 0, 0), 0);
    }

    /** The top of a card that turns this way, and leans back by a share of the elevation. At 1 it is square to it. */
    public Vector3f up(double lean) {
        return turned(new Vector3f(0, 1, 0), lean);
    }

    /** From the world to the clip space of a parallel view from here. Its y is flipped, since row 0 is read back first. */
    public Matrix4f view(Vector3fc centre, double halfWidth, double halfHeight, double halfDepth) {
        return new Matrix4f()
                .scale((float) (1 / halfWidth), (float) (-1 / halfHeight), (float) (-1 / halfDepth))
                .rotateX((float) Math.toRadians(elevation))
                .rotateY((float) Math.toRadians(-azimuth))
                .translate(-centre.x(), -centre.y(), -centre.z());
    }

    private Vector3f turned(Vector3f vector, double lean) {
        return vector.rotateX((float) Math.toRadians(-elevation * lean)).rotateY((float) Math.toRadians(azimuth));
    }
}
