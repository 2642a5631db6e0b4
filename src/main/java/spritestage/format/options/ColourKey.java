package spritestage.format.options;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixelate.Backdrop;
import spritestage.pixels.Argb;

/** Which background colour of a grid, or of loose frames, becomes transparent. */
public record ColourKey(boolean automatic, @Nullable Integer colour) {
    public static final ColourKey AUTO = new ColourKey(true, null);
    public static final ColourKey NONE = new ColourKey(false, null);

    public static ColourKey of(@Nullable Integer colour) {
        return new ColourKey(false, colour);
    }

    public static ColourKey like(Backdrop backdrop) {
        return new ColourKey(backdrop.automatic(), backdrop.colour());
    }

    public Backdrop asBackdrop() {
        return new Backdrop(automatic, colour);
    }

    /** Reads {@code auto}, {@code none} or {@code #rrggbb}. */
    public static ColourKey parse(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "auto" -> AUTO;
            case "none" -> NONE;
            default ->
                of(Argb.parse(text)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the key must be auto, none or a colour such as #ff00ff, not " + Text.quote(text))));
        };
    }

    @Override
    public String toString() {
        if (colour != null) {
            return Argb.hex(colour);
        }
        return automatic ? "auto" : "none";
    }
}
