package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.Drawable;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.scene.Stamp;
import spritestage.scene.scenery.Noise;
import spritestage.scene.scenery.Scenery;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** Many copies of the sprite and of the cast, spread evenly over the picture, each at its own time in its clip. */
record CrowdView(Shot shot) implements Shot.Arrangement {
    private static final int GROUND = 0xff4f8f52;
    private static final int LARGEST_TEXEL = 6;

    /** Steps of an irrational length leave no two copies in line, and no gaps. */
    private static final double GOLDEN = (Math.sqrt(5) - 1) / 2;

    /** What the copies of one sheet have in common. Its lengths are pixels. */
    private record Kind(
            Standing model,
            double texel,
            double snap,
            Box room,
            double lengthMs,
            int firstKey,
            Look look,
            @Nullable Stamp blob,
            Look blobLook) {}

    @Override
    public Drawable scene() {
        int count = shot.settings().get(StageSetting.COUNT);
        Lineup lineup = shot.lineup();
        List<Standing> models = Stream.concat(Stream.of(lineup.sprite()), lineup.cast().stream())
                .toList();
        double scale = scale(models, count);
        List<Kind> kinds = models.stream().map(model -> kind(model, scale)).toList();
        double jitter = count == 1 ? 0 : 0.4 / Math.sqrt(count);
        List<PlaneScene.Sprite> sprites = new ArrayList<>(count);
        List<PlaneScene.Sprite> blobs = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Kind kind = kinds.get(i % kinds.size());
            Standing model = kind.model;
            double x =
                    Math.round(((0.5 + i * GOLDEN + Noise.at(i, 1, 1) * jitter) % 1 * kind.room.width() + kind.room.x())
                                    / kind.snap)
                            * kind.snap;
            double y = Math.round(((i + 0.5) / count * kind.room.height() + kind.room.y()) / kind.snap) * kind.snap;
            // A clip that ends starts again, or the crowd would soon stand still.
            double elapsed = (model.isSprite()
                            ? model.actor().timeMs()
                            : shot.surroundings().timeMs())
                    + (i == 0 ? 0 : Noise.at(i, 0, 1) * kind.lengthMs);
            double time = model.stamps().repeating(elapsed);
            int key = kind.firstKey + SortKey.rowAt(y, shot.height());
            if (model.attachments().isEmpty()) {
                sprites.add(new PlaneScene.Sprite(model.stamps().at(time), x, y, kind.texel, key, kind.look));
            } else {
                sprites.addAll(model.sprites(
                        time, new Point(x, y), kind.texel, key, model.actor().flash()));
            }
            if (kind.blob != null) {
                blobs.add(new PlaneScene.Sprite(kind.blob, x, y, kind.texel, 0, kind.blobLook));
            }
        }
        // A crowd is seen from above, so it has no use for a side view's floor.
        OwnGround ground = new OwnGround(
                new StageSettings(View.CROWD, shot.settings().chosen().without(List.of(StageSetting.SIDE_VIEW))),
                shot.surroundings().ground());
        int plain = ground.isShown() ? OwnGround.BARE : GROUND;
        return new PlaneScene(
                new FlatScene(
                        shot.width(),
                        shot.height(),
                        new FlatScene.Backdrop(plain, plain, 1, 0, 0),
                        ground.items(
                                shot.bounds(), Box.of(shot.bounds()).centre().snapped(1), scale)),
                blobs,
                sprites,
                List.of());
    }

    /** The pixels in a metre at which they all have room. */
    private double scale(List<Standing> models, int count) {
        List<Rect> arts = models.stream()
                .map(model -> Affine.bounds(
                        Affine.at(Point.ZERO, shot.texelsPerMetre() / model.texelsPerMetre()), model.extent()))
                .toList();
        double area = arts.stream().mapToLong(Rect::area).average().orElseThrow();
        int tallest = arts.stream().mapToInt(Rect::height).max().orElseThrow();
        double roomy = Math.sqrt((double) shot.width() * shot.height() / (2.0 * count * Math.max(1, area)));
        double wanted = Math.max(
                1, Math.min(LARGEST_TEXEL, Math.floor(Math.min(roomy, 0.8 * shot.height() / Math.max(1, tallest)))));
        return shot.scaleNear(wanted * Scenery.TEXELS_PER_METRE);
    }

    private Kind kind(Standing model, double scale) {
        StageSettings settings = model.settings();
        double texel = scale / model.texelsPerMetre();
        Rect art = model.extent();
        Look look = Appearance.look(settings, model.actor().flash());
        return new Kind(
                model,
                texel,
                settings.get(StageSetting.PIXEL_SNAP) ? texel : 1,
                new Box(
                        -art.x() * texel,
                        -art.y() * texel,
                        Math.max(0, shot.width() - art.width() * texel),
                        Math.max(0, shot.height() - art.height() * texel)),
                model.stamps().playback().durationMs(),
                model.sortKey(0),
                look,
                settings.get(StageSetting.BLOB_SHADOW) ? model.size().blob() : null,
                new Look(Look.Blend.ALPHA, Look.NO_TINT, 0, look.opacity()));
    }
}
