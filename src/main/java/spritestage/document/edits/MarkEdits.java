package spritestage.document.edits;

import java.util.List;
import java.util.Set;
import spritestage.document.Edit;
import spritestage.sheet.ClipId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to marks. A step has each mark at most once. */
public final class MarkEdits {
    private MarkEdits() {}

    public static Edit add(ClipId id, Set<StepId> steps, String name) {
        return Edit.ofClip(
                "Add Mark", id, clip -> StepEdits.changed(clip, steps, step -> with(step, Values.name(name, "mark"))));
    }

    public static Edit rename(ClipId id, StepId on, String mark, String name) {
        return Edit.ofClip(
                "Rename Mark",
                id,
                clip -> StepEdits.changed(
                        clip,
                        Set.of(on),
                        step -> step.withMarks(step.marks().stream()
                                .map(old -> old.equals(mark) ? Values.name(name, "mark") : old)
                                .distinct()
                                .toList())));
    }

    public static Edit move(ClipId id, StepId from, String mark, StepId to) {
        return Edit.ofClip(
                "Move Mark",
                id,
                clip -> from.equals(to)
                        ? clip
                        : StepEdits.changed(
                                clip,
                                Set.of(from, to),
                                step -> step.id().equals(to) ? with(step, mark) : without(step, mark)));
    }

    public static Edit delete(ClipId id, StepId on, String mark) {
        return Edit.ofClip("Delete Mark", id, clip -> StepEdits.changed(clip, Set.of(on), step -> without(step, mark)));
    }

    /** The names in use anywhere in the sheet, in alphabetical order. */
    public static List<String> names(Sheet sheet) {
        return sheet.marks().stream().sorted().toList();
    }

    static Step with(Step step, String mark) {
        return step.marks().contains(mark)
                ? step
                : step.withMarks(Lists.inserted(step.marks(), step.marks().size(), List.of(mark)));
    }

    static Step without(Step step, String mark) {
        return step.withMarks(
                step.marks().stream().filter(other -> !other.equals(mark)).toList());
    }
}
