package spritestage.document.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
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

    @About("Adds a mark to one step, to several, or with neither to every step of the clip.")
    record AddMark(
            ClipId clip, @Nullable StepId step, @Nullable Set<StepId> steps, String name) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            if (step != null && steps != null) {
                throw new UserException("Give the step or the steps, and not both.");
            }
            String mark = Checks.name(name, "mark");
            return Steps.changed(old, step == null ? steps : Set.of(step), one -> Steps.withMark(one, mark));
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
                    one -> one.withMarks(one.marks().stream()
                            .map(other -> other.equals(name) ? mark : other)
                            .distinct()
                            .toList()));
        }
    }

    @About("Moves a mark to another step.")
    record MoveMark(ClipId clip, StepId step, String name, StepId to) implements MarkEdit {
        @Override
        public Clip changeClip(Clip old) {
            Set<StepId> holders = holders(old, step, name);
            return step.equals(to)
                    ? old
                    : Steps.changed(
                            Steps.changed(old, holders, one -> Steps.withoutMark(one, name)),
                            Set.of(to),
                            one -> Steps.withMark(one, name));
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
        List<Step> chosen = Steps.chosen(clip, step == null ? null : Set.of(step));
        Checks.among(mark, chosen.stream().flatMap(one -> one.marks().stream()), "mark");
        return chosen.stream()
                .filter(one -> one.marks().contains(mark))
                .map(Step::id)
                .collect(Collectors.toSet());
    }
}
