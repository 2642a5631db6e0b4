package spritestage.scene.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.scene.LitScene;
import spritestage.scene.Orbit;
import spritestage.scene.Quality;
import spritestage.sheet.Point;

/**
 * Stands one sprite in the diorama as cards, with what it holds.
 *
 * @param ground the point that it stands on, or is above
 * @param forward how far it is moved towards the camera, which settles who is in front where two stand in one plane
 */
record LitFigures(Standing one, Vector3fc ground, double forward, Orbit camera, Quality quality) {
    /** A step of {@link #forward}, in metres. Attachments keep within half of one. */
    static final double TIE_BREAK = 0.004;

    private static final double DAY_GLOW = 0.05;
    private static final double NIGHT_GLOW = 0.03;

    /** A normal map turns some texels towards any light, and the whole wrap would flatten it. */
    private static final double MAPPED_WRAP = 0.4;

    /** Keeps a sprite that lies on the ground from sinking into it. */
    private static final float CLEARANCE = 0.02f;

    /** From the back to the front. */
    List<LitScene.Figure> figures(Daylight light, double flash) {
        List<Layer> layers = one.layers();
        long behind = layers.stream().takeWhile(layer -> layer.pin() != null).count();
        return IntStream.range(0, layers.size())
                .mapToObj(i ->
                        figure(layers.get(i), forward + (i - behind) * TIE_BREAK / 2 / layers.size(), light, flash))
                .toList();
    }

    Optional<LitScene.Blob> blob() {
        return Optional.of(new LitScene.Blob(
                        ground,
                        one.size().blobWidth() / 2 / one.texelsPerMetre(),
                        0.55
                                * one.settings().get(StageSetting.OPACITY)
                                / (1 + one.actor().lift())))
                .filter(blob -> one.settings().get(StageSetting.BLOB_SHADOW));
    }

    /** Where a point lies in the picture, given in texels from its origin. */
    Point toView(Point texels) {
        return camera.toView(card().transformPosition(new Vector3f((float) texels.x(), (float) texels.y(), 0)));
    }

    private LitScene.Figure figure(Layer layer, double towardsCamera, Daylight light, double flash) {
        StageSettings settings = layer.settings();
        Matrix3x2dc own = layer.toSprite();
        Matrix4f onCard = new Matrix4f()
                .m00((float) own.m00())
                .m01((float) own.m01())
                .m10((float) own.m10())
                .m11((float) own.m11())
                .m30((float) own.m20())
                .m31((float) own.m21());
        Matrix4f seen =
                card().mul(onCard).translateLocal(camera.bearing().towards().mul((float) towardsCamera));
        Matrix4f cast = switch (settings.get(StageSetting.CAST_SHADOW)) {
            case PROXY ->
                quad(feet(), light.sun(), one.settings().get(StageSetting.SHADOW_LEAN))
                        .mul(onCard);
            case SELF -> seen;
            case OFF -> null;
        };
        Rect extent = layer.stamps().extent();
        LitScene.Shading shading = new LitScene.Shading(
                settings.get(StageSetting.UP_NORMAL_BLEND),
                settings.get(StageSetting.SIDE_NORMAL_BLEND),
                settings.get(StageSetting.WRAP) * (layer.stamp().has(Plane.NORMAL) ? MAPPED_WRAP : 1),
                settings.get(StageSetting.EMISSIVE_INTENSITY)
                        .orElse(DAY_GLOW + (NIGHT_GLOW - DAY_GLOW) * light.night()),
                extent.x(),
                extent.right());
        return new LitScene.Figure(
                layer.stamp(),
                layer.look(flash),
                seen,
                cast,
                settings.get(StageSetting.LIT) ? shading : null,
                layer.pin());
    }

    private Vector3f feet() {
        return ground.add(0, (float) one.actor().lift(), 0, new Vector3f());
    }

    private Matrix4f card() {
        return one.settings().get(StageSetting.UPRIGHT)
                ? quad(
                        feet().add(camera.toWholePixels(feet(), quality.coarseness())),
                        camera.bearing(),
                        one.settings().get(StageSetting.LEAN))
                : quad(feet().add(0, CLEARANCE, 0), new Bearing(0, 90), 1);
    }

    /** From texels, y down, to a card that stands at the feet and faces one way. */
    private Matrix4f quad(Vector3fc feet, Bearing facing, double lean) {
        return new Matrix4f()
                .translate(feet)
                .rotateY((float) Math.toRadians(facing.azimuth()))
                .rotateX((float) Math.toRadians(-facing.elevation() * lean))
                .scale((float) (1 / one.texelsPerMetre()), (float) (-1 / one.texelsPerMetre()), 1);
    }
}
