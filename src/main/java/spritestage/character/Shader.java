package spritestage.character;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Colours a trace as pixel art: three shades of each colour, with cool shadows and warm lights, and a dark outline. */
record Shader(BoxModel boxModel, Trace trace) {
    private static final int SHADOW = 0xff4a3478;
    private static final int SUNLIGHT = 0xfffff6d8;
    private static final int INK = 0xff241a36;
    /** How much nearer a part must be to shade the pixel below it. */
    private static final double OVERHANG_DEPTH = 0.9;

    /** The cell, with a margin of one pixel around it. */
    Pixels paint() {
        Rect area = trace.area();
        return Pixels.paint(area.width(), area.height(), (x, y) -> colour(x + area.x(), y + area.y()));
    }

    private int colour(int x, int y) {
        BakeCamera.Style style = boxModel.camera().style();
        Trace.Hit hit = trace.at(x, y);
        if (hit == null) {
            List<Trace.Hit> around = style == BakeCamera.Style.OUTLINED ? trace.around(x, y) : List.of();
            return around.isEmpty() ? 0 : mix(base(around.get(around.size() - 1)), INK, 0.9);
        }
        if (style == BakeCamera.Style.FLAT || hit.isDot()) {
            return base(hit);
        }
        if (style == BakeCamera.Style.OUTLINED && isBehindAnEdge(hit, x, y)) {
            return mix(base(hit), mix(SHADOW, INK, 0.5), 0.52);
        }
        int shade = !hit.part().soft() && isOverhung(hit, trace.at(x, y - 1)) ? -1 : despeckledShade(hit, x, y);
        return shade == 0 ? base(hit) : shade < 0 ? mix(base(hit), SHADOW, 0.27) : mix(base(hit), SUNLIGHT, 0.3);
    }

    private int base(Trace.Hit hit) {
        return boxModel.colours().getOrDefault(hit.slot(), INK);
    }

    // A shade that no neighbour of the same colour shares would read as a speck.
    private int despeckledShade(Trace.Hit hit, int x, int y) {
        List<Integer> near = trace.around(x, y).stream()
                .filter(other -> sameColour(hit, other))
                .map(Shader::shade)
                .toList();
        return near.isEmpty() || near.contains(shade(hit)) ? shade(hit) : near.get(near.size() - 1);
    }

    private static int shade(Trace.Hit hit) {
        return hit.part().soft() ? 0 : hit.light() > 0.8 ? 1 : hit.light() < 0.1 ? -1 : 0;
    }

    private static boolean isOverhung(Trace.Hit hit, Trace.@Nullable Hit above) {
        return above != null
                && !above.isDot()
                && !sameColour(hit, above)
                && above.depth() > hit.depth() + OVERHANG_DEPTH;
    }

    private boolean isBehindAnEdge(Trace.Hit hit, int x, int y) {
        return trace.around(x, y).stream()
                .anyMatch(other -> !other.isDot()
                        && !other.part().id().equals(hit.part().id())
                        && other.depth() > hit.depth() + (sameColour(hit, other) ? 2.6 : 4.5));
    }

    private static boolean sameColour(Trace.Hit one, Trace.Hit other) {
        return one.slot().equals(other.slot());
    }

    private static int mix(int from, int to, double share) {
        IntUnaryOperator channel =
                shift -> (int) Math.round((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share);
        return Argb.of(0xff, channel.applyAsInt(16), channel.applyAsInt(8), channel.applyAsInt(0));
    }
}
