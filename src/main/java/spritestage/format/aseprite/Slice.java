package spritestage.format.aseprite;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Progress;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.UniqueNames;

/**
 * An Aseprite slice: a named box that may move from frame to frame, and may carry a pivot.
 *
 * @param isBox false for one that is there only to carry the pivot
 */
public record Slice(String name, List<Key> keys, boolean isBox) {
    /** What an export calls the slice that it adds for the pivot. */
    public static final String PIVOT = "pivot";

    public Slice(String name, List<Key> keys) {
        this(name, keys, true);
    }

    /** Holds from its timeline frame until the next key. The pivot is from the box's corner. No width hides the slice. */
    public record Key(int frame, Box bounds, @Nullable Point pivot) {}

    /** The positions in the sheet over which one key holds, grouped by their timeline frame. */
    private record Span(
            String box, Key key, boolean givesBox, boolean givesPivot, Collection<List<Integer>> positions) {}

    /** Gives each frame its boxes, and its pivot from the first slice that has one. */
    public static void applyAll(List<Slice> slices, IntUnaryOperator timelineFrameOf, SheetBuilder sheet) {
        NavigableMap<Integer, List<Integer>> positionsByFrame = IntStream.range(0, sheet.size())
                .boxed()
                .collect(Collectors.groupingBy(timelineFrameOf::applyAsInt, TreeMap::new, Collectors.toList()));
        List<Span> spans = spans(slices, positionsByFrame);
        Limit.Tally count = sheet.tally(Limit.BOXES, "its slices give its frames");
        Limit.Tally nameLength = sheet.tally(Limit.NAME_LENGTH, "its slices give its frames");
        for (Span span : spans) {
            long covered = span.positions.stream().mapToLong(List::size).sum();
            count.add(covered);
            nameLength.add(covered * span.box.length());
        }
        Map<Integer, Map<String, Box>> boxes = new HashMap<>();
        for (Span span : spans) {
            Progress.stopIfCancelled();
            Box bounds = span.key.bounds;
            Point pivot = span.givesPivot ? span.key.pivot : null;
            span.positions.stream().flatMap(List::stream).forEach(position -> {
                if (span.givesBox) {
                    boxes.computeIfAbsent(position, unused -> new HashMap<>()).put(span.box, bounds);
                }
                if (pivot != null) {
                    sheet.changeFrame(
                            position, frame -> frame.withPivot(pivot.plus(new Point(bounds.x(), bounds.y()))));
                }
            });
        }
        boxes.forEach((position, own) -> sheet.changeFrame(position, frame -> frame.withBoxes(own)));
    }

    /** One for each key that shows its slice. */
    private static List<Span> spans(List<Slice> slices, NavigableMap<Integer, List<Integer>> positionsByFrame) {
        UniqueNames names = new UniqueNames(List.of());
        List<Span> spans = new ArrayList<>();
        boolean pivotTaken = false;
        for (Slice slice : slices) {
            String box = names.claim(slice.name.isBlank() ? "slice" : slice.name);
            boolean givesPivot = !pivotTaken && slice.keys.stream().anyMatch(key -> key.pivot != null);
            pivotTaken |= givesPivot;
            NavigableMap<Integer, Key> timeline = slice.timeline();
            for (Key key : timeline.values()) {
                if (key.bounds.width() > 0 && key.bounds.height() > 0) {
                    Integer next = timeline.higherKey(key.frame);
                    Map<Integer, List<Integer>> held = next == null
                            ? positionsByFrame.tailMap(key.frame)
                            : positionsByFrame.subMap(key.frame, next);
                    spans.add(new Span(box, key, slice.isBox, givesPivot, held.values()));
                }
            }
        }
        return spans;
    }

    private NavigableMap<Integer, Key> timeline() {
        NavigableMap<Integer, Key> timeline = new TreeMap<>();
        keys.forEach(key -> timeline.put(key.frame, key));
        return timeline;
    }
}
