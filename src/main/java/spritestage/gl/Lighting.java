package spritestage.gl;

import static org.lwjgl.opengl.GL33C.glUniform1i;

import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.scene.LitScene;

/** One scene's light, as the shaders' {@code light.glsl} takes it. */
record Lighting(LitScene scene) {
    private static final Vector3fc LAMPLIGHT = new Vector3f(4.4f, 2.4f, 0.9f);
    /** How much of their light the lamps give by day. */
    private static final double PILOT = 0.03;
    /** The fog starts this far in front of what the camera looks at. */
    private static final float CLEAR_METRES = 5;

    /** The sun is kept above the horizon, where its rays would be parallel to the ground and the shadow map would fail. */
    Bearing sun() {
        return new Bearing(
                scene.light().sun().azimuth(), Math.max(1, scene.light().sun().elevation()));
    }

    Matrix4f fromTheSun() {
        return sun().view(new Vector3f(0, 1, 0), scene.reach(), scene.reach(), 2 * scene.reach());
    }

    String variant() {
        return scene.quality().softShadows() ? "SOFT_SHADOWS" : "";
    }

    Program applyTo(Program program) {
        Daylight light = scene.light();
        Bearing view = scene.camera().bearing();
        Vector3f away = new Bearing(view.azimuth(), 0).towards().negate();
        glUniform1i(program.uniform("shadowMap"), ShadowMap.UNIT);
        IntStream.range(0, scene.lamps().size())
                .forEach(i -> program.set("lamps[" + i + "]", scene.lamps().get(i)));
        return program.set("toCamera", view.towards())
                .set("cameraRight", view.right())
                .set("toSun", sun().towards())
                .set("sunColour", light.direct())
                .set("toFill", new Bearing(sun().azimuth() + 110, 25).towards())
                .set("ambient", light.ambient())
                .set("lampColour", LAMPLIGHT.mul((float) (PILOT + light.night()), new Vector3f()))
                .set("fogPlane", away, CLEAR_METRES - away.dot(scene.camera().target()))
                .set("fog", light.horizon(), 2 * scene.weather().fog())
                .set("night", light.night())
                .set(
                        "toShadowMap",
                        new Matrix4f().translate(0.5f, 0.5f, 0.5f).scale(0.5f).mul(fromTheSun()))
                .set("shadowTexel", 2 * scene.reach() / scene.quality().shadowMapSide());
    }
}
