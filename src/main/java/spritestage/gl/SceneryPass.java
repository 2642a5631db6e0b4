package spritestage.gl;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.IdentityHashMap;
import org.joml.Matrix4fc;
import spritestage.atlas.Packer;
import spritestage.pixels.Rect;
import spritestage.scene.Bearing;
import spritestage.scene.LitScene;
import spritestage.scene.scenery.Scenery;

/** Draws the diorama's props: into the shadow map, into {@link LitTexels}, and from the camera. */
final class SceneryPass implements AutoCloseable {
    /** How far leaf cards lean back, as fractions of the viewer's elevation. */
    private static final double CARD_LEAN = 0.42;

    private static final double CARD_SHADOW_LEAN = 0.15;

    /** Every driver has textures this large. */
    private static final int LARGEST_SIDE = 2048;

    private static final int PICTURE_UNIT = ShadowMap.UNIT + 3;

    private final Device device;
    private final PictureTextures pictures;
    private final Meshes meshes;
    private final LitTexels litTexels = new LitTexels();

    /** Where each prop that was lit beforehand lies in {@link #litTexels}. */
    private final IdentityHashMap<LitScene.Prop, Rect> places = new IdentityHashMap<>();

    SceneryPass(Device device, PictureTextures pictures) {
        this.device = device;
        this.pictures = pictures;
        this.meshes = new Meshes(device);
    }

    void drawShadows(LitScene scene, Lighting lighting) {
        for (LitScene.Prop prop : scene.props()) {
            if (prop.mesh().castsShadow()) {
                draw(
                        prop,
                        device.use("mesh", cards(prop), "SHADOW"),
                        scene,
                        lighting.sun(),
                        CARD_SHADOW_LEAN,
                        lighting.fromTheSun());
            }
        }
    }

    /** Lights the texels of the props for which that saves work. A person's own ground is too large, and small texels are too many. */
    void lightTexels(LitScene scene, Lighting lighting) {
        places.clear();
        double pixelsATexel = scene.camera().scale()
                / Scenery.TEXELS_PER_METRE
                / scene.quality().coarseness();
        Rect used = Rect.EMPTY;
        for (LitScene.Prop prop : scene.props()) {
            int parts = fineness(prop, scene);
            if (prop.covering() == null && 2 * parts <= pixelsATexel) {
                Packer.Size size = meshes.unfolded(prop.mesh());
                Rect place = new Rect(0, used.bottom(), parts * size.width(), parts * size.height());
                if (Math.max(place.right(), place.bottom()) <= LARGEST_SIDE) {
                    places.put(prop, place);
                    used = used.union(place);
                }
            }
        }
        if (places.isEmpty()) {
            return;
        }
        litTexels.begin(used);
        glDisable(GL_DEPTH_TEST);
        places.forEach((prop, place) -> {
            Packer.Size size = meshes.unfolded(prop.mesh());
            glViewport(place.x(), place.y(), place.width(), place.height());
            drawSeen(
                    prop,
                    lit(prop, scene, lighting, "UNFOLDED").set("unfoldedSize", size.width(), size.height()),
                    scene);
        });
    }

    void draw(LitScene scene, Lighting lighting) {
        for (LitScene.Prop prop : scene.props()) {
            Rect place = places.get(prop);
            if (place == null) {
                drawSeen(prop, lit(prop, scene, lighting, ""), scene);
            } else {
                Program program = device.use("mesh", cards(prop), "ALREADY_LIT")
                        .set("litLayout", place.x(), place.y(), fineness(prop, scene));
                bindPicture(program, "litTexels", litTexels::bind);
                drawSeen(prop, program, scene);
            }
        }
    }

    @Override
    public void close() {
        meshes.close();
        litTexels.close();
    }

    private Program lit(LitScene.Prop prop, LitScene scene, Lighting lighting, String variant) {
        LitScene.Covering covering = prop.covering();
        Program program = lighting.applyTo(device.use(
                        "mesh",
                        variant,
                        cards(prop),
                        lighting.variant(),
                        "BLOBS " + scene.blobs().size(),
                        covering == null ? "" : "COVERED",
                        covering != null && covering.hangs() ? "HANGING" : ""))
                .set("fineness", fineness(prop, scene));
        for (int i = 0; i < scene.blobs().size(); i++) {
            LitScene.Blob blob = scene.blobs().get(i);
            program.set("blobs[" + i + "]", blob.at(), blob.radius()).set("blobDarkness[" + i + "]", blob.darkness());
        }
        if (covering != null) {
            bindPicture(
                    program,
                    "covering",
                    () -> glBindTexture(
                            GL_TEXTURE_2D,
                            pictures.of(covering.picture()).get(0).texture()));
            program.set(
                            "coverLayout",
                            covering.origin().x(),
                            covering.origin().y(),
                            covering.texelsPerMetre(),
                            covering.repeats() ? 1 : 0)
                    .setColour("bare", covering.bare());
        }
        return program;
    }

    /** Into how many parts, each way, a texel of the prop is lit. */
    private static int fineness(LitScene.Prop prop, LitScene scene) {
        LitScene.Covering covering = prop.covering();
        return prop.mesh().cards()
                ? 1
                : (int) Math.ceil(
                        scene.fineness() / (covering == null ? Scenery.TEXELS_PER_METRE : covering.texelsPerMetre()));
    }

    private static void bindPicture(Program program, String name, Runnable bind) {
        glActiveTexture(GL_TEXTURE0 + PICTURE_UNIT);
        bind.run();
        glActiveTexture(GL_TEXTURE0);
        glUniform1i(program.uniform(name), PICTURE_UNIT);
    }

    private static String cards(LitScene.Prop prop) {
        return prop.mesh().cards() ? "CARDS" : "";
    }

    private void drawSeen(LitScene.Prop prop, Program program, LitScene scene) {
        draw(
                prop,
                program,
                scene,
                scene.camera().bearing(),
                CARD_LEAN,
                scene.camera().matrix());
    }

    private void draw(
            LitScene.Prop prop, Program program, LitScene scene, Bearing viewer, double lean, Matrix4fc toClip) {
        program.set("toClip", toClip)
                .set("origin", prop.at())
                .set("cardRight", viewer.right())
                .set("cardUp", viewer.up(lean))
                .set("toViewer", viewer.towards())
                .set("wind", scene.weather().wind(), scene.weather().seconds() % 3600);
        meshes.draw(prop.mesh());
    }
}
