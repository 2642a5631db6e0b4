package spritestage.document.edit;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Ids;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;

/** Edits to which steps a clip has, their order, and how each one shows its frame. With no steps given, an edit is for all. */
public sealed interface StepEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    /** A step apart from any clip. With no offset it has none. Its marks are given by name, or in full as events. */
    record StepValues(
            FrameId frame,
            Time time,
            @Nullable Boolean mirror,
            @Nullable Point offset,
            @Nullable List<String> marks,
            @Nullable List<MarkValues> events,
            @Nullable List<ShapeValues> shapes) {
        public static StepValues of(Step step) {
            return new StepValues(
                    step.frame(),
                    Time.ms(step.exactMs()),
                    step.mirror(),
                    step.offset(),
                    null,
                    step.events().stream()
                            .map(mark -> new MarkValues(mark.name(), mark.value(), mark.steps()))
                            .toList(),
                    step.shapes().entrySet().stream()
                            .map(own -> ShapeValues.of(own.getKey(), own.getValue()))
                            .toList());
        }

        Step toStep(StepId id, Sheet sheet) {
            Step step = new Step(id, frame, Checks.ms(time, sheet))
                    .withMirror(Boolean.TRUE.equals(mirror))
                    .withOffset(Checks.point(requireNonNullElse(offset, Point.ZERO)));
            for (String name : requireNonNullElse(marks, List.<String>of())) {
                step = Steps.withMark(step, new MarkValues(name, null, null).toMark());
            }
            for (MarkValues event : requireNonNullElse(events, List.<MarkValues>of())) {
                step = Steps.withMark(step, event.toMark());
            }
            for (ShapeValues shape : requireNonNullElse(shapes, List.<ShapeValues>of())) {
                step = step.withShape(new Shape(shape.kind, shape.name), shape.toPlaced(), sheet.frame(frame));
            }
            return step;
        }
    }

    /** A mark, which spans this many steps or else is a moment. */
    record MarkValues(
            String name,
            @Nullable GameValue value,
            @Nullable Integer steps) {
        Mark toMark() {
            return new Mark(
                    name.isBlank() ? Checks.name(name, "mark") : name,
                    value,
                    Math.max(0, requireNonNullElse(steps, 0)));
        }
    }

    /** A step's own shape. A point takes the corner of the place, and with no place the frame's shape is switched off. */
    record ShapeValues(
            Shape.Kind kind,
            String name,
            @Nullable Box place,
            @Nullable GameValue value,
            @Nullable Double angle,
            @Nullable Boolean behind) {
        static ShapeValues of(Shape shape, Optional<PlacedShape> placed) {
            ShapeData data = placed.map(PlacedShape::data).orElse(ShapeData.NONE);
            return new ShapeValues(
                    shape.kind(),
                    shape.name(),
                    placed.map(PlacedShape::place).orElse(null),
                    data.value(),
                    data.angle(),
                    data.behind());
        }

        @Nullable
        PlacedShape toPlaced() {
            return place == null
                    ? null
                    : new PlacedShape(
                            Shapes.checked(kind, place),
                            new ShapeData(value, requireNonNullElse(angle, 0.0), Boolean.TRUE.equals(behind)));
        }
    }

    @About(
            "Adds a step for each frame, before the step at this position or else at the end. Each has the time that its frame has elsewhere.")
    record AddSteps(ClipId clip, @Nullable Integer at, List<FrameId> frames) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Ids ids = sheet.ids();
            return insert(sheet, clip, at, Steps.showing(frames, sheet, ids), ids);
        }
    }

    @About("Adds steps that are given in full, before the step at this position or else at the end.")
    record PasteSteps(ClipId clip, @Nullable Integer at, List<StepValues> values) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Ids ids = sheet.ids();
            return insert(
                    sheet,
                    clip,
                    at,
                    values.stream().map(step -> step.toStep(ids.step(), sheet)).toList(),
                    ids);
        }

        /** Copies of steps from any clip. Those whose frame has gone since are left out. */
        public static PasteSteps of(ClipId clip, int at, List<Step> steps, Sheet sheet) {
            return new PasteSteps(
                    clip,
                    at,
                    steps.stream()
                            .filter(step -> sheet.frames().has(step.frame()))
                            .map(StepValues::of)
                            .toList());
        }
    }

    @About("Puts copies of the steps after the last of them.")
    record DuplicateSteps(ClipId clip, @Nullable Set<StepId> steps) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            List<Step> chosen = Steps.chosen(sheet.clip(clip), steps);
            int at = chosen.isEmpty()
                    ? 0
                    : sheet.clip(clip).positionOf(chosen.get(chosen.size() - 1).id()) + 1;
            return PasteSteps.of(clip, at, chosen, sheet).changeSheet(sheet);
        }
    }

    @About("Takes steps out of a clip. Their frames stay, and so does a span that covers other steps too.")
    record RemoveSteps(ClipId clip, @Nullable Set<StepId> steps) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return sheet.withClip(clip, old -> Steps.without(old, steps));
        }
    }

    @About("Moves the steps, in their order, to the gap before the step that is now at this position.")
    record MoveSteps(ClipId clip, @Nullable Set<StepId> steps, int at) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return sheet.withClip(clip, old -> {
                List<Step> before = old.steps().subList(0, Checks.gap(at, old));
                return old.withSteps(Lists.inserted(
                        Steps.others(old.steps(), steps),
                        Steps.others(before, steps).size(),
                        Steps.chosen(old, steps)));
            });
        }
    }

    @About("Has the steps trade places, first with last.")
    record ReverseSteps(ClipId clip, @Nullable Set<StepId> steps) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Deque<Step> stack = new ArrayDeque<>(Steps.chosen(sheet.clip(clip), steps));
            // The intro keeps its length, since it has no one step to follow when the order is turned round.
            return sheet.withClip(
                    clip,
                    old -> Steps.changed(old, steps, unused -> stack.removeLast())
                            .withLoopFrom(old.loopFrom()));
        }
    }

    @About("Mirrors the steps about their frames' pivots, or shows them as drawn again.")
    record SetMirror(ClipId clip, @Nullable Set<StepId> steps, boolean mirror) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return sheet.withClip(clip, old -> Steps.changed(old, steps, step -> step.withMirror(mirror)));
        }

        @Override
        public String title() {
            return "Mirror Steps";
        }
    }

    @About("Sets how far the steps are moved, across or down or both.")
    record SetOffset(
            ClipId clip,
            @Nullable Set<StepId> steps,
            @Nullable Double x,
            @Nullable Double y) implements StepEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (x == null && y == null) {
                throw new UserException("An offset needs x, y or both.");
            }
            return sheet.withClip(
                    clip,
                    old -> Steps.changed(
                            old,
                            steps,
                            step -> step.withOffset(Checks.point(new Point(
                                    requireNonNullElse(x, step.offset().x()),
                                    requireNonNullElse(y, step.offset().y()))))));
        }
    }

    private static Sheet insert(Sheet sheet, ClipId clip, @Nullable Integer at, List<Step> steps, Ids ids) {
        Clip old = sheet.clip(clip);
        Clip longer = old.withSteps(
                Lists.inserted(old.steps(), at == null ? old.steps().size() : Checks.gap(at, old), steps));
        return sheet.withClips(sheet.withClip(clip, unused -> longer).clips(), ids);
    }
}
