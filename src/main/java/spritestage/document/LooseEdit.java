package spritestage.document;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Choices;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.sheet.Box;
import spritestage.sheet.ClipId;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Step;

/** A person's edits to a frame that its source no longer has, kept until they place them or let them go. */
public record LooseEdit(
        String frameName,
        String sha256,
        @Nullable Point pivot,
        Map<String, Box> boxes,
        Map<String, Point> points,
        Map<Shape, ShapeData> shapeData,
        List<Use> uses) {
    /**
     * A step that showed the frame.
     *
     * @param ms null where the time was the source's
     */
    public record Use(
            ClipId clip,
            int position,
            @Nullable Double ms,
            boolean mirror,
            Point offset,
            List<Mark> events,
            Map<Shape, Optional<PlacedShape>> shapes) {
        /** What a step has beyond the one that its source gave, if it gave one. */
        public static Use of(ClipId clip, int position, Step step, @Nullable Step was) {
            Set<Mark> given = was == null ? Set.of() : new HashSet<>(was.events());
            return new Use(
                    clip,
                    position,
                    was != null && was.exactMs() == step.exactMs() ? null : step.exactMs(),
                    step.mirror(),
                    step.offset(),
                    step.events().stream().filter(mark -> !given.contains(mark)).toList(),
                    step.shapes());
        }
    }

    public boolean isEmpty() {
        return pivot == null && boxes.isEmpty() && points.isEmpty() && shapeData.isEmpty() && uses.isEmpty();
    }

    Problem asProblem(int index) {
        Set<String> parts = new LinkedHashSet<>();
        if (pivot != null) {
            parts.add("a pivot");
        }
        boxes.keySet().forEach(name -> parts.add("the box " + Text.quote(name)));
        points.keySet().forEach(name -> parts.add("the point " + Text.quote(name)));
        Stream.concat(shapeData.keySet().stream(), uses.stream().flatMap(use -> use.shapes.keySet().stream()))
                .map(shape -> "the " + Choices.name(shape.kind()) + " " + Text.quote(shape.name()))
                .forEach(parts::add);
        uses.stream()
                .flatMap(use -> use.events.stream())
                .map(Mark::name)
                .distinct()
                .forEach(name -> parts.add("the mark " + Text.quote(name)));
        uses.stream()
                .map(Use::ms)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(ms -> parts.add("a step of " + Text.number(ms) + " ms"));
        if (uses.stream().anyMatch(use -> use.mirror || !use.offset.equals(Point.ZERO))) {
            parts.add("a mirror or an offset");
        }
        String message =
                "The frame that was " + Text.quote(frameName) + " is gone from its source. Your edits to it are kept"
                        + (parts.isEmpty() ? "" : " (" + String.join(", ", parts) + ")")
                        + ". Place them on another frame, or discard them.";
        return new Problem(Problem.Severity.WARNING, message, new Problem.AtLooseEdit(index), Remedy.NONE);
    }
}
