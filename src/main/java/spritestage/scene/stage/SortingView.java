package spritestage.scene.stage;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Matrix3x2d;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Scenery;
import spritestage.scene.scenery.Yard;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** A yard seen from above, with things to walk behind, or a floor seen from the side. Places are metres right of its middle and below it. */
final class SortingView implements Shot.Arrangement {
    private static final int ROOF_LAYER = 2;
    private static final double METRES_HIGH = 11.25;
    private static final double METRES_WIDE = 15;

    /** How far down the picture a side view has its floor. */
    private static final double FLOOR_SHARE = 0.72;

    /** How far the sprite may walk where there is no yard. */
    private static final double OPEN_METRES = 64;

    /** Where a cast starts in the yard, with nothing over it. */
    private static final Point IN_THE_OPEN = new Point(0.5, 1.25);

    private static final int LONGEST_NAME = 16;

    private final Shot shot;
    private final StageSettings settings;
    private final Lineup lineup;
    private final boolean hasYard;

    /** Without the cast's needs, which depend on where the sprite starts. */
    private final double yardScale;

    private final Framing framing;

    /** Something that sorts, and how it is dragged and labelled. */
    private record Thing(List<PlaneScene.Sprite> sprites, Shot.Handle handle, SortedThing label) {}

    SortingView(Shot shot) {
        this.shot = shot;
        this.settings = shot.settings();
        this.lineup = shot.lineup();
        this.hasYard = settings.get(StageSetting.YARD) && !settings.isSideView();
        this.yardScale = Math.min(
                Math.min(shot.height() / METRES_HIGH, shot.width() / METRES_WIDE),
                0.4 * shot.height() / lineup.sprite().metresTall());
        this.framing = requireNonNullElseGet(shot.held(), this::frame);
    }

    @Override
    public Drawable scene() {
        Hits hits = new Hits(
                lineup, one -> placeOf(one).minus(new Point(0, one.actor().lift())));
        List<Thing> things = things(hits::flashOf);
        List<PlaneScene.Sprite> sprites = new ArrayList<>();
        List<PlaneScene.Sprite> shadows = new ArrayList<>();
        if (hasYard) {
            // The posts sort by their feet, under a roof that covers everyone.
            sprites.add(prop(StageSetting.ROOF, Yard.POSTS, 0));
        }
        for (Thing thing : things) {
            sprites.addAll(thing.sprites);
            PlaneScene.Sprite first = thing.sprites.get(0);
            Yard.shadowOf(first.stamp())
                    .ifPresent(shadow -> shadows.add(shade(shadow, new Point(first.x(), first.y()), first.scale(), 1)));
        }
        lineup.all().stream()
                .filter(one -> one.settings().get(StageSetting.BLOB_SHADOW))
                .forEach(one -> shadows.add(shade(
                        one.size().blob(),
                        toView(placeOf(one)),
                        texelOf(one),
                        one.settings().get(StageSetting.OPACITY))));
        List<FlatScene.Item> overlay = new ArrayList<>();
        if (showsKeys()) {
            overlay.addAll(new KeyOverlay(shot.width(), shot.height(), shot.density())
                    .of(things.stream().map(Thing::label).toList()));
        }
        overlay.addAll(new HitOverlay(
                        shot.bounds(),
                        Lettering.dotFor(shot.height(), shot.density()),
                        shot.sheet().tickRate(),
                        (one, point) -> originOf(one).plus(point.times(texelOf(one))))
                .of(hits));
        return new PlaneScene(ground(), shadows, sprites, overlay);
    }

    @Override
    public List<Shot.Handle> handles() {
        List<Thing> things = new ArrayList<>(things(one -> 0));
        things.sort(Comparator.comparingInt(thing -> thing.label.key()));
        Collections.reverse(things);
        // The person's own sprites can always be taken hold of, even behind the tree.
        return things.stream()
                .map(Thing::handle)
                .sorted(Comparator.comparing(handle -> StageSetting.OF_THE_YARD.contains(handle.setting())))
                .toList();
    }

    @Override
    public Point alongGround(Point drag) {
        return drag.times(1 / framing.scale());
    }

    @Override
    public Optional<Point> pivotInView() {
        return Optional.of(toView(place())).filter(unused -> showsKeys());
    }

    @Override
    public Optional<Framing> framing() {
        return Optional.of(framing);
    }

    @Override
    public Terrain terrain() {
        Point edge = hasYard
                ? alongGround(new Point(shot.width() / 2.0, shot.height() / 2.0))
                : new Point(OPEN_METRES, OPEN_METRES);
        return place -> Math.abs(place.x()) < edge.x() && Math.abs(place.y()) < edge.y() ? 0 : Terrain.WALL;
    }

    @Override
    public Point place() {
        return requireNonNullElseGet(shot.actor().place(), this::start);
    }

    private boolean showsKeys() {
        return settings.get(StageSetting.SORTING_OVERLAY) && !settings.isSideView();
    }

    @Override
    public Point start() {
        Point start = settings.place(StageSetting.SORTING_PLACE)
                .orElseGet(() -> !hasYard ? Point.ZERO : lineup.cast().isEmpty() ? behindTheTree() : IN_THE_OPEN);
        return settings.isSideView() ? new Point(start.x(), 0) : start;
    }

    /** Far enough up the picture to be in another row, and with the trunk's edge across its middle. */
    private Point behindTheTree() {
        return StageSetting.TREE
                .usual()
                .orElseThrow()
                .plus(new Point(
                        Math.max(0.4, 0.3 * lineup.sprite().metresWide()),
                        -Math.max(0.25, 1.1 * shot.height() / SortKey.ROWS / shot.scaleNear(yardScale))));
    }

    /** The yard stays in the middle, and goes further away for a cast that needs the room. Without it, the camera is on the cast. */
    private Framing frame() {
        Box cast = lineup.footprint().moved(start());
        if (hasYard) {
            double across = Math.max(-cast.x(), cast.x() + cast.width());
            double down = Math.max(lineup.height() - cast.y(), cast.y() + cast.height());
            return new Framing(
                    Point.ZERO,
                    lineup.cast().isEmpty()
                            ? shot.scaleNear(yardScale)
                            : shot.scaleNear(yardScale, 0.48 * Math.min(shot.width() / across, shot.height() / down)));
        }
        double scale = shot.scaleNear(
                Framing.SUBJECT_SHARE * shot.height() / lineup.sprite().metresTall(),
                Math.min(0.9 * shot.width() / cast.width(), 0.68 * shot.height() / (cast.height() + lineup.height())));
        double slack = Math.max(
                Framing.SLACK * shot.height() / scale,
                start().minus(cast.centre()).length());
        Point centre = Framing.following(cast.centre(), place(), slack, scale).centre();
        double raised = settings.isSideView() ? (FLOOR_SHARE - 0.5) * shot.height() / scale : lineup.height() / 2;
        return new Framing(centre.minus(new Point(0, raised)).snapped(1 / scale), scale);
    }

    /** The person's own sprite is the last. */
    private List<Thing> things(ToDoubleFunction<Standing> flash) {
        Stream<Thing> yard = !hasYard
                ? Stream.empty()
                : Stream.of(
                        ofTheYard("tree", StageSetting.TREE, Yard.TREE, 0),
                        ofTheYard("fence", StageSetting.FENCE, Yard.FENCE, 0),
                        ofTheYard("roof", StageSetting.ROOF, Yard.ROOF, ROOF_LAYER),
                        ofTheYard("sheep", StageSetting.NEIGHBOUR_ONE, Yard.SHEEP, 0),
                        ofTheYard("cat", StageSetting.NEIGHBOUR_TWO, Yard.CAT, 0));
        return Stream.concat(yard, lineup.all().stream().map(one -> standing(one, flash.applyAsDouble(one))))
                .toList();
    }

    private Thing standing(Standing one, double flash) {
        Point feet = toView(placeOf(one));
        Point origin = originOf(one);
        int key = one.sortKey(SortKey.rowAt(feet.y(), shot.height()));
        Rect area = one.stamps().at(one.actor().timeMs()).area(origin.x(), origin.y(), texelOf(one));
        String member = one.member();
        // It is measured over its whole clip, so that its label holds still while it plays.
        Rect whole = Affine.bounds(Affine.at(origin, texelOf(one)), one.stamps().extent());
        return new Thing(
                one.sprites(one.actor().timeMs(), origin, texelOf(one), key, flash),
                member == null
                        ? new Shot.Handle(StageSetting.SORTING_PLACE, area, placeOf(one))
                        : new Shot.Handle(MemberSetting.PLACE, area, one.offset(), member, 0),
                new SortedThing(
                        member == null
                                ? "sprite"
                                : StringUtils.abbreviate(StringUtils.stripAccents(member), LONGEST_NAME),
                        key,
                        feet,
                        whole,
                        member != null));
    }

    private Thing ofTheYard(String name, StageSetting<Optional<Point>> setting, Stamp stamp, int layer) {
        PlaneScene.Sprite sprite = prop(setting, stamp, layer);
        Point place = settings.place(setting).orElseThrow();
        Rect grip = setting.equals(StageSetting.ROOF)
                ? sprite.area().union(prop(setting, Yard.POSTS, 0).area())
                : sprite.area();
        return new Thing(
                List.of(sprite),
                new Shot.Handle(setting, grip, place),
                new SortedThing(name, sprite.key(), toView(place), sprite.area(), false));
    }

    private PlaneScene.Sprite prop(StageSetting<Optional<Point>> setting, Stamp stamp, int layer) {
        Point feet = toView(settings.place(setting).orElseThrow());
        int key = SortKey.of(layer, 0, SortKey.rowAt(feet.y(), shot.height()));
        return new PlaneScene.Sprite(
                stamp, feet.x(), feet.y(), framing.scale() / Scenery.TEXELS_PER_METRE, key, Look.CUTOUT);
    }

    private static PlaneScene.Sprite shade(Stamp shadow, Point at, double scale, double opacity) {
        return new PlaneScene.Sprite(
                shadow, at.x(), at.y(), scale, 0, new Look(Look.Blend.ALPHA, Look.NO_TINT, 0, opacity));
    }

    private FlatScene ground() {
        Point origin = toView(Point.ZERO);
        Matrix3x2d lawn = Affine.at(origin, Math.max(1, Math.rint(framing.scale() / Scenery.TEXELS_PER_METRE)))
                .translate(Yard.GROUND.width() / -2.0, Yard.GROUND.height() / -2.0);
        return new FlatScene(
                shot.width(),
                shot.height(),
                new FlatScene.Backdrop(OwnGround.BARE, OwnGround.BARE, 1, 0, 0),
                shot.ground().isShown()
                        ? shot.ground().items(shot.bounds(), origin, framing.scale())
                        : List.of(new FlatScene.Transformed(
                                shot.bounds(), Yard.GROUND, lawn, true, false, Look.AS_DRAWN)));
    }

    /** Its place on the ground. */
    private Point placeOf(Standing one) {
        Point offset = settings.isSideView() ? new Point(one.offset().x(), 0) : one.offset();
        return Appearance.place(one.isSprite() ? place() : start().plus(offset), one.settings());
    }

    /** Where its origin is in the picture, which is above that place while it is in the air. */
    private Point originOf(Standing one) {
        return toView(placeOf(one)).minus(new Point(0, one.actor().lift() * framing.scale()));
    }

    private double texelOf(Standing one) {
        return framing.scale() / one.texelsPerMetre();
    }

    private Point toView(Point place) {
        return new Point(Math.floor(shot.width() / 2.0), Math.floor(shot.height() / 2.0))
                .plus(place.minus(framing.centre()).times(framing.scale()));
    }
}
