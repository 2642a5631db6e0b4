package spritestage.scene.stage;

import java.util.Comparator;
import java.util.List;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Something in the Sorting view, as its label describes it. Its feet and its area are in the picture's pixels. */
record SortedThing(String name, int key, Point feet, Rect area, boolean ofCast) {
    /** A cast starts in one row, so its ties count only where they show. */
    boolean tiesWith(SortedThing other) {
        return key == other.key && (overlaps(other) || !(ofCast || other.ofCast));
    }

    /**
     * Says how this sorts against each of the others that it overlaps or ties with. The person's own sprite is compared with the
     * nearest when there is no such thing, and anything else just gives its name.
     */
    List<String> describe(List<SortedThing> others, boolean own) {
        List<String> lines = others.stream()
                .filter(other -> tiesWith(other) || overlaps(other))
                .map(this::against)
                .toList();
        if (!lines.isEmpty()) {
            return lines;
        }
        return List.of(others.stream()
                .filter(other -> own && other.key != key)
                .min(Comparator.comparingDouble(
                        other -> Math.hypot(other.feet.x() - feet.x(), other.feet.y() - feet.y())))
                .map(this::against)
                .orElse(name));
    }

    private String against(SortedThing other) {
        return name
                + (key == other.key ? " ties with " : key > other.key ? " is in front of " : " is behind ")
                + other.name;
    }

    private boolean overlaps(SortedThing other) {
        return !other.area.intersection(area).isEmpty();
    }
}
