package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.pixels.Rect;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.scene.Drawable;
import spritestage.scene.LitScene;
import spritestage.scene.Look;
import spritestage.scene.Orbit;
import spritestage.scene.scenery.Diorama;
import spritestage.scene.scenery.Island;
import spritestage.scene.scenery.Noise;
import spritestage.sheet.Point;

/** The sprite in the diorama. */
final class LitView implements Shot.Arrangement {
    private static final List<StageSetting<Optional<Point>>> LAMPS =
            List.of(StageSetting.LAMP_ONE, StageSetting.LAMP_TWO);
    private static final double METRES_HIGH = 10;

    /** The least share of the picture's height that the sprite takes. */
    private static final double SUBJECT_SHARE = 0.24;

    /** How far the sprite may stray from the middle before the camera follows, as a share of what is in view. */
    private static final double SLACK = 0.15;

    private static final double DAY_GLOW = 0.05;
    private static final double NIGHT_GLOW = 0.03;

    /** A normal map turns some texels towards any light, and the whole wrap would flatten it. */
    private static final double MAPPED_WRAP = 0.4;

    private static final int FIREFLIES = 14;
    /** Keeps a sprite that lies on the ground from sinking into it. */
    private static final float CLEARANCE = 0.02f;

    private final Shot shot;
    private final StageSettings settings;
    private final SpriteSize body;
    private final double tallness;
    private final Orbit camera;

    LitView(Shot shot) {
        this.shot = shot;
        this.settings = shot.settings();
        this.body = SpriteSize.of(shot.sheet());
        this.tallness = body.height() / shot.texelsPerMetre();
        this.camera = aim();
    }

    @Override
    public Drawable scene() {
        Daylight light = settings.daylight();
        double seconds = shot.windMs() / 1000;
        List<Vector3f> posts = LAMPS.stream()
                .map(lamp -> onGround(settings.place(lamp).orElseThrow()))
                .toList();
        List<Vector3fc> lamps = posts.stream()
                .<Vector3fc>map(post -> post.add(0, Diorama.FLAME_HEIGHT, 0, new Vector3f()))
                .toList();
        List<LitScene.Prop> props = new ArrayList<>();
        posts.forEach(post -> props.add(new LitScene.Prop(Diorama.LAMP, post)));
        Diorama.FIXTURES.forEach(mesh -> props.add(new LitScene.Prop(mesh, new Vector3f())));
        ClipStamps stamps = shot.stamps();
        Rect extent = stamps.extent();
        double span = Math.hypot(Math.max(-extent.x(), extent.right()), Math.max(-extent.y(), extent.bottom()))
                / shot.texelsPerMetre();
        return new LitScene(
                camera,
                shot.quality(),
                light,
                new LitScene.Weather(settings.get(StageSetting.FOG), settings.get(StageSetting.WIND), seconds),
                props,
                lamps,
                glows(lamps, light.night(), seconds),
                figure(stamps, light),
                // In steps, so that the shadow map's texels hold still from one clip to the next.
                Island.RADIUS + 4 * Math.floor(span / 5));
    }

    @Override
    public List<Shot.Handle> handles() {
        List<Shot.Handle> handles = new ArrayList<>(
                List.of(handle(StageSetting.LIT_PLACE, place(), body.width() / shot.texelsPerMetre(), tallness)));
        LAMPS.forEach(
                lamp -> handles.add(handle(lamp, settings.place(lamp).orElseThrow(), 0.7, Diorama.FLAME_HEIGHT + 0.5)));
        return handles;
    }

    @Override
    public Point alongGround(Point drag) {
        return camera.alongGround(drag);
    }

    @Override
    public Terrain terrain() {
        return Island::heightAt;
    }

    @Override
    public Point place() {
        Point walked = shot.actor().place();
        return walked != null ? walked : settings.place(StageSetting.LIT_PLACE).orElseThrow();
    }

    /** A small sprite brings the camera closer, and a large one sends it back. It follows a sprite that nears the edge. */
    private Orbit aim() {
        double height = Math.min(shot.height(), shot.width());
        // A wide, low picture is filled by its width, at the cost of the island's top and bottom.
        double filling = Math.max(height, Math.min(shot.width() * 9 / 16.0, 1.35 * height)) / METRES_HIGH;
        double wanted = Math.min(
                Math.max(filling, SUBJECT_SHARE * height / tallness),
                0.5 * height / Math.max(tallness, body.reach() / shot.texelsPerMetre()));
        double scale = shot.scaleNear(wanted);
        double closeness = Math.max(0, Math.min(1, 1.25 - height / scale / 12));
        double away = Math.hypot(place().x(), place().y());
        // From afar the whole island is in view, and the camera holds still.
        double slack = SLACK * height / scale / Math.max(0.01, closeness);
        Point followed = away > slack ? place().times(1 - slack / away) : Point.ZERO;
        Vector3f target = new Vector3f(
                (float) followed.x(), (float) Math.max(tallness * 0.45, 1.7 * (1 - closeness)), (float) followed.y());
        Bearing bearing = new Bearing(settings.yaw(), settings.get(StageSetting.CAMERA_PITCH));
        // The world moves by whole pixels, or its texels would crawl.
        target.sub(new Orbit(bearing, target, scale, shot.width(), shot.height())
                .toWholePixels(new Vector3f(), shot.quality().coarseness()));
        return new Orbit(bearing, target, scale, shot.width(), shot.height());
    }

    private LitScene.Figure figure(ClipStamps stamps, Daylight light) {
        Vector3f ground = onGround(Appearance.place(place(), settings));
        Vector3f feet = ground.add(0, (float) shot.actor().lift(), 0, new Vector3f());
        Bearing view = camera.bearing();
        Matrix4f seen = settings.get(StageSetting.UPRIGHT)
                ? quad(
                        feet.add(camera.toWholePixels(feet, shot.quality().coarseness()), new Vector3f()),
                        view,
                        settings.get(StageSetting.LEAN))
                : quad(feet.add(0, CLEARANCE, 0, new Vector3f()), new Bearing(0, 90), 1);
        Matrix4f cast = switch (settings.get(StageSetting.CAST_SHADOW)) {
            case PROXY -> quad(feet, light.sun(), settings.get(StageSetting.SHADOW_LEAN));
            case SELF -> seen;
            default -> null;
        };
        Rect extent = stamps.extent();
        LitScene.Shading shading = new LitScene.Shading(
                settings.get(StageSetting.UP_NORMAL_BLEND),
                settings.get(StageSetting.SIDE_NORMAL_BLEND),
                settings.get(StageSetting.WRAP) * (Appearance.relief(settings) == null ? 1 : MAPPED_WRAP),
                settings.get(StageSetting.EMISSIVE_INTENSITY)
                        .orElse(DAY_GLOW + (NIGHT_GLOW - DAY_GLOW) * light.night()),
                extent.x(),
                extent.right());
        Look look = shot.look();
        LitScene.Blob blob = new LitScene.Blob(
                ground,
                body.blobWidth() / 2 / shot.texelsPerMetre(),
                settings.get(StageSetting.BLOB_SHADOW)
                        ? 0.55 * look.opacity() / (1 + shot.actor().lift())
                        : 0);
        return new LitScene.Figure(
                stamps.at(shot.actor().timeMs()),
                look,
                seen,
                cast,
                settings.get(StageSetting.LIT) ? shading : null,
                blob,
                shot.texelsPerMetre());
    }

    /** From texels, y down, to a card that stands at the feet and faces one way. */
    private Matrix4f quad(Vector3fc feet, Bearing facing, double lean) {
        return new Matrix4f()
                .translate(feet)
                .rotateY((float) Math.toRadians(facing.azimuth()))
                .rotateX((float) Math.toRadians(-facing.elevation() * lean))
                .scale((float) (1 / shot.texelsPerMetre()), (float) (-1 / shot.texelsPerMetre()), 1);
    }

    private static List<LitScene.Glow> glows(List<Vector3fc> lamps, double night, double seconds) {
        List<LitScene.Glow> glows = new ArrayList<>();
        if (night > 0) {
            lamps.forEach(lamp ->
                    glows.add(new LitScene.Glow(lamp, 1.3, new Vector3f(0.5f, 0.29f, 0.1f).mul((float) night))));
        }
        for (int i = 0; night > 0.6 && i < FIREFLIES; i++) {
            double turn = 2 * Math.PI * Noise.at(i, 0, 3);
            double out = 2.5 + 3 * Noise.at(i, 1, 3);
            double drift = seconds * 0.6 + i;
            Vector3f at = onGround(new Point(Math.cos(turn) * out, Math.sin(turn) * out * 0.75))
                    .add(
                            (float) Math.sin(drift) * 0.4f,
                            (float) (0.5 + Noise.at(i, 2, 3) + Math.sin(drift * 1.7) * 0.2),
                            (float) Math.cos(drift) * 0.4f);
            glows.add(new LitScene.Glow(at, 0.14, new Vector3f(1.3f, 1.5f, 0.5f).mul((float)
                            ((night - 0.6) * (1.6 + 0.9 * Math.sin(drift * 3))))));
        }
        return glows;
    }

    private Shot.Handle handle(StageSetting<Optional<Point>> setting, Point place, double width, double height) {
        Point foot = camera.toView(onGround(place));
        int across = (int) Math.max(16, width * camera.scale());
        int down = (int) Math.max(
                16,
                height
                        * camera.scale()
                        * Math.cos(Math.toRadians(camera.bearing().elevation())));
        return new Shot.Handle(
                setting, new Rect((int) foot.x() - across / 2, (int) foot.y() - down, across, down + 6), place);
    }

    /** Past the island's edge, things hang in the air at the height of its lawn. */
    private static Vector3f onGround(Point place) {
        double height = Island.heightAt(place);
        return new Vector3f((float) place.x(), height == Terrain.WALL ? 0 : (float) height, (float) place.y());
    }
}
