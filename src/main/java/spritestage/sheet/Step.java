package spritestage.sheet;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One frame shown for a time. It is mirrored about its pivot, then moved by the offset. Its marks fire as it starts.
 *
 * @param exactMs its time before the clip's speed, which need not be whole
 * @param events its marks, each name at most once
 * @param shapes where it differs from its frame: a shape of its own, or nothing to switch the frame's off
 */
public record Step(
        StepId id,
        FrameId frame,
        double exactMs,
        boolean mirror,
        Point offset,
        List<Mark> events,
        Map<Shape, Optional<PlacedShape>> shapes) {
    public static final int DEFAULT_MS = 100;
    public static final int MAX_MS = 3_600_000;

    public Step {
        if (!(exactMs >= 1 && exactMs <= MAX_MS)) {
            throw new IllegalArgumentException("a step lasts from 1 to " + MAX_MS + " ms, not " + exactMs);
        }
        events = List.copyOf(events);
        shapes = shapes.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(shapes));
    }

    public Step(StepId id, FrameId frame, double ms) {
        this(id, frame, ms, false, Point.ZERO, List.of(), Map.of());
    }

    /** Its time to the nearest millisecond. Never add these up. */
    public int ms() {
        return (int) Math.max(1, Math.round(exactMs));
    }

    public boolean lastsWholeMs() {
        return exactMs == ms();
    }

    /** The names of its marks. */
    public List<String> marks() {
        return events.isEmpty() ? List.of() : events.stream().map(Mark::name).toList();
    }

    public Optional<Mark> mark(String name) {
        return events.stream().filter(mark -> mark.name().equals(name)).findFirst();
    }

    /** Its frame with the boxes and points that are in force on this step. */
    public Frame showing(Frame own) {
        Frame shown = own;
        for (Map.Entry<Shape, Optional<PlacedShape>> shape : shapes.entrySet()) {
            shown = shape.getKey().putOn(shown, shape.getValue().orElse(null));
        }
        return shown;
    }

    public Step withId(StepId newId) {
        return new Step(newId, frame, exactMs, mirror, offset, events, shapes);
    }

    public Step withFrame(FrameId newFrame) {
        return new Step(id, newFrame, exactMs, mirror, offset, events, shapes);
    }

    public Step withMs(double newMs) {
        return new Step(id, frame, newMs, mirror, offset, events, shapes);
    }

    public Step withMirror(boolean newMirror) {
        return new Step(id, frame, exactMs, newMirror, offset, events, shapes);
    }

    public Step withOffset(Point newOffset) {
        return new Step(id, frame, exactMs, mirror, newOffset, events, shapes);
    }

    public Step withEvents(List<Mark> newEvents) {
        return new Step(id, frame, exactMs, mirror, offset, newEvents, shapes);
    }

    /** With marks of these names. Those that it has already keep their values and spans. */
    public Step withMarks(List<String> names) {
        Map<String, Mark> own = new HashMap<>();
        events.forEach(mark -> own.put(mark.name(), mark));
        return withEvents(names.stream()
                .map(name -> own.getOrDefault(name, new Mark(name)))
                .toList());
    }

    public Step withShapes(Map<Shape, Optional<PlacedShape>> newShapes) {
        return new Step(id, frame, exactMs, mirror, offset, events, newShapes);
    }

    /** With the shape as given, or with null without it. Where its own frame has it so already, the step follows the frame. */
    public Step withShape(Shape shape, @Nullable PlacedShape placed, Frame own) {
        Map<Shape, Optional<PlacedShape>> changed = new HashMap<>(shapes);
        changed.put(shape, Optional.ofNullable(placed));
        changed.remove(shape, shape.placedOn(own));
        return withShapes(changed);
    }
}
