package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.FlatScene;
import spritestage.scene.LitScene;
import spritestage.scene.Look;
import spritestage.scene.scenery.Diorama;
import spritestage.scene.scenery.Scenery;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** A person's own picture or tile, and the plain floor of a side view. */
record OwnGround(StageSettings settings, @Nullable Pixels picture) {
    /** What shows where a picture does not reach, or is clear. */
    static final int BARE = 0xff3a4052;

    private static final int SKY = 0xffa9d3ee;
    private static final int FLOOR_EDGE = 0xffb9c0d0;
    private static final int TEXELS = Scenery.TEXELS_PER_METRE;

    /** Squares of a metre, by which a step or a jump can be judged. */
    private static final Pixels PLAIN_FLOOR =
            Pixels.paint(2 * TEXELS, 2 * TEXELS, (x, y) -> x / TEXELS == y / TEXELS ? 0xff737b90 : 0xff687086);

    /** Whether it takes the place of a view's own ground. */
    boolean isShown() {
        return picture != null || settings.isSideView();
    }

    /** For a flat picture in which the world's origin lies at a point, and a metre is {@code scale} pixels. */
    List<FlatScene.Item> items(Rect view, Point origin, double scale) {
        List<FlatScene.Item> items = new ArrayList<>();
        int level = (int) Math.round(origin.y());
        Rect floor = settings.isSideView()
                ? new Rect(0, level, view.width(), view.height() - level).intersection(view)
                : view;
        boolean tiled = picture != null && settings.get(StageSetting.GROUND_REPEAT);
        if (settings.isSideView()) {
            items.add(new FlatScene.Fill(view, SKY));
            if (!tiled) {
                items.add(new FlatScene.Transformed(
                        floor, PLAIN_FLOOR, Affine.at(origin, scale / TEXELS), true, false, Look.AS_DRAWN));
                items.add(new FlatScene.Fill(
                        new Rect(0, level, view.width(), (int) Math.max(1, scale / TEXELS)), FLOOR_EDGE));
            }
        }
        if (picture != null) {
            Point corner = corner(picture);
            Matrix3x2d toView = Affine.at(origin, scale / settings.get(StageSetting.PIXELS_PER_METRE))
                    .translate(corner.x(), corner.y());
            items.add(
                    tiled
                            ? new FlatScene.Transformed(floor, picture, toView, true, false, Look.AS_DRAWN)
                            : FlatScene.Transformed.once(picture, toView, false, Look.AS_DRAWN));
        }
        return items;
    }

    /** Level ground in the place of the diorama. A picture that stands behind a side view cannot lie on its floor. */
    LitScene.Prop slab() {
        boolean repeats = settings.get(StageSetting.GROUND_REPEAT);
        LitScene.Covering covering = picture != null && (repeats || !settings.isSideView())
                ? new LitScene.Covering(
                        picture,
                        settings.get(StageSetting.PIXELS_PER_METRE),
                        corner(picture).times(-1),
                        repeats,
                        BARE,
                        settings.isSideView())
                : new LitScene.Covering(PLAIN_FLOOR, TEXELS, Point.ZERO, true, BARE, false);
        return new LitScene.Prop(
                settings.isSideView() ? Diorama.LEDGE_SLAB : Diorama.FIELD_SLAB, new Vector3f(), covering);
    }

    Terrain terrain() {
        Box top = settings.isSideView() ? Diorama.LEDGE : Diorama.FIELD;
        return place -> top.contains(place) ? 0 : Terrain.WALL;
    }

    /** In texels from the world's origin. A picture has its middle there. From the side, a tile hangs from the floor and a picture stands on it. */
    private Point corner(Pixels shown) {
        double top = !settings.isSideView()
                ? Math.floor(shown.height() / -2.0)
                : settings.get(StageSetting.GROUND_REPEAT) ? 0 : -shown.height();
        return new Point(Math.floor(shown.width() / -2.0), top)
                .plus(settings.get(StageSetting.GROUND_SHIFT)
                        .times(settings.get(StageSetting.PIXELS_PER_METRE))
                        .snapped(1));
    }
}
