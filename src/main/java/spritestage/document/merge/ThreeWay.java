package spritestage.document.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.Text;
import spritestage.sheet.Problem;

/** The rule for one value: what the person did not edit follows the source, and a clash keeps their edit. */
final class ThreeWay {
    private final List<Problem> clashes = new ArrayList<>();

    /** The thing whose values are being merged, as a clash names it and jumps to it. */
    record Subject(String name, Problem.Place place) {}

    List<Problem> clashes() {
        return clashes;
    }

    void clash(String message, Problem.Place place) {
        clashes.add(Problem.warning(message, place));
    }

    <T> T pick(T base, T ours, T theirs, String what, Subject subject) {
        if (ours.equals(base)) {
            return theirs;
        }
        if (!theirs.equals(base) && !theirs.equals(ours)) {
            clash(
                    "You and the source both changed the " + what + " of " + subject.name + ". Yours was kept.",
                    subject.place);
        }
        return ours;
    }

    <T> @Nullable T pickNullable(@Nullable T base, @Nullable T ours, @Nullable T theirs, String what, Subject subject) {
        return pick(Optional.ofNullable(base), Optional.ofNullable(ours), Optional.ofNullable(theirs), what, subject)
                .orElse(null);
    }

    <T> Map<String, T> pickEach(
            Map<String, T> base, Map<String, T> ours, Map<String, T> theirs, String what, Subject subject) {
        if (ours.equals(base)) {
            return theirs;
        }
        Map<String, T> merged = new TreeMap<>(ours);
        merged.putAll(theirs);
        for (String name : List.copyOf(merged.keySet())) {
            merged.compute(
                    name,
                    (key, unused) -> pickNullable(
                            base.get(key), ours.get(key), theirs.get(key), what + " " + Text.quote(key), subject));
        }
        return merged;
    }

    /** Each side's additions and removals both count, so marks never clash. */
    static List<String> marks(List<String> base, List<String> ours, List<String> theirs) {
        if (ours.equals(base)) {
            return theirs;
        }
        return Stream.concat(
                        ours.stream().filter(mark -> theirs.contains(mark) || !base.contains(mark)),
                        theirs.stream().filter(mark -> !base.contains(mark)))
                .distinct()
                .toList();
    }

    /**
     * Puts items into an order. Each of the extra ones goes after the nearest item that comes before it in the list
     * that it is from.
     */
    static <T> List<T> weave(List<T> order, List<T> from, Predicate<T> isExtra) {
        Set<T> placed = new HashSet<>(order);
        Map<T, List<T>> followers = new HashMap<>();
        List<T> woven = new ArrayList<>();
        List<T> current = woven;
        for (T item : from) {
            if (placed.contains(item)) {
                current = followers.computeIfAbsent(item, unused -> new ArrayList<>());
            } else if (isExtra.test(item)) {
                current.add(item);
            }
        }
        for (T item : order) {
            woven.add(item);
            woven.addAll(followers.getOrDefault(item, List.of()));
        }
        return woven;
    }
}
