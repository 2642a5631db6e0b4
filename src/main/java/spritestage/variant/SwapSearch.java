package spritestage.variant;

import java.nio.IntBuffer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;

/**
 * The swaps that turn some pictures into others of the same drawing.
 *
 * @param explained the share of the visible pixels that come out exactly right
 */
public record SwapSearch(ColourSwaps swaps, double explained) {
    /** Each colour becomes the one that is most often in its place. */
    public static SwapSearch between(List<Pixels> originals, List<Pixels> recoloured) {
        Map<Integer, Map<Integer, Integer>> votes = new HashMap<>();
        long visible = 0;
        for (int i = 0; i < originals.size(); i++) {
            Progress.stopIfCancelled();
            IntBuffer from = originals.get(i).buffer();
            IntBuffer to = recoloured.get(i).buffer();
            for (int at = 0; at < from.limit(); at++) {
                visible += from.get(at) != 0 || to.get(at) != 0 ? 1 : 0;
                if (from.get(at) != 0 && to.get(at) != 0) {
                    votes.computeIfAbsent(ColourSwaps.opaque(from.get(at)), unused -> new TreeMap<>())
                            .merge(ColourSwaps.opaque(to.get(at)), 1, Integer::sum);
                    if (votes.size() > ColourSwaps.MOST) {
                        throw new UserException(
                                "The art has more than the limit of 4,096 colours to swap. Shift its hue instead.");
                    }
                }
            }
        }
        Map<Integer, Integer> swaps = new HashMap<>();
        long right = 0;
        for (Map.Entry<Integer, Map<Integer, Integer>> colour : votes.entrySet()) {
            Map.Entry<Integer, Integer> winner =
                    Collections.max(colour.getValue().entrySet(), Map.Entry.comparingByValue());
            right += winner.getValue();
            if (!winner.getKey().equals(colour.getKey())) {
                swaps.put(colour.getKey(), winner.getKey());
            }
        }
        return new SwapSearch(new ColourSwaps(swaps), (double) right / Math.max(1, visible));
    }
}
