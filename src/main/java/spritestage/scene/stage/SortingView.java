package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import spritestage.pixels.Rect;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Scenery;
import spritestage.scene.scenery.Yard;
import spritestage.sheet.Point;

/** A yard seen from above, with things to walk behind. Places are metres right of its middle and below it. */
final class SortingView implements Shot.Arrangement {
    private static final int ROOF_LAYER = 2;
    private static final double METRES_HIGH = 11.25;
    private static final double METRES_WIDE = 15;

    private static final Map<StageSetting<?>, String> NAMES = Map.of(
            StageSetting.TREE,
            "tree",
            StageSetting.FENCE,
            "fence",
            StageSetting.ROOF,
            "roof",
            StageSetting.NEIGHBOUR_ONE,
            "sheep",
            StageSetting.NEIGHBOUR_TWO,
            "cat");

    private final Shot shot;
    private final StageSettings settings;
    private final SpriteSize body;
    private final double scale;

    /** A sprite, and the setting that places it. */
    private record Member(StageSetting<Optional<Point>> setting, Point place, PlaneScene.Sprite sprite) {}

    SortingView(Shot shot) {
        this.shot = shot;
        this.settings = shot.settings();
        this.body = SpriteSize.of(shot.sheet());
        double whole = Math.min(shot.height() / METRES_HIGH, shot.width() / METRES_WIDE);
        this.scale = shot.scaleNear(Math.min(whole, 0.4 * shot.height() * shot.texelsPerMetre() / body.height()));
    }

    @Override
    public Drawable scene() {
        List<Member> members = members();
        Point feet = toView(Appearance.place(place(), settings));
        List<PlaneScene.Sprite> shadows = new ArrayList<>();
        for (Member member : members) {
            PlaneScene.Sprite sprite = member.sprite;
            Yard.shadowOf(sprite.stamp())
                    .ifPresent(
                            shadow -> shadows.add(shade(shadow, new Point(sprite.x(), sprite.y()), sprite.scale(), 1)));
        }
        if (settings.get(StageSetting.BLOB_SHADOW)) {
            shadows.add(shade(body.blob(), feet, scale / shot.texelsPerMetre(), settings.get(StageSetting.OPACITY)));
        }
        List<PlaneScene.Sprite> sprites = members.stream().map(Member::sprite).toList();
        // The posts sort by their feet, under a roof that covers everyone.
        List<PlaneScene.Sprite> all = new ArrayList<>(List.of(prop(StageSetting.ROOF, Yard.POSTS, 0).sprite));
        all.addAll(sprites);
        return new PlaneScene(
                ground(),
                shadows,
                all,
                settings.get(StageSetting.SORTING_OVERLAY)
                        ? new KeyOverlay(shot.width(), shot.height(), shot.density())
                                .of(members.stream().map(this::labelled).toList())
                        : List.of());
    }

    @Override
    public List<Shot.Handle> handles() {
        List<Member> backFirst = new ArrayList<>(members());
        backFirst.sort(Comparator.comparingInt(member -> member.sprite.key()));
        Collections.reverse(backFirst);
        // The person's own sprite can always be taken hold of, even behind the tree.
        backFirst.sort(Comparator.comparing(member -> !member.setting.equals(StageSetting.SORTING_PLACE)));
        return backFirst.stream()
                .map(member -> new Shot.Handle(
                        member.setting,
                        member.setting.equals(StageSetting.ROOF)
                                ? member.sprite
                                        .area()
                                        .union(prop(StageSetting.ROOF, Yard.POSTS, 0)
                                                .sprite
                                                .area())
                                : member.sprite.area(),
                        member.place))
                .toList();
    }

    @Override
    public Point alongGround(Point drag) {
        return new Point(drag.x() / scale, drag.y() / scale);
    }

    @Override
    public Optional<Point> pivotInView() {
        return Optional.of(toView(place())).filter(unused -> settings.get(StageSetting.SORTING_OVERLAY));
    }

    @Override
    public Terrain terrain() {
        Point edge = alongGround(new Point(shot.width() / 2.0, shot.height() / 2.0));
        return place -> Math.abs(place.x()) < edge.x() && Math.abs(place.y()) < edge.y() ? 0 : Terrain.WALL;
    }

    @Override
    public Point place() {
        Point walked = shot.actor().place();
        return walked != null
                ? walked
                : settings.place(StageSetting.SORTING_PLACE).orElseGet(this::behindTheTree);
    }

    /** Far enough up the picture to be in another row, and with the trunk's edge across its middle. */
    private Point behindTheTree() {
        Point tree = StageSetting.TREE.usual().orElseThrow();
        return tree.plus(new Point(
                Math.max(0.4, 0.3 * body.width() / shot.texelsPerMetre()),
                -Math.max(0.25, 1.1 * shot.height() / SortKey.ROWS / scale)));
    }

    private List<Member> members() {
        Point place = Appearance.place(place(), settings);
        Point feet = toView(place);
        int key = SortKey.of(
                settings.get(StageSetting.SORTING_LAYER),
                settings.get(StageSetting.SORTING_ORDER),
                SortKey.rowAt(feet.y(), shot.height()));
        PlaneScene.Sprite own = new PlaneScene.Sprite(
                shot.stamps().at(shot.actor().timeMs()),
                feet.x(),
                feet.y() - shot.actor().lift() * scale,
                scale / shot.texelsPerMetre(),
                key,
                shot.look());
        return List.of(
                prop(StageSetting.TREE, Yard.TREE, 0),
                prop(StageSetting.FENCE, Yard.FENCE, 0),
                prop(StageSetting.ROOF, Yard.ROOF, ROOF_LAYER),
                prop(StageSetting.NEIGHBOUR_ONE, Yard.SHEEP, 0),
                prop(StageSetting.NEIGHBOUR_TWO, Yard.CAT, 0),
                new Member(StageSetting.SORTING_PLACE, place, own));
    }

    /** The person's own sprite is measured over its whole clip, so that its label holds still while it plays. */
    private SortedThing labelled(Member member) {
        PlaneScene.Sprite sprite = member.sprite;
        String name = NAMES.get(member.setting);
        if (name != null) {
            return new SortedThing(name, sprite.key(), toView(member.place), sprite.area());
        }
        Rect art = shot.stamps().extent();
        Rect area = new Rect(
                (int) (sprite.x() + art.x() * sprite.scale()),
                (int) (sprite.y() + art.y() * sprite.scale()),
                (int) (art.width() * sprite.scale()),
                (int) (art.height() * sprite.scale()));
        return new SortedThing("sprite", sprite.key(), toView(member.place), area);
    }

    private Member prop(StageSetting<Optional<Point>> setting, Stamp stamp, int layer) {
        Point place = settings.place(setting).orElseThrow();
        Point feet = toView(place);
        int key = SortKey.of(layer, 0, SortKey.rowAt(feet.y(), shot.height()));
        return new Member(
                setting,
                place,
                new PlaneScene.Sprite(stamp, feet.x(), feet.y(), scale / Scenery.TEXELS_PER_METRE, key, Look.CUTOUT));
    }

    private static PlaneScene.Sprite shade(Stamp shadow, Point at, double scale, double opacity) {
        return new PlaneScene.Sprite(
                shadow, at.x(), at.y(), scale, 0, new Look(Look.Blend.ALPHA, Look.NO_TINT, 0, opacity));
    }

    private FlatScene ground() {
        int zoom = (int) Math.max(1, Math.round(scale / Scenery.TEXELS_PER_METRE));
        Rect tile = new Rect(0, 0, Yard.GROUND.width() * zoom, Yard.GROUND.height() * zoom);
        int left = Math.floorMod(shot.width() / 2 - tile.width() / 2, tile.width()) - tile.width();
        int top = Math.floorMod(shot.height() / 2 - tile.height() / 2, tile.height()) - tile.height();
        List<FlatScene.Item> tiles = new ArrayList<>();
        for (int y = top; y < shot.height(); y += tile.height()) {
            for (int x = left; x < shot.width(); x += tile.width()) {
                tiles.add(new FlatScene.Picture(tile.moved(x, y), Yard.GROUND));
            }
        }
        return new FlatScene(
                shot.width(), shot.height(), new FlatScene.Backdrop(0xff000000, 0xff000000, 1, 0, 0), tiles);
    }

    private Point toView(Point place) {
        return new Point(
                Math.floor(shot.width() / 2.0) + place.x() * scale,
                Math.floor(shot.height() / 2.0) + place.y() * scale);
    }
}
