package spritestage.scene;

import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.sheet.Point;

/**
 * The diorama, with the sprites in it. Lengths are metres.
 *
 * @param lamps where the lamps' lights are
 * @param reach how far from the origin anything casts a shadow
 * @param fineness the texels in a metre of the finest sprite
 * @param overlay in the pixels that are drawn, of which a coarse picture has fewer
 */
public record LitScene(
        Orbit camera,
        Quality quality,
        Daylight light,
        Weather weather,
        List<Prop> props,
        List<Vector3fc> lamps,
        List<Glow> glows,
        List<Figure> figures,
        List<Blob> blobs,
        double reach,
        double fineness,
        List<FlatScene.Item> overlay)
        implements Drawable {
    /** The wind is a strength, and a time that moves it. */
    public record Weather(double fog, double wind, double seconds) {}

    /** A mesh, where its origin stands, and the picture that it wears in the place of its own textures, if any. */
    public record Prop(Mesh mesh, Vector3fc at, @Nullable Covering covering) {
        public Prop(Mesh mesh, Vector3fc at) {
            this(mesh, at, null);
        }
    }

    /**
     * A picture that is laid on level faces as seen from above, and hangs down the others.
     *
     * @param origin the texel at the world's origin
     * @param bare the colour wherever the picture is not
     * @param hangs whether it is drawn from the side, so that a level face has only its top row
     */
    public record Covering(
            Pixels picture, double texelsPerMetre, Point origin, boolean repeats, int bare, boolean hangs) {}

    /** Light in the air, which is added to the picture. */
    public record Glow(Vector3fc at, double radius, Vector3fc colour) {}

    /**
     * A sprite, or something that one holds.
     *
     * @param seen from the stamp's texels to the world
     * @param cast the same for the quad that casts its shadow, or null if it casts none
     * @param shading null if it takes no light
     * @param pin how it is turned on its holder, which turns its normals too
     */
    public record Figure(
            Stamp stamp,
            Look look,
            Matrix4fc seen,
            @Nullable Matrix4fc cast,
            @Nullable Shading shading,
            @Nullable Pin pin) {}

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
