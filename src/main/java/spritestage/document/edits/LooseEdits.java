package spritestage.document.edits;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.Edit;
import spritestage.document.LooseEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** What a person can do with edits whose frame is gone. */
public final class LooseEdits {
    private LooseEdits() {}

    public static Edit place(int index, FrameId target) {
        return new Edit("Place Edits", document -> {
            LooseEdit loose = document.looseEdits().get(index);
            Sheet sheet = document.sheet();
            sheet = sheet.withFrames(sheet.frames()
                    .changed(
                            List.of(target),
                            frame -> frame.withPivot(loose.pivot() != null ? loose.pivot() : frame.pivot())
                                    .withBoxes(joined(frame.boxes(), loose.boxes()))
                                    .withPoints(joined(frame.points(), loose.points()))));
            Set<StepId> taken = new HashSet<>();
            for (LooseEdit.Use use : loose.uses()) {
                sheet = place(use, target, sheet, taken);
            }
            return discard(index).applyTo(document.withSheet(sheet));
        });
    }

    public static Edit discard(int index) {
        return new Edit(
                "Discard Edits", document -> document.withLooseEdits(Lists.without(document.looseEdits(), index)));
    }

    /** The edits go to a step of their clip that shows the frame, which is added if there is none. */
    private static Sheet place(LooseEdit.Use use, FrameId target, Sheet start, Set<StepId> taken) {
        Predicate<Step> fits = step -> step.frame().equals(target) && !taken.contains(step.id());
        Optional<Clip> home = start.findClip(use.clip())
                .or(() -> start.clips().stream()
                        .filter(clip -> clip.steps().stream().anyMatch(fits))
                        .findFirst());
        Sheet sheet = start;
        if (home.isEmpty()) {
            sheet = ClipEdits.create("placed", List.of(target))
                    .applyTo(Document.EMPTY.withSheet(start))
                    .sheet();
        } else if (home.get().steps().stream().noneMatch(fits)) {
            sheet = StepEdits.add(home.get().id(), use.position(), List.of(target))
                    .applyTo(Document.EMPTY.withSheet(start))
                    .sheet();
        }
        Clip clip = sheet.clip(
                home.orElse(sheet.clips().get(sheet.clips().size() - 1)).id());
        Step step = clip.steps().stream().filter(fits).findFirst().orElseThrow();
        taken.add(step.id());
        Step edited = step.withMs(requireNonNullElse(use.ms(), step.ms()))
                .withMirror(use.mirror())
                .withOffset(use.offset())
                .withMarks(Stream.concat(step.marks().stream(), use.marks().stream())
                        .distinct()
                        .toList());
        return sheet.withClip(clip.id(), old -> StepEdits.changed(old, Set.of(step.id()), unused -> edited));
    }

    private static <T> Map<String, T> joined(Map<String, T> present, Map<String, T> added) {
        Map<String, T> all = new HashMap<>(present);
        all.putAll(added);
        return all;
    }
}
