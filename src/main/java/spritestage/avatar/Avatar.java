package spritestage.avatar;

import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixels.Pixels;

/** An avatar as clients see it. */
public record Avatar(
        Pixels image,
        Geometry geometry,
        int speedMs,
        @Nullable String name) {
    /** One line: its name, its cells and its speed. */
    public String describe() {
        return (name == null ? "" : Text.quote(name) + " · ") + Text.size(geometry.columns(), geometry.rows())
                + " cells of " + Text.size(geometry.frameWidth(), geometry.frameHeight()) + " · " + speedMs
                + " ms a step";
    }
}
