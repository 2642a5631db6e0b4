package spritestage.sheet;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One picture, with what a game needs to know about it. With no pivot of its own it takes the sheet's. */
public record Frame(
        FrameId id, String name, Art art, @Nullable Point pivot, Map<String, Box> boxes, Map<String, Point> points) {
    public Frame {
        boxes = sorted(boxes);
        points = sorted(points);
    }

    public Frame(FrameId id, String name, Art art) {
        this(id, name, art, null, Map.of(), Map.of());
    }

    public Frame withId(FrameId newId) {
        return new Frame(newId, name, art, pivot, boxes, points);
    }

    public Frame withName(String newName) {
        return new Frame(id, newName, art, pivot, boxes, points);
    }

    public Frame withArt(Art newArt) {
        return new Frame(id, name, newArt, pivot, boxes, points);
    }

    public Frame withPivot(@Nullable Point newPivot) {
        return new Frame(id, name, art, newPivot, boxes, points);
    }

    public Frame withBoxes(Map<String, Box> newBoxes) {
        return new Frame(id, name, art, pivot, newBoxes, points);
    }

    public Frame withPoints(Map<String, Point> newPoints) {
        return new Frame(id, name, art, pivot, boxes, newPoints);
    }

    private static <T> Map<String, T> sorted(Map<String, T> named) {
        return named.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(named));
    }
}
