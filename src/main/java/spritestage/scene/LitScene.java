package spritestage.scene;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * The diorama, with one sprite in it. Lengths are metres.
 *
 * @param lamps where the lamps' lights are
 * @param reach how far from the origin anything casts a shadow
 */
public record LitScene(
        Orbit camera,
        Quality quality,
        Daylight light,
        Weather weather,
        List<Prop> props,
        List<Vector3fc> lamps,
        List<Glow> glows,
        Figure figure,
        double reach)
        implements Drawable {
    /** The wind is a strength, and a time that moves it. */
    public record Weather(double fog, double wind, double seconds) {}

    /** A mesh, and where its origin stands. */
    public record Prop(Mesh mesh, Vector3fc at) {}

    /** Light in the air, which is added to the picture. */
    public record Glow(Vector3fc at, double radius, Vector3fc colour) {}

    /**
     * The sprite.
     *
     * @param seen from the stamp's texels to the world
     * @param cast the same for the quad that casts its shadow, or null if it casts none
     * @param shading null if it takes no light
     */
    public record Figure(
            Stamp stamp,
            Look look,
            Matrix4fc seen,
            @Nullable Matrix4fc cast,
            @Nullable Shading shading,
            Blob blob,
            double texelsPerMetre) {}

    /** How a flat sprite is lit as if it were round. The normal bends from {@code left} to {@code right}, in texels. */
    public record Shading(double up, double side, double wrap, double emissive, double left, double right) {}

    /** A round shadow on the ground. */
    public record Blob(Vector3fc at, double radius, double darkness) {}

    @Override
    public int width() {
        return camera.width();
    }

    @Override
    public int height() {
        return camera.height();
    }
}
