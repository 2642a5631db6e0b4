package spritestage.app.selection;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.ClipListEdit;
import spritestage.document.edit.Edit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.Sheet;

/** Clips as the list shows them, with the directions of one action gathered where the first of them is. */
public record ClipOutline(List<Entry> entries) {
    /** One clip, or with an action, the clips of a direction set. */
    public record Entry(@Nullable String action, List<ClipId> clips) {}

    /**
     * The entries that some chosen clips can be moved among.
     *
     * @param set the position of the direction set that they stay inside, or null when they move in the whole list
     * @param next the clip that follows that set
     */
    public record Siblings(
            List<Entry> entries,
            Set<ClipId> chosen,
            @Nullable Integer set,
            @Nullable ClipId next) {
        /** The edit that puts the chosen clips before the entry at this position, if that changes the order. */
        public Optional<Edit> movingTo(int gap) {
            List<ClipId> above = clipsOf(entries.subList(0, gap), false);
            List<ClipId> moved = clipsOf(entries, true);
            List<ClipId> below = clipsOf(entries.subList(gap, entries.size()), false);
            List<ClipId> order =
                    Stream.of(above, moved, below).flatMap(List::stream).toList();
            if (order.equals(
                    entries.stream().flatMap(entry -> entry.clips.stream()).toList())) {
                return Optional.empty();
            }
            // A set's clips may lie apart in the sheet. Moving all of them keeps the set in its place in the list.
            return Optional.of(
                    set != null
                            ? new ClipListEdit.MoveClips(order, next)
                            : new ClipListEdit.MoveClips(moved, below.isEmpty() ? null : below.get(0)));
        }

        /** The edit that moves them past their neighbour, as far as the ends allow. */
        public Optional<Edit> movingOne(boolean down) {
            IntSummaryStatistics places = IntStream.range(0, entries.size())
                    .filter(i -> isChosen(entries.get(i)))
                    .summaryStatistics();
            return places.getCount() == 0
                    ? Optional.empty()
                    : movingTo(down ? Math.min(entries.size(), places.getMax() + 2) : Math.max(0, places.getMin() - 1));
        }

        private List<ClipId> clipsOf(List<Entry> some, boolean moving) {
            return some.stream()
                    .filter(entry -> isChosen(entry) == moving)
                    .flatMap(entry -> entry.clips.stream())
                    .toList();
        }

        private boolean isChosen(Entry entry) {
            return entry.clips.stream().anyMatch(chosen::contains);
        }
    }

    /** The outline of those of a sheet's clips that are wanted. */
    public static ClipOutline of(Sheet sheet, Predicate<Clip> wanted) {
        Map<ClipId, String> actions = new HashMap<>();
        DirectionSet.all(sheet).stream()
                .filter(set -> set.clips().size() > 1)
                .forEach(set -> set.clips().values().forEach(clip -> actions.put(clip.id(), set.action())));
        Map<Object, List<ClipId>> gathered = new LinkedHashMap<>();
        sheet.clips().stream()
                .filter(wanted)
                .map(Clip::id)
                .forEach(id -> gathered.computeIfAbsent(
                                actions.containsKey(id) ? actions.get(id) : id, unused -> new ArrayList<>())
                        .add(id));
        return new ClipOutline(gathered.values().stream()
                .map(clips -> new Entry(actions.get(clips.get(0)), List.copyOf(clips)))
                .toList());
    }

    /** Some of a set's directions move inside that set. Any other choice moves whole entries. */
    public Siblings around(Set<ClipId> chosen) {
        for (int i = 0; i < entries.size(); i++) {
            List<ClipId> clips = entries.get(i).clips;
            if (clips.size() > chosen.size() && clips.containsAll(chosen)) {
                return new Siblings(
                        clips.stream().map(id -> new Entry(null, List.of(id))).toList(),
                        chosen,
                        i,
                        i + 1 < entries.size() ? entries.get(i + 1).clips.get(0) : null);
            }
        }
        return new Siblings(entries, chosen, null, null);
    }
}
