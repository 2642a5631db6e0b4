package spritestage.document.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.sheet.Problem;

/** The rule for one value: what the person did not edit follows the source, and a clash keeps their edit. */
final class ThreeWay {
    private final List<Problem> clashes = new ArrayList<>();
    private final boolean overridesAreMeant;

    /** In a sheet that follows another, an edit is there to differ from it, so a clash is no news. */
    ThreeWay(boolean overridesAreMeant) {
        this.overridesAreMeant = overridesAreMeant;
    }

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
            clashOver(what, subject);
        }
        return ours;
    }

    /** For a place on a drawing that has moved. The person's goes with the drawing, and the source's doing so is no clash. */
    <T> @Nullable T pickPlace(
            @Nullable T base,
            @Nullable T ours,
            @Nullable T theirs,
            UnaryOperator<T> move,
            String what,
            Subject subject) {
        if (Objects.equals(ours, base)) {
            return theirs;
        }
        T moved = ours == null ? null : move.apply(ours);
        if (Stream.of(base, moved, base == null ? null : move.apply(base))
                .noneMatch(place -> Objects.equals(place, theirs))) {
            clashOver(what, subject);
        }
        return moved;
    }

    <T> Map<String, T> pickPlaces(
            Map<String, T> base,
            Map<String, T> ours,
            Map<String, T> theirs,
            UnaryOperator<T> move,
            String what,
            Subject subject) {
        if (ours.equals(base)) {
            return theirs;
        }
        Map<String, T> merged = new TreeMap<>(ours);
        merged.putAll(theirs);
        for (String name : List.copyOf(merged.keySet())) {
            merged.compute(
                    name,
                    (key, unused) -> pickPlace(
                            base.get(key),
                            ours.get(key),
                            theirs.get(key),
                            move,
                            what + " " + Text.quote(key),
                            subject));
        }
        return merged;
    }

    private void clashOver(String what, Subject subject) {
        if (overridesAreMeant) {
            return;
        }
        clash(
                "You and the source both changed the " + what + " of " + subject.name + ". Yours was kept.",
                subject.place);
    }

    /** Each side's additions and removals both count, so marks never clash. */
    static List<String> marks(List<String> base, List<String> ours, List<String> theirs) {
        if (ours.equals(base)) {
            return theirs;
        }
        Set<String> before = new HashSet<>(base);
        Set<String> after = new HashSet<>(theirs);
        return Stream.concat(
                        ours.stream().filter(mark -> after.contains(mark) || !before.contains(mark)),
                        theirs.stream().filter(mark -> !before.contains(mark)))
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
