package spritestage.scene.stage;

import java.util.Comparator;
import java.util.List;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Something in the Sorting view, as its label describes it. Its feet and its area are in the picture's pixels. */
record SortedThing(String name, int key, Point feet, Rect area) {
    /**
     * Says how this sorts against each of the others that it overlaps or ties with. The person's own sprite is compared with the
     * nearest when there is no such thing, and anything else just gives its name.
     */
    List<String> describe(List<SortedThing> others, boolean own) {
        List<String> lines = others.stream()
                .filter(other ->
                        other.key == key || !other.area.intersection(area).isEmpty())
                .map(this::against)
                .toList();
        if (!lines.isEmpty()) {
            return lines;
        }
        return List.of(others.stream()
                .filter(other -> own)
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
}
