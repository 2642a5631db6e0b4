package spritestage.character;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What a body can wear.
 *
 * @param outfits lists of things that go together. Random takes one list, and from it one thing of each category
 */
public record Wardrobe(List<Category> categories, Map<String, List<String>> outfits) {
    /**
     * Things that are alternatives, since their names start with the same word, as {@code hat-cap} and {@code hat-crown} do.
     *
     * @param usual what is worn when a skin lists none of them, or nothing
     * @param chance how often Random puts one on, where the outfit has none
     * @param random those that it then picks among
     */
    public record Category(
            String name, String title, List<String> options, String usual, double chance, List<String> random) {
        /** Without the word that it shares with its alternatives. */
        public String titleOf(String option) {
            return Naming.title(option.length() > name.length() + 1 ? option.substring(name.length() + 1) : option);
        }
    }

    public static String categoryOf(String option) {
        return StringUtils.substringBefore(option, '-');
    }

    /** The names that a skin can switch on. */
    public List<String> options() {
        return categories.stream()
                .flatMap(category -> category.options.stream())
                .toList();
    }

    public Optional<Category> category(String name) {
        return categories.stream()
                .filter(category -> category.name.equals(name))
                .findFirst();
    }

    /** What is listed, with the usual thing of each category that has nothing listed. */
    List<String> worn(Collection<String> listed) {
        return Stream.concat(
                        listed.stream(),
                        categories.stream()
                                .filter(category ->
                                        !category.usual.isEmpty() && Collections.disjoint(category.options, listed))
                                .map(Category::usual))
                .sorted()
                .distinct()
                .toList();
    }

    /** Putting things on takes off their alternatives. */
    static List<String> putOn(Collection<String> worn, Collection<String> added) {
        Set<String> taken = added.stream().map(Wardrobe::categoryOf).collect(Collectors.toSet());
        return Stream.concat(worn.stream().filter(option -> !taken.contains(categoryOf(option))), added.stream())
                .sorted()
                .distinct()
                .toList();
    }
}
