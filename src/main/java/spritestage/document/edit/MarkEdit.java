package spritestage.document.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to marks. A step has each mark at most once. */
public sealed interface MarkEdit extends Edit {
    ClipId clip();

    Clip changeClip(Clip old);

    @Override
    default Document change(Document document) {
        return document.withSheet(document.sheet().withClip(clip(), this::changeClip));
    }

    @About(
            "Adds a mark to one step, to several, or with neither to every step of the clip. On one step it may span those through another.")
    record AddMark(
            ClipId clip,
            @Nullable StepId step,
            @Nullable Set<StepId> steps,
            String name,
            @Nullable GameValue value,
            @Nullable StepId through)
            implements MarkEdit {
        public AddMark(ClipId clip, @Nullable StepId step, @Nullable Set<StepId> steps, String name) {
            this(clip, step, steps, name, null, null);
        }

        @Override
        public Clip changeClip(Clip old) {
            if (step != null && steps != null) {
                throw new UserException("Give the step or the steps, and not both.");
            }
            if (step == null && through != null) {
                throw new UserException("A span starts on one step. Give that as the step.");
            }
            Mark mark = new Mark(
                    Checks.name(name, "mark"),
                    value,
                    step == null || through == null ? 0 : Checks.span(old, step, through));
            boolean plain = value == null && through == null;
            return Steps.changed(
                    old,
                    step == null ? steps : Set.of(step),
                    one -> plain && one.mark(mark.name()).isPresent() ? one : Steps.withMark(one, mark));
        }
    }

    @About("Gives a mark a value on those of the steps that have it. With no value, it has none.")
    record SetMarkValue(
            ClipId clip,
            @Nullable Set<StepId> steps,
            String name,
            @Nullable GameValue value) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            return Steps.changed(
                    old,
                    holdersAmong(old, steps, name),
                    one -> Steps.withMark(one, one.mark(name).orElseThrow().withValue(value)));
        }
    }

    @About("Has a mark last through a step. With none, it is a moment again.")
    record SetMarkSpan(
            ClipId clip, StepId step, String name, @Nullable StepId through) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            int count = through == null ? 0 : Checks.span(old, step, through);
            return Steps.changed(
                    old,
                    holders(old, step, name),
                    one -> Steps.withMark(one, one.mark(name).orElseThrow().withSteps(count)));
        }
    }

    @About("Renames a mark on one step, or with none on every step of the clip.")
    record RenameMark(ClipId clip, @Nullable StepId step, String name, String to) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            String mark = Checks.name(to, "mark");
            return Steps.changed(
                    old,
                    holders(old, step, name),
                    one -> one.withEvents(one.events().stream()
                            .filter(other ->
                                    other.name().equals(name) || !other.name().equals(mark))
                            .map(other -> other.name().equals(name) ? other.withName(mark) : other)
                            .toList()));
        }
    }

    @About("Moves a mark to another step.")
    record MoveMark(ClipId clip, StepId step, String name, StepId to) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            Set<StepId> holders = holders(old, step, name);
            Mark mark = old.steps().get(old.positionOf(step)).mark(name).orElseThrow();
            return step.equals(to)
                    ? old
                    : Steps.changed(
                            Steps.changed(old, holders, one -> Steps.withoutMark(one, name)),
                            Set.of(to),
                            one -> Steps.withMark(one, mark));
        }
    }

    @About("Deletes a mark from one step, or with none from every step of the clip.")
    record RemoveMark(ClipId clip, @Nullable StepId step, String name) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            return Steps.changed(old, holders(old, step, name), one -> Steps.withoutMark(one, name));
        }

        @Override
        public String title() {
            return "Delete Mark";
        }
    }

    /** The steps that have the mark, of which there must be one. */
    private static Set<StepId> holders(Clip clip, @Nullable StepId step, String mark) {
        return holdersAmong(clip, step == null ? null : Set.of(step), mark);
    }

    private static Set<StepId> holdersAmong(Clip clip, @Nullable Set<StepId> steps, String mark) {
        List<Step> chosen = Steps.chosen(clip, steps);
        Checks.among(mark, chosen.stream().flatMap(one -> one.marks().stream()), "mark");
        return chosen.stream()
                .filter(one -> one.marks().contains(mark))
                .map(Step::id)
                .collect(Collectors.toSet());
    }
}
