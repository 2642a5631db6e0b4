package spritestage.avatar;

import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;

/** An avatar as clients see it. */
public record Avatar(
        Pixels image,
        Geometry geometry,
        int speedMs,
        @Nullable String name) {}
