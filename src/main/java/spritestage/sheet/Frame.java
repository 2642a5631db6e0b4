package spritestage.sheet;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One picture, with what a game needs to know about it. With no pivot of its own it takes the sheet's. */
public record Frame(
        FrameId id,
        String name,
        Art art,
        @Nullable Point pivot,
        Map<String, Box> boxes,
        Map<String, Point> points,
        Map<Shape, ShapeData> shapeData) {
    public Frame {
        boxes = sorted(boxes);
        points = sorted(points);
        shapeData = shapeData.isEmpty() ? Map.of() : ofPresent(shapeData, boxes.keySet(), points.keySet());
    }

    public Frame(FrameId id, String name, Art art) {
        this(id, name, art, null, Map.of(), Map.of(), Map.of());
    }

    public Frame withId(FrameId newId) {
        return new Frame(newId, name, art, pivot, boxes, points, shapeData);
    }

    public Frame withName(String newName) {
        return new Frame(id, newName, art, pivot, boxes, points, shapeData);
    }

    public Frame withArt(Art newArt) {
        return new Frame(id, name, newArt, pivot, boxes, points, shapeData);
    }

    public Frame withPivot(@Nullable Point newPivot) {
        return new Frame(id, name, art, newPivot, boxes, points, shapeData);
    }

    public Frame withBoxes(Map<String, Box> newBoxes) {
        return new Frame(id, name, art, pivot, newBoxes, points, shapeData);
    }

    public Frame withPoints(Map<String, Point> newPoints) {
        return new Frame(id, name, art, pivot, boxes, newPoints, shapeData);
    }

    public Frame withShapeData(Map<Shape, ShapeData> newData) {
        return new Frame(id, name, art, pivot, boxes, points, newData);
    }

    private static Map<Shape, ShapeData> ofPresent(Map<Shape, ShapeData> data, Set<String> boxes, Set<String> points) {
        Map<Shape, ShapeData> kept = new HashMap<>(data);
        kept.values().removeIf(ShapeData.NONE::equals);
        kept.keySet().removeIf(shape -> !(shape.isBox() ? boxes : points).contains(shape.name()));
        return sorted(kept);
    }

    private static <K, T> Map<K, T> sorted(Map<K, T> named) {
        return named.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(named));
    }
}
