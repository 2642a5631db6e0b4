package spritestage.document.merge;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds what most of a list agrees on. */
final class Majority {
    private Majority() {}

    /** The value that more than half of the list has. */
    static <T> Optional<T> of(List<T> values) {
        return values.stream()
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> 2 * count.getValue() > values.size())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
