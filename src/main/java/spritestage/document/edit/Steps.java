package spritestage.document.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Mark;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** What the edits of steps share. A null set of steps means all of a clip's. */
public final class Steps {
    private Steps() {}

    /** New steps, each with the time that its frame has elsewhere in the sheet. */
    public static List<Step> showing(List<FrameId> frames, Sheet sheet, Ids ids) {
        Map<FrameId, Double> times = new HashMap<>();
        sheet.clips().forEach(clip -> clip.steps().forEach(step -> times.putIfAbsent(step.frame(), step.exactMs())));
        return frames.stream()
                .map(frame -> new Step(ids.step(), frame, times.getOrDefault(frame, (double) Step.DEFAULT_MS)))
                .toList();
    }

    static List<Step> chosen(Clip clip, @Nullable Set<StepId> steps) {
        return clip.steps().stream().filter(step -> isAmong(step, steps)).toList();
    }

    static List<Step> others(List<Step> all, @Nullable Set<StepId> steps) {
        return all.stream().filter(step -> !isAmong(step, steps)).toList();
    }

    /** A span that starts on one of the chosen steps goes to the first of its steps that is left. */
    static Clip without(Clip clip, @Nullable Set<StepId> steps) {
        List<Step> all = new ArrayList<>(clip.steps());
        for (int i = 0; i + 1 < all.size(); i++) {
            for (Mark mark : isAmong(all.get(i), steps) ? all.get(i).events() : List.<Mark>of()) {
                if (mark.steps() > 1 && all.get(i + 1).mark(mark.name()).isEmpty()) {
                    all.set(i + 1, withMark(all.get(i + 1), mark.withSteps(mark.steps() - 1)));
                }
            }
        }
        return clip.withSteps(others(all, steps));
    }

    /** Changes the chosen steps, in the clip's order. */
    static Clip changed(Clip clip, @Nullable Set<StepId> steps, UnaryOperator<Step> change) {
        List<Step> all = new ArrayList<>(clip.steps());
        all.replaceAll(step -> isAmong(step, steps) ? change.apply(step) : step);
        return clip.withSteps(all);
    }

    /** Puts a copy of a clip after it, with each step changed, under this name or the next free one. */
    static Sheet withCopyOf(Clip original, String name, UnaryOperator<Step> change, Sheet sheet) {
        Ids ids = sheet.ids();
        Clip copy = original.withId(ids.clip())
                .withName(Names.unique(name, Names.of(sheet.clips())))
                .withCorrectedRole(null)
                .withSteps(original.steps().stream()
                        .map(step -> change.apply(step).withId(ids.step()))
                        .toList());
        return sheet.withClips(Lists.inserted(sheet.clips(), sheet.clips().indexOf(original) + 1, List.of(copy)), ids);
    }

    /** It takes the place of a mark of the same name. */
    static Step withMark(Step step, Mark mark) {
        return step.withEvents(
                step.mark(mark.name()).isPresent()
                        ? step.events().stream()
                                .map(other -> other.name().equals(mark.name()) ? mark : other)
                                .toList()
                        : Lists.inserted(step.events(), step.events().size(), List.of(mark)));
    }

    static Step withoutMark(Step step, String mark) {
        return step.withMarks(
                step.marks().stream().filter(other -> !other.equals(mark)).toList());
    }

    private static boolean isAmong(Step step, @Nullable Set<StepId> steps) {
        return steps == null || steps.contains(step.id());
    }
}
