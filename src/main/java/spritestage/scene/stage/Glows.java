package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.scene.LitScene;
import spritestage.scene.scenery.Noise;
import spritestage.sheet.Point;

/** The light in the air at night: a halo round each lamp, and fireflies. */
final class Glows {
    private static final int FIREFLIES = 14;

    private Glows() {}

    static List<LitScene.Glow> of(List<Vector3fc> lamps, double night, double seconds, Terrain terrain) {
        List<LitScene.Glow> glows = new ArrayList<>();
        if (night > 0) {
            lamps.forEach(lamp ->
                    glows.add(new LitScene.Glow(lamp, 1.3, new Vector3f(0.5f, 0.29f, 0.1f).mul((float) night))));
        }
        for (int i = 0; night > 0.6 && i < FIREFLIES; i++) {
            double turn = 2 * Math.PI * Noise.at(i, 0, 3);
            double out = 2.5 + 3 * Noise.at(i, 1, 3);
            double drift = seconds * 0.6 + i;
            Vector3f at = terrain.onGround(new Point(Math.cos(turn) * out, Math.sin(turn) * out * 0.75))
                    .add(
                            (float) Math.sin(drift) * 0.4f,
                            (float) (0.5 + Noise.at(i, 2, 3) + Math.sin(drift * 1.7) * 0.2),
                            (float) Math.cos(drift) * 0.4f);
            glows.add(new LitScene.Glow(at, 0.14, new Vector3f(1.3f, 1.5f, 0.5f).mul((float)
                            ((night - 0.6) * (1.6 + 0.9 * Math.sin(drift * 3))))));
        }
        return glows;
    }
}
