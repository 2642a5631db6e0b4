package spritestage.variant;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The shades of one material, from dark to light. */
public record Ramp(List<Integer> colours) {
    private static final Hsl VIOLET = new Hsl(260, 1, 0.5);

    public Ramp {
        colours = List.copyOf(colours);
    }

    /** The swaps that make one of its colours the target, and keep the others as much darker, lighter, warmer or cooler as they were. */
    public ColourSwaps movedTo(int anchor, int target) {
        Hsl from = Hsl.of(anchor);
        Hsl to = Hsl.of(target);
        // Shadows that leant towards violet go on doing so, which from another hue may be the other way round the
        // wheel.
        int lean = (from.degreesTo(VIOLET) < 0) == (to.degreesTo(VIOLET) < 0) ? 1 : -1;
        Map<Integer, Integer> swaps = new HashMap<>();
        for (int colour : colours) {
            Hsl shade = Hsl.of(colour);
            boolean hasHue = !from.isGrey() && !shade.isGrey();
            double saturation =
                    hasHue ? Math.min(1, shade.saturation() * to.saturation() / from.saturation()) : to.saturation();
            swaps.put(
                    colour,
                    new Hsl(to.hue(), saturation, stretched(shade.lightness(), from.lightness(), to.lightness()))
                            .turned(hasHue ? lean * from.degreesTo(shade) : 0)
                            .colour());
        }
        swaps.put(anchor, target);
        return new ColourSwaps(swaps);
    }

    /** Black and white stay where they are, so no two shades become one. */
    private static double stretched(double lightness, double from, double to) {
        return lightness == from
                ? to
                : lightness < from ? lightness * to / from : 1 - (1 - lightness) * (1 - to) / (1 - from);
    }
}
