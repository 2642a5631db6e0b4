package spritestage.generate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.generate.service.ImageRequest;
import spritestage.generate.service.Provider;
import spritestage.pixelate.KeyColour;
import spritestage.pixels.Pixels;

/** Puts together all that is sent for a brief. */
public final class Prompts {
    private static final Pattern NEAR_MAGENTA = Pattern.compile("(?i)\\b(magenta|pink|purple|violet|fuchsia|amethyst)");

    private Prompts() {}

    /** With the kept picture of a further mode, which goes first among the references. */
    public static ImageRequest request(
            Brief brief, ArtRules rules, Provider provider, @Nullable Pixels kept, StyleGuide style) {
        KeyColour key = kept != null
                ? KeyColour.behind(kept)
                : NEAR_MAGENTA.matcher(brief.words()).find() ? KeyColour.GREEN : KeyColour.MAGENTA;
        List<Pixels> references = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        lines.add((style.adapter() == null ? "" : style.trigger() + ", ") + brief.words());
        if (kept != null) {
            references.add(key.framing(kept, enlargement(kept, provider.side()), provider.side()));
            lines.add("Redraw the sprite of the first picture in its " + brief.mode()
                    + " state, with only that change. Keep its size, place, pixel grid and colours.");
        } else {
            int side = brief.subject() == Subject.GROUND
                    ? 2 * brief.cell()
                    : brief.subject() == Subject.DECAL ? brief.cell() / 2 : brief.cell();
            lines.add("Pixel art of " + brief.subject().words() + ", drawn on a grid of " + side + " by " + side
                    + " large square pixels.");
        }
        boolean transparent = provider.makesTransparency() && brief.subject() != Subject.GROUND;
        lines.add(
                brief.subject() == Subject.GROUND
                        ? "The ground fills the whole picture evenly, with no object, outline, edge or vignette."
                        : "It stands alone and whole in the middle, on a "
                                + (transparent ? "transparent background." : "flat " + key.words() + " background."));
        if (!style.gold().isEmpty()) {
            lines.add("Match the style of the " + (kept == null ? "attached" : "other")
                    + " pictures, and do not copy their subjects.");
            style.gold()
                    .forEach(gold -> references.add(
                            KeyColour.behind(gold).framing(gold, enlargement(gold, provider.side()), provider.side())));
        }
        lines.add(rules.text());
        return new ImageRequest(
                String.join("\n", lines).strip(), List.copyOf(references), transparent, style.adapter());
    }

    /** The whole factor by which art is enlarged into a reference, which leaves a margin for a lid or a flame. */
    static int enlargement(Pixels art, int side) {
        return Math.max(1, side * 4 / 5 / Math.max(art.width(), art.height()));
    }
}
