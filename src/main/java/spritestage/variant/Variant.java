package spritestage.variant;

import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.pixels.Argb;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Sheet;

/**
 * A sheet in other colours.
 *
 * @param hue the degrees by which every colour that is not swapped is turned round the colour wheel
 */
public record Variant(String name, ColourSwaps swaps, int hue) {
    /** Stands for the original and every variant, where one is asked for by name. */
    public static final String ALL = "all";

    /** What a colour becomes. */
    public int of(int colour) {
        Integer swapped = swaps.colours().get(ColourSwaps.opaque(colour));
        int changed = swapped != null
                ? swapped
                : hue == 0 ? colour : Hsl.of(colour).turned(hue).colour();
        return (colour & 0xff000000) | (changed & 0xffffff);
    }

    public Art applyTo(Art art) {
        return art.isBlank() ? art : art.recoloured(art.pixels().mapped(colour -> colour == 0 ? 0 : of(colour)));
    }

    /** Frames that shared their art go on sharing it. */
    public Sheet applyTo(Sheet sheet) {
        IdentityHashMap<Art, Art> done = new IdentityHashMap<>();
        return sheet.withFrames(sheet.frames().changed(sheet.frames().ids(), frame -> {
            Progress.stopIfCancelled();
            return frame.withArt(done.computeIfAbsent(frame.art(), this::applyTo));
        }));
    }

    /** A warning if it changes nothing, or if the sheet lacks some of the swapped colours, as when the art was redrawn. */
    public Optional<String> misfit(Sheet sheet) {
        if (hue == 0 && swaps.colours().isEmpty()) {
            return Optional.of("The variant " + Text.quote(name) + " changes no colour. Swap some, or remove it.");
        }
        Set<Integer> lacking = new TreeSet<>(swaps.colours().keySet());
        for (Frame frame : sheet.frames()) {
            IntBuffer colours = frame.art().pixels().buffer();
            while (colours.hasRemaining() && !lacking.isEmpty()) {
                int colour = colours.get();
                if (colour != 0) {
                    lacking.remove(ColourSwaps.opaque(colour));
                }
            }
        }
        return lacking.isEmpty()
                ? Optional.empty()
                : Optional.of("The variant " + Text.quote(name) + " swaps "
                        + Text.quoteAll(lacking.stream().map(Argb::hex).toList())
                        + ", which the art does not have. Swap the colours that it has now.");
    }
}
