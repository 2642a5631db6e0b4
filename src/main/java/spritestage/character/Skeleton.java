package spritestage.character;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.setting.Range;

/**
 * A body type.
 *
 * @param palette each slot's suggested colours, its default first
 * @param parts parents before their children, with each pair as its two parts
 */
public record Skeleton(String id, Map<String, List<Integer>> palette, Map<String, Range> shape, List<Part> parts) {
    public static final int MAX_PARTS = 128;

    /** Stands in the place of a shape parameter, for an axis that none scales. */
    static final String UNSCALED = "none";

    /** The names that a skin can switch on. */
    public List<String> options() {
        return parts.stream()
                .flatMap(part -> part.options().stream())
                .distinct()
                .toList();
    }

    /** Options that start with the same word, as {@code hat-cap} and {@code hat-crown} do, are alternatives. */
    static String groupOf(String option) {
        return option.replaceFirst("-.*", "");
    }

    public Map<String, List<String>> groups() {
        return options().stream()
                .collect(Collectors.groupingBy(Skeleton::groupOf, LinkedHashMap::new, Collectors.toList()));
    }

    /** What a part can grow with along one axis. */
    public List<String> growths() {
        return growths(shape.keySet());
    }

    static List<String> growths(Collection<String> parameters) {
        return Stream.concat(Stream.of(UNSCALED), parameters.stream()).toList();
    }

    /** The part of this name, or the left one of such a pair. */
    public Optional<Part> part(String name) {
        return parts.stream().filter(part -> part.isNamed(name)).findFirst();
    }

    /** The parts' names, and that of each pair, which stands for both. */
    public List<String> partNames() {
        return parts.stream()
                .flatMap(part -> Stream.of(Part.unsided(part.id()), part.id()))
                .distinct()
                .toList();
    }
}
