package spritestage.scene;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Relief;

/**
 * Images that share one texture, and so one draw.
 *
 * @param smooth whether texels are blended, or keep hard edges
 * @param maps those of each image, or none at all
 * @param relief how normal maps are made in the place of those, or null
 */
public record SpriteSet(
        List<Pixels> images,
        boolean smooth,
        List<Maps> maps,
        @Nullable Relief relief) {
    public SpriteSet(List<Pixels> images, boolean smooth) {
        this(images, smooth, List.of(), null);
    }

    public boolean has(Plane plane, int index) {
        return (plane == Plane.NORMAL && relief != null) || stored(plane, index) != null;
    }

    /** Empty for an image that has no such map. */
    public Pixels plane(Plane plane, int index) {
        return plane == Plane.NORMAL && relief != null
                ? relief.normalsOf(images.get(index))
                : requireNonNullElse(stored(plane, index), Pixels.EMPTY);
    }

    private @Nullable Pixels stored(Plane plane, int index) {
        return plane == Plane.COLOUR
                ? images.get(index)
                : maps.isEmpty() ? null : maps.get(index).get(plane);
    }
}
