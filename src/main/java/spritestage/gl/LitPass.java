package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glUniform1i;

import java.util.Comparator;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import spritestage.pixels.Plane;
import spritestage.scene.LitScene;
import spritestage.scene.Look;
import spritestage.scene.Orbit;
import spritestage.scene.Pin;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Scenery;

/** Draws the Lit view twice: from the sun into the shadow map, and then from the camera. */
final class LitPass implements AutoCloseable {

    private static final int NORMALS_UNIT = ShadowMap.UNIT + 1;
    private static final int EMISSIVE_UNIT = ShadowMap.UNIT + 2;

    private final Device device;
    private final SheetTextures textures;

    private final SpriteBatch batch;
    private final SceneryPass scenery;
    private final ShadowMap shadowMap = new ShadowMap();

    LitPass(Device device, SheetTextures textures, PictureTextures pictures, SpriteBatch batch) {

        this.device = device;
        this.textures = textures;
        this.batch = batch;
        this.scenery = new SceneryPass(device, pictures);
    }

    /** Draws all that the picture itself depends on. */
    void prepare(LitScene scene) {
        Lighting lighting = new Lighting(scene);
        shadowMap.begin(scene.quality().shadowMapSide());
        beginSolids();
        scenery.drawShadows(scene, lighting);
        for (LitScene.Figure figure : scene.figures()) {
            Matrix4fc cast = figure.cast();
            if (cast != null) {
                add(figure);
                batch.prepare(Look.Blend.CUTOUT)
                        .set("toClip", lighting.fromTheSun().mul(cast));
                batch.flush();
            }
        }
        scenery.lightTexels(scene, lighting);
    }

    /** Returns the number of draw calls for the sprites. */
    int draw(LitScene scene) {
        Lighting lighting = new Lighting(scene);
        glClear(GL_DEPTH_BUFFER_BIT);
        beginSolids();
        scenery.draw(scene, lighting);
        drawSky(scene);
        int before = device.draws();
        Vector3f towards = scene.camera().bearing().towards().mul(1, 0, 1);
        // What is blended writes no depth, so it comes after the cutouts and from the back.
        scene.figures().stream()
                .sorted(Comparator.<LitScene.Figure, Boolean>comparing(
                                figure -> figure.look().blend() != Look.Blend.CUTOUT)
                        .thenComparingDouble(figure ->
                                figure.seen().getTranslation(new Vector3f()).dot(towards)))
                .forEach(figure -> drawFigure(figure, scene, lighting));
        int spriteDraws = device.draws() - before;
        drawGlows(scene);
        return spriteDraws;
    }

    @Override
    public void close() {
        scenery.close();
        shadowMap.close();
    }

    private static void beginSolids() {
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);
    }

    private void drawFigure(LitScene.Figure figure, LitScene scene, Lighting lighting) {
        LitScene.Shading shading = figure.shading();
        Stamp stamp = figure.stamp();
        add(figure);
        Program program = shading == null
                ? batch.prepare(figure.look().blend())
                : batch.prepare(
                        figure.look().blend(),
                        "LIT",
                        lighting.variant(),
                        stamp.has(Plane.NORMAL) ? "NORMAL_MAP" : "",
                        stamp.has(Plane.EMISSIVE) ? "EMISSIVE_MAP" : "");
        program.set("toClip", scene.camera().matrix().mul(figure.seen()));
        if (shading != null) {
            SheetTexture texture = textures.of(stamp.set());
            texture.bind(Plane.NORMAL, NORMALS_UNIT);
            texture.bind(Plane.EMISSIVE, EMISSIVE_UNIT);
            glUniform1i(program.uniform("normals"), NORMALS_UNIT);
            glUniform1i(program.uniform("emissive"), EMISSIVE_UNIT);
            Pin pin = figure.pin();
            Matrix3x2dc turn = pin == null ? new Matrix3x2d() : pin.toHolder();
            program.set("flip", stamp.flipX() ? -1 : 1, stamp.flipY() ? -1 : 1)
                    .set("axes", turn.m00(), -turn.m01(), -turn.m10(), turn.m11());
            Matrix4fc cast = figure.cast();
            Vector3f normal = cast == null ? new Vector3f() : cast.getColumn(2, new Vector3f());
            normal.mul(normal.dot(lighting.sun().towards()) < 0 ? -1 : 1);
            lighting.applyTo(program)
                    .set("toWorld", figure.seen())
                    .set("bend", shading.up(), shading.side(), shading.wrap(), shading.emissive())
                    .set("edges", shading.left(), shading.right())
                    .set("casterPlane", normal, cast == null ? 0 : -normal.dot(cast.getTranslation(new Vector3f())));
        }
        batch.flush();
    }

    private void add(LitScene.Figure figure) {
        Stamp stamp = figure.stamp();
        batch.add(
                textures.of(stamp.set()),
                stamp,
                figure.look(),
                (float) stamp.left(),
                (float) stamp.top(),
                1,
                0,
                null,
                null);
    }

    /** Drawn after the scenery and behind it, so that it shades only what is left. */
    private void drawSky(LitScene scene) {
        double square = 2 * Math.max(1, Math.round(scene.camera().scale() / Scenery.TEXELS_PER_METRE));
        device.use("air", "SKY")
                .set("area", 0, 0, 1, 1)
                .set("depth", 0.9999)
                .set("squares", scene.width() / square, scene.height() / square)
                .set(
                        "colour",
                        scene.light()
                                .zenith()
                                .lerp(
                                        scene.light().horizon(),
                                        (float) Math.pow(scene.weather().fog(), 2) * 0.8f,
                                        new Vector3f()))
                .set("horizon", scene.light().horizon())
                .set("night", scene.light().night());
        device.drawQuad();
    }

    private void drawGlows(LitScene scene) {
        Orbit camera = scene.camera();
        Device.blend(Look.Blend.ADDITIVE);
        glDepthMask(false);
        for (LitScene.Glow glow : scene.glows()) {
            Vector3f at = camera.matrix()
                    .transformPosition(camera.bearing()
                            .towards()
                            .mul((float) glow.radius() / 2)
                            .add(glow.at()));
            double diameter = 2 * glow.radius() * camera.scale();
            double squares = glow.radius() * Scenery.TEXELS_PER_METRE;
            device.use("air")
                    .set("area", at.x, at.y, diameter / scene.width(), diameter / scene.height())
                    .set("depth", at.z)
                    .set("squares", squares, squares)
                    .set("colour", glow.colour());
            device.drawQuad();
        }
        glDepthMask(true);
    }
}
