package spritestage.scene.stage;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import spritestage.pixels.Rect;
import spritestage.scene.Bearing;
import spritestage.scene.Daylight;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.LitScene;
import spritestage.scene.Orbit;
import spritestage.scene.scenery.Diorama;
import spritestage.scene.scenery.Island;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** The sprite and its cast in the diorama, or on their own ground. */
final class LitView implements Shot.Arrangement {
    private static final List<StageSetting<Optional<Point>>> LAMPS =
            List.of(StageSetting.LAMP_ONE, StageSetting.LAMP_TWO);
    private static final double METRES_HIGH = 10;

    /** Just enough to see the shadows on a side view's floor. */
    private static final double SIDE_PITCH = 10;

    private final Shot shot;
    private final StageSettings settings;
    private final Lineup lineup;
    private final Terrain terrain;

    /** The cast's places are right of the sprite and in front of it as the camera sees them before it is turned. */
    private final double castYaw;

    private final Framing framing;
    private final Orbit camera;

    LitView(Shot shot) {
        this.shot = shot;
        this.settings = shot.settings();
        this.lineup = shot.lineup();
        this.terrain = shot.ground().isShown() ? shot.ground().terrain() : Island::heightAt;
        this.castYaw = settings.isSideView() ? 0 : StageSetting.CAMERA_YAW.usual();
        this.framing = requireNonNullElseGet(shot.held(), this::frame);
        this.camera = aim();
    }

    @Override
    public Drawable scene() {
        Daylight light = settings.daylight();
        double seconds = shot.windMs() / 1000;
        List<Vector3f> posts =
                LAMPS.stream().map(lamp -> terrain.onGround(lampPlace(lamp))).toList();
        List<Vector3fc> lamps = posts.stream()
                .<Vector3fc>map(post -> post.add(0, Diorama.FLAME_HEIGHT, 0, new Vector3f()))
                .toList();
        List<LitScene.Prop> props = new ArrayList<>();
        posts.forEach(post -> props.add(new LitScene.Prop(Diorama.LAMP, post)));
        if (shot.ground().isShown()) {
            props.add(shot.ground().slab());
        } else {
            Diorama.FIXTURES.forEach(mesh -> props.add(new LitScene.Prop(mesh, new Vector3f())));
        }
        List<Standing> all = lineup.all();
        Hits hits = new Hits(
                lineup,
                one -> placeOf(one)
                        .turned(settings.yaw())
                        .minus(new Point(
                                0,
                                terrain.onGround(placeOf(one)).y + one.actor().lift())));
        return new LitScene(
                camera,
                shot.quality(),
                light,
                new LitScene.Weather(settings.get(StageSetting.FOG), settings.get(StageSetting.WIND), seconds),
                props,
                lamps,
                Glows.of(lamps, light.night(), seconds, terrain),
                all.stream()
                        .flatMap(one -> cardsOf(one).figures(light, hits.flashOf(one)).stream())
                        .toList(),
                all.stream().flatMap(one -> cardsOf(one).blob().stream()).toList(),
                all.stream().mapToDouble(this::shadowReach).max().orElseThrow(),
                all.stream().mapToDouble(Standing::texelsPerMetre).max().orElseThrow(),
                overlay(hits));
    }

    @Override
    public List<Shot.Handle> handles() {
        Stream<Shot.Handle> sprites = lineup.all().stream()
                .sorted(Comparator.<Standing>comparingDouble(one -> -placeOf(one)
                                .turned(settings.yaw())
                                .snapped(1e-3)
                                .y())
                        .thenComparing(one -> !one.isSprite()))
                .map(one -> {
                    Rect area = grip(
                            placeOf(one),
                            one.actor().lift(),
                            one.metresWide(),
                            Math.max(one.metresTall(), -one.stamps().extent().y() / one.texelsPerMetre()));
                    return one.isSprite()
                            ? new Shot.Handle(StageSetting.LIT_PLACE, area, place())
                            : new Shot.Handle(MemberSetting.PLACE, area, one.offset(), one.member(), castYaw);
                });
        return Stream.concat(
                        sprites,
                        LAMPS.stream()
                                .map(lamp -> new Shot.Handle(
                                        lamp,
                                        grip(lampPlace(lamp), 0, 0.7, Diorama.FLAME_HEIGHT + 0.5),
                                        lampPlace(lamp))))
                .toList();
    }

    @Override
    public Point alongGround(Point drag) {
        return settings.isSideView() ? drag.times(1 / camera.scale()) : camera.alongGround(drag);
    }

    @Override
    public Optional<Framing> framing() {
        return Optional.of(framing);
    }

    @Override
    public Terrain terrain() {
        return terrain;
    }

    @Override
    public Point place() {
        return requireNonNullElseGet(shot.actor().place(), this::start);
    }

    @Override
    public Point start() {
        return onItsLine(settings.place(StageSetting.LIT_PLACE).orElseThrow());
    }

    /** In a side view, everyone stands in one line. */
    private Point onItsLine(Point place) {
        return settings.isSideView() ? new Point(place.x(), 0) : place;
    }

    private Point placeOf(Standing one) {
        return Appearance.place(
                one.isSprite() ? place() : onItsLine(start().plus(one.offset().turned(-castYaw))), one.settings());
    }

    /** A side view has its lamps behind that line. */
    private Point lampPlace(StageSetting<Optional<Point>> lamp) {
        Point place = settings.place(lamp).orElseThrow();
        return settings.isSideView()
                ? new Point(place.x(), Math.max(Diorama.LEDGE.y() + 0.5, Math.min(-0.5, place.y())))
                : place;
    }

    private LitFigures cardsOf(Standing one) {
        int turn = one.isSprite() ? lineup.cast().size() : lineup.cast().indexOf(one);
        return new LitFigures(one, terrain.onGround(placeOf(one)), turn * LitFigures.TIE_BREAK, camera, shot.quality());
    }

    /** In steps, so that the shadow map's texels hold still from one clip and one stride to the next. */
    private double shadowReach(Standing one) {
        Rect extent = one.extent();
        double span = Math.hypot(Math.max(-extent.x(), extent.right()), Math.max(-extent.y(), extent.bottom()))
                / one.texelsPerMetre();
        return Island.RADIUS
                + 4 * (Math.floor(span / 5) + Math.ceil(Math.max(0, placeOf(one).length() + 1 - Island.RADIUS) / 4));
    }

    private List<FlatScene.Item> overlay(Hits hits) {
        int coarseness = shot.quality().coarseness();
        return new HitOverlay(
                        new Rect(0, 0, shot.width() / coarseness, shot.height() / coarseness),
                        Math.max(1, Lettering.dotFor(shot.height(), shot.density()) / coarseness),
                        shot.sheet().tickRate(),
                        (one, point) -> cardsOf(one).toView(point).times(1.0 / coarseness))
                .of(hits);
    }

    /** A small sprite brings the camera closer, and a large one or a wide cast sends it back. It follows a sprite that nears the edge. */
    private Framing frame() {
        Standing sprite = lineup.sprite();
        double height = Math.min(shot.height(), shot.width());
        // A wide, low picture is filled by its width, at the cost of the island's top and bottom.
        double filling = Math.max(height, Math.min(shot.width() * 9 / 16.0, 1.35 * height)) / METRES_HIGH;
        double wanted = Math.min(
                Math.max(filling, Framing.SUBJECT_SHARE * height / sprite.metresTall()),
                0.5 * height / Math.max(sprite.metresTall(), sprite.size().reach() / sprite.texelsPerMetre()));
        if (lineup.cast().isEmpty()) {
            double scale = shot.scaleNear(wanted);
            // From afar the whole island is in view, and the camera holds still.
            double closeness = shot.ground().isShown() ? 1 : Math.max(0.01, closeness(scale));
            return Framing.following(Point.ZERO, place(), Framing.SLACK * height / scale / closeness, scale);
        }
        Box cast = lineup.footprint();
        double scale = shot.scaleNear(
                wanted,
                Math.min(
                        0.9 * shot.width() / cast.width(),
                        0.85 * shot.height() / (lineup.height() + 0.55 * cast.height())));
        return Framing.following(
                start().plus(cast.centre().turned(-castYaw)),
                place(),
                cast.centre().length() + Framing.SLACK * height / scale,
                scale);
    }

    /** From 0 where the whole island is in view, to 1. */
    private double closeness(double scale) {
        return Math.max(0, Math.min(1, 1.25 - Math.min(shot.height(), shot.width()) / scale / 12));
    }

    private Orbit aim() {
        double scale = framing.scale();
        double tallness = lineup.cast().isEmpty() ? lineup.sprite().metresTall() : lineup.height();
        double level = settings.isSideView()
                ? Math.max(0.45 * tallness, 0.2 * shot.height() / scale)
                : Math.max(0.45 * tallness, 1.7 * (1 - closeness(scale)));
        Vector3f target = new Vector3f((float) framing.centre().x(), (float) level, (float)
                framing.centre().y());
        Bearing bearing = new Bearing(
                settings.yaw(), settings.isSideView() ? SIDE_PITCH : settings.get(StageSetting.CAMERA_PITCH));
        // The world moves by whole pixels, or its texels would crawl.
        target.sub(new Orbit(bearing, target, scale, shot.width(), shot.height())
                .toWholePixels(new Vector3f(), shot.quality().coarseness()));
        return new Orbit(bearing, target, scale, shot.width(), shot.height());
    }

    private Rect grip(Point place, double lift, double width, double height) {
        Point foot = camera.toView(terrain.onGround(place).add(0, (float) lift, 0));
        int across = (int) Math.max(16, width * camera.scale());
        int down = (int) Math.max(
                16,
                height
                        * camera.scale()
                        * Math.cos(Math.toRadians(camera.bearing().elevation())));
        return new Rect((int) foot.x() - across / 2, (int) foot.y() - down, across, down + 6);
    }
}
