package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import spritestage.pixels.Rect;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Noise;
import spritestage.scene.scenery.Scenery;
import spritestage.sheet.Playback;

/** Many copies, spread evenly over the picture, each at its own time in the clip. */
record CrowdView(Shot shot) implements Shot.Arrangement {
    private static final int GROUND = 0xff4f8f52;
    private static final int LARGEST_TEXEL = 6;
    /** Steps of an irrational length leave no two copies in line, and no gaps. */
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    @Override
    public Drawable scene() {
        StageSettings settings = shot.settings();
        int count = settings.get(StageSetting.COUNT);
        ClipStamps stamps = shot.stamps();
        Rect art = stamps.extent();
        double roomy = Math.sqrt((double) shot.width() * shot.height() / (2.0 * count * Math.max(1, art.area())));
        double wanted = Math.max(
                1,
                Math.min(LARGEST_TEXEL, Math.floor(Math.min(roomy, 0.8 * shot.height() / Math.max(1, art.height())))));
        double texel = shot.scaleNear(wanted * Scenery.TEXELS_PER_METRE) / shot.texelsPerMetre();
        double snap = settings.get(StageSetting.PIXEL_SNAP) ? texel : 1;
        double across = Math.max(0, shot.width() - art.width() * texel);
        double down = Math.max(0, shot.height() - art.height() * texel);
        double jitter = count == 1 ? 0 : 0.4 / Math.sqrt(count);
        Playback playback = stamps.playback();
        double length = playback.durationMs();
        Look look = shot.look();
        int firstKey =
                SortKey.of(settings.get(StageSetting.SORTING_LAYER), settings.get(StageSetting.SORTING_ORDER), 0);
        List<PlaneScene.Sprite> sprites = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            double x =
                    Math.round(((0.5 + i * GOLDEN + Noise.at(i, 1, 1) * jitter) % 1 * across - art.x() * texel) / snap)
                            * snap;
            double y = Math.round(((i + 0.5) / count * down - art.y() * texel) / snap) * snap;
            // A clip that ends starts again, or the crowd would soon stand still.
            double time = shot.actor().timeMs() + (i == 0 ? 0 : Noise.at(i, 0, 1) * length);
            sprites.add(new PlaneScene.Sprite(
                    stamps.at(playback.ends() ? time % length : time),
                    x,
                    y,
                    texel,
                    firstKey + SortKey.rowAt(y, shot.height()),
                    look));
        }
        return new PlaneScene(
                new FlatScene(shot.width(), shot.height(), new FlatScene.Backdrop(GROUND, GROUND, 1, 0, 0), List.of()),
                settings.get(StageSetting.BLOB_SHADOW) ? blobs(sprites, look) : List.of(),
                sprites,
                List.of());
    }

    private List<PlaneScene.Sprite> blobs(List<PlaneScene.Sprite> sprites, Look look) {
        Stamp blob = SpriteSize.of(shot.sheet()).blob();
        Look faded = new Look(Look.Blend.ALPHA, Look.NO_TINT, 0, look.opacity());
        return sprites.stream()
                .map(sprite -> new PlaneScene.Sprite(blob, sprite.x(), sprite.y(), sprite.scale(), 0, faded))
                .toList();
    }
}
