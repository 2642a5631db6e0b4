package spritestage.scene.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;

/**
 * A sheet that stands on the stage: the sprite, or a member of the cast that is not pinned.
 *
 * @param member its name in the cast, or null for the sprite
 * @param offset metres right of where the sprite starts, and in front of that; in a side view, below it
 */
record Standing(
        @Nullable String member,
        StageSettings settings,
        Actor actor,
        ClipStamps stamps,
        SpriteSize size,
        Point offset,
        List<Attachment> attachments) {
    private static final int MOST_STEPS_MEASURED = 256;

    boolean isSprite() {
        return member == null;
    }

    double texelsPerMetre() {
        return settings.get(StageSetting.PIXELS_PER_METRE);
    }

    double metresWide() {
        return size.width() / texelsPerMetre();
    }

    double metresTall() {
        return size.height() / texelsPerMetre();
    }

    int sortKey(int row) {
        return SortKey.of(settings.get(StageSetting.SORTING_LAYER), settings.get(StageSetting.SORTING_ORDER), row);
    }

    /** Whether any step of its clip, or of what it holds, has a hit box. */
    boolean canHit() {
        return stamps.hasHitBox()
                || attachments.stream().anyMatch(held -> held.stamps().hasHitBox());
    }

    List<Layer> layers() {
        return layersAt(actor.timeMs());
    }

    /** From the back to the front. */
    List<Layer> layersAt(double timeMs) {
        Layer own = new Layer(stamps, timeMs, settings, null);
        List<Layer> layers = new ArrayList<>(List.of(own));
        for (Attachment attachment : attachments) {
            attachment
                    .on(own)
                    .ifPresent(layer -> layers.add(
                            requireNonNull(layer.pin()).behind() ? layers.indexOf(own) : layers.size(), layer));
        }
        return layers;
    }

    /** Its layers as the sprites of a top-down scene. */
    List<PlaneScene.Sprite> sprites(double timeMs, Point origin, double texel, int key, double flash) {
        return layersAt(timeMs).stream()
                .map(layer -> new PlaneScene.Sprite(
                        layer.stamp(), origin.x(), origin.y(), texel, key, layer.look(flash), layer.pin()))
                .toList();
    }

    /** The area, in texels from its origin, that it and what it holds cover through its clip. */
    Rect extent() {
        Playback playback = stamps.playback();
        return LongStream.range(0, attachments.isEmpty() ? 0 : Math.min(MOST_STEPS_MEASURED, playback.length()))
                .mapToObj(visit -> layersAt(playback.startOf(visit)))
                .flatMap(List::stream)
                .filter(layer -> layer.pin() != null)
                .map(layer -> Affine.bounds(layer.toSprite(), layer.stamps().extent()))
                .reduce(stamps.extent(), Rect::union);
    }
}
