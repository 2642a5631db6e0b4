package spritestage.format;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.io.Progress;
import spritestage.sheet.Box;
import spritestage.sheet.Names;
import spritestage.sheet.Point;

/** An Aseprite slice: a named box that may move from frame to frame, and may carry a pivot. */
public record Slice(String name, List<Key> keys) {
    /** Holds from its timeline frame until the next key. The pivot is from the box's corner. No width hides the slice. */
    public record Key(int frame, Box bounds, @Nullable Point pivot) {}

    /** Gives each frame its boxes, and its pivot from the first slice that has one. */
    public static void applyAll(List<Slice> slices, IntUnaryOperator timelineFrameOf, SheetBuilder sheet) {
        Optional<Slice> withPivot = slices.stream()
                .filter(slice -> slice.keys.stream().anyMatch(key -> key.pivot != null))
                .findFirst();
        List<NavigableMap<Integer, Key>> timelines =
                slices.stream().map(Slice::timeline).toList();
        Set<String> names = new LinkedHashSet<>();
        slices.forEach(slice -> names.add(Names.unique(slice.name.isBlank() ? "slice" : slice.name, names)));
        List<String> boxNames = List.copyOf(names);
        int pivotSlice = withPivot.map(slices::indexOf).orElse(-1);
        for (int position = 0; position < sheet.size() && !slices.isEmpty(); position++) {
            Progress.stopIfCancelled();
            Map<String, Box> boxes = new HashMap<>();
            for (int i = 0; i < slices.size(); i++) {
                Map.Entry<Integer, Key> held = timelines.get(i).floorEntry(timelineFrameOf.applyAsInt(position));
                if (held == null
                        || held.getValue().bounds.width() <= 0
                        || held.getValue().bounds.height() <= 0) {
                    continue;
                }
                Key key = held.getValue();
                boxes.put(boxNames.get(i), key.bounds);
                if (i == pivotSlice && key.pivot != null) {
                    Point pivot = key.pivot.plus(new Point(key.bounds.x(), key.bounds.y()));
                    sheet.changeFrame(position, frame -> frame.withPivot(pivot));
                }
            }
            sheet.changeFrame(position, frame -> frame.withBoxes(boxes));
        }
    }

    private NavigableMap<Integer, Key> timeline() {
        NavigableMap<Integer, Key> timeline = new TreeMap<>();
        keys.forEach(key -> timeline.put(key.frame, key));
        return timeline;
    }
}
