package spritestage.generate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;

/**
 * What a style adds to a request. A local server takes the adapter and its trigger word, and the other services take the gold.
 *
 * @param gold sprites at their own size
 */
public record StyleGuide(String trigger, @Nullable String adapter, List<Pixels> gold) {
    public static final StyleGuide NONE = new StyleGuide("", null, List.of());
}
