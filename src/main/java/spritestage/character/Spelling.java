package spritestage.character;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;
import spritestage.message.Text;

/** Finds the valid name that is nearest to a wrong one. */
final class Spelling {
    private static final int LONGEST_COMPARED = 80;

    private Spelling() {}

    static String suggest(String wrong, Collection<String> known) {
        String typed =
                wrong.substring(0, Math.min(wrong.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparingInt((String name) -> distance(typed, name.toLowerCase(Locale.ROOT)))
                        .thenComparing(Comparator.naturalOrder()))
                .map(nearest -> "Did you mean " + Text.quote(nearest) + "?")
                .orElse("None is defined.");
    }

    /** Levenshtein's: the fewest letters to add, drop or change. */
    private static int distance(String one, String other) {
        int[] costs = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 1; i <= one.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j < costs.length; j++) {
                int above = costs[j];
                costs[j] = Math.min(
                        1 + Math.min(above, costs[j - 1]),
                        diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1));
                diagonal = above;
            }
        }
        return costs[other.length()];
    }
}
