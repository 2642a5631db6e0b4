package spritestage.character;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import spritestage.message.Text;

/** Finds the valid name that is nearest to a wrong one. */
final class Spelling {
    private static final int LONGEST_COMPARED = 80;
    private static final LevenshteinDistance DISTANCE = LevenshteinDistance.getDefaultInstance();

    private Spelling() {}

    static String suggest(String wrong, Collection<String> known) {
        String typed =
                wrong.substring(0, Math.min(wrong.length(), LONGEST_COMPARED)).toLowerCase(Locale.ROOT);
        return known.stream()
                .min(Comparator.comparingInt((String name) -> DISTANCE.apply(typed, name.toLowerCase(Locale.ROOT)))
                        .thenComparing(Comparator.naturalOrder()))
                .map(nearest -> "Did you mean " + Text.quote(nearest) + "?")
                .orElse("None is defined.");
    }
}
