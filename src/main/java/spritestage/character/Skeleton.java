package spritestage.character;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import spritestage.setting.Range;

/**
 * A body type.
 *
 * @param palette each slot's suggested colours, its default first
 * @param parts parents before their children, with each pair as its two parts
 */
public record Skeleton(
        String id, Map<String, List<Integer>> palette, Map<String, Range> shape, List<Part> parts, Wardrobe wardrobe) {
    public static final int MAX_PARTS = 512;

    /** Stands in the place of a shape parameter, for an axis that none scales. */
    static final String UNSCALED = "none";

    /** The names that a skin can switch on. */
    public List<String> options() {
        return wardrobe.options();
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

    /** The palette slots that some parts show, the first part's first. */
    public List<String> slotsOf(Predicate<Part> wanted) {
        return parts.stream().filter(wanted).flatMap(Part::slots).distinct().toList();
    }

    public boolean hasEmotes() {
        return parts.stream().anyMatch(part -> !part.wear().emotes().isEmpty());
    }

    /** The options that an emote, or {@code talk}, puts on. */
    List<String> optionsIn(String emote) {
        return parts.stream()
                .filter(part -> part.wear().emotes().contains(emote))
                .map(part -> part.options().get(part.options().size() - 1))
                .distinct()
                .toList();
    }
}
