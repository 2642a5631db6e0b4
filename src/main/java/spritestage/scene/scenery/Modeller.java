package spritestage.scene.scenery;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.pixels.Pixels;
import spritestage.scene.Bearing;
import spritestage.scene.Mesh;

/** Builds one mesh out of faces, boxes and cards. Every texture keeps 16 texels to the metre. */
final class Modeller {
    private static final int TEXELS = Scenery.TEXELS_PER_METRE;
    /** The corners of a quad in turn, as right and down. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};

    private final List<Mesh.Corner> corners = new ArrayList<>();
    private ToDoubleFunction<Vector3fc> sway = point -> 0;
    private double glow;

    /** What follows bends in the wind by this weight. */
    Modeller swaying(ToDoubleFunction<Vector3fc> weight) {
        sway = weight;
        return this;
    }

    Modeller glowing(double amount) {
        glow = amount;
        return this;
    }

    /** A level face, from its north-west corner, showing the texture from a texel. */
    void top(Vector3fc corner, double width, double depth, Texture texture, int u, int v) {
        face(corner, new Vector3f((float) width, 0, 0), new Vector3f(0, 0, (float) depth), texture, u, v, 1);
    }

    /** An upright face of a box whose top has this middle. Sides count from south through east. It darkens towards its foot. */
    void side(
            Vector3fc middle,
            int side,
            double width,
            double depth,
            double height,
            Texture texture,
            int u,
            double footShade) {
        Vector3f out = new Bearing(90.0 * side, 0).towards().round();
        Vector3f right = new Vector3f(out.z, 0, -out.x);
        float along = (float) (side % 2 == 0 ? width : depth);
        float away = (float) (side % 2 == 0 ? depth : width);
        Vector3f corner = new Vector3f(middle).fma(away / 2, out).fma(-along / 2, right);
        face(corner, right.mul(along), new Vector3f(0, (float) -height, 0), texture, u, 0, footShade);
    }

    /** A box that stands on a point. Its sizes are in texels. */
    Modeller box(Vector3fc foot, int width, int height, int depth, Texture texture) {
        float across = (float) width / TEXELS;
        float deep = (float) depth / TEXELS;
        Vector3f middle = new Vector3f(foot).add(0, (float) height / TEXELS, 0);
        top(new Vector3f(middle).sub(across / 2, 0, deep / 2), across, deep, texture, 0, 0);
        for (int side = 0; side < 4; side++) {
            side(middle, side, across, deep, (double) height / TEXELS, texture, 0, 1);
        }
        return this;
    }

    /** A card of leaves about its middle, lit as part of the round mass at {@code crown}. It sways as a whole. */
    void leaves(Vector3fc middle, Texture texture, Vector3fc crown, double shade, boolean mirrored) {
        card(middle, texture, 0.5, crown, mirrored, down -> shade, down -> sway.applyAsDouble(middle));
    }

    /** A card that stands on its root, is lit as the ground is, and sways at its tip. */
    void plant(Vector3fc root, Texture texture) {
        card(
                root,
                texture,
                1,
                new Vector3f(root).sub(0, 100, 0),
                false,
                down -> 1 - 0.15 * down,
                down -> 0.35 * (1 - down));
    }

    Mesh solid(boolean castsShadow) {
        return new Mesh(Texture.ALL, List.copyOf(corners), false, castsShadow);
    }

    Mesh cards(boolean castsShadow) {
        return new Mesh(Texture.ALL, List.copyOf(corners), true, castsShadow);
    }

    private void face(
            Vector3fc corner, Vector3fc right, Vector3fc down, Texture texture, int u, int v, double farShade) {
        Vector3f normal = down.cross(right, new Vector3f()).normalize();
        for (int[] at : CORNERS) {
            Vector3f point = new Vector3f(corner).fma(at[0], right).fma(at[1], down);
            corners.add(new Mesh.Corner(
                    point,
                    0,
                    0,
                    normal,
                    texture.index(),
                    u + inset(at[0], right.length()),
                    v + inset(at[1], down.length()),
                    at[1] == 0 ? 1 : farShade,
                    sway.applyAsDouble(point),
                    glow));
        }
    }

    /** A hair inside the edge, so that rounding never shows the texel beyond it. */
    private static double inset(int end, double metres) {
        return end == 0 ? 0.01 : metres * TEXELS - 0.01;
    }

    private void card(
            Vector3fc anchor,
            Texture texture,
            double anchorDown,
            Vector3fc crown,
            boolean mirrored,
            IntToDoubleFunction shade,
            IntToDoubleFunction weight) {
        Pixels image = texture.image();
        for (int[] at : CORNERS) {
            corners.add(new Mesh.Corner(
                    anchor,
                    (at[0] - 0.5) * image.width() / TEXELS,
                    (anchorDown - at[1]) * image.height() / TEXELS,
                    crown,
                    texture.index(),
                    (mirrored ? 1 - at[0] : at[0]) * image.width(),
                    at[1] * image.height(),
                    shade.applyAsDouble(at[1]),
                    weight.applyAsDouble(at[1]),
                    0));
        }
    }
}
