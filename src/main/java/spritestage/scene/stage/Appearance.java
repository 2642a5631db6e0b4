package spritestage.scene.stage;

import java.util.List;
import spritestage.pixels.Argb;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.scene.Look;
import spritestage.scene.SpriteSet;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;

/** What the settings do to a sprite in every view. */
public final class Appearance {
    private Appearance() {}

    public static Look look(StageSettings settings, double flash) {
        Look.Blend blend = settings.view() == View.FLAT && !settings.isChosen(StageSetting.BLEND)
                ? Look.Blend.AS_DRAWN
                : settings.get(StageSetting.BLEND);
        return new Look(
                blend,
                settings.get(StageSetting.TINT).orElse(Look.NO_TINT),
                flash == 0 ? 0 : Argb.withAlpha(settings.get(StageSetting.FLASH).orElse(0xffffff), flash),
                settings.get(StageSetting.OPACITY));
    }

    public static boolean isSmooth(StageSettings settings) {
        return settings.get(StageSetting.FILTER) == StageSetting.Filter.LINEAR;
    }

    /** The frames as one set, with the maps that the settings have a use for. */
    static SpriteSet set(List<Art> frames, StageSettings settings) {
        List<Pixels> images = frames.stream().map(Art::pixels).toList();
        if (settings.view() != View.LIT || !settings.get(StageSetting.LIT)) {
            return new SpriteSet(images, isSmooth(settings));
        }
        StageSetting.Normals normals = settings.get(StageSetting.NORMALS);
        List<Maps> maps = frames.stream()
                .map(art -> normals == StageSetting.Normals.MAP
                        ? art.maps()
                        : new Maps(null, art.maps().emissive()))
                .toList();
        return new SpriteSet(
                images, isSmooth(settings), maps, normals == StageSetting.Normals.AUTO ? settings.relief() : null);
    }

    /** Snapped, and flipped from side to side. A pose cannot hold the other flip. */
    public static Pose pose(Pose pose, StageSettings settings) {
        Pose snapped = settings.get(StageSetting.PIXEL_SNAP)
                ? new Pose(
                        pose.frame(),
                        pose.pivot().snapped(1),
                        pose.mirror(),
                        pose.offset().snapped(1))
                : pose;
        return settings.get(StageSetting.FLIP_X) ? snapped.mirrored() : snapped;
    }

    static Point place(Point metres, StageSettings settings) {
        return settings.get(StageSetting.PIXEL_SNAP)
                ? metres.snapped(1 / settings.get(StageSetting.PIXELS_PER_METRE))
                : metres;
    }
}
