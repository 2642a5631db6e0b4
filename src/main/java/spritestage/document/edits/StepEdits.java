package spritestage.document.edits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import spritestage.document.Edit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to which steps a clip has, their order, and how each one shows its frame. */
public final class StepEdits {
    private StepEdits() {}

    public static Edit add(ClipId clip, int position, List<FrameId> frames) {
        return Edit.ofSheet(frames.size() == 1 ? "Add Step" : "Add Steps", sheet -> {
            Ids ids = sheet.ids();
            return insert(sheet, clip, position, stepsFor(frames, sheet, ids), ids);
        });
    }

    /** Inserts copies of steps from any clip. Those whose frame has gone since are left out. */
    public static Edit paste(ClipId clip, int position, List<Step> steps) {
        return Edit.ofSheet("Paste Steps", sheet -> {
            Ids ids = sheet.ids();
            return insert(
                    sheet,
                    clip,
                    position,
                    steps.stream()
                            .filter(step -> sheet.frames().has(step.frame()))
                            .map(step -> step.withId(ids.step()))
                            .toList(),
                    ids);
        });
    }

    public static Edit remove(ClipId id, Set<StepId> steps) {
        return Edit.ofClip(
                steps.size() == 1 ? "Remove Step" : "Remove Steps",
                id,
                clip -> clip.withSteps(others(clip.steps(), steps)));
    }

    /** Moves the steps, in their order, to the gap before the step that is now at this position. */
    public static Edit move(ClipId id, Set<StepId> steps, int position) {
        return Edit.ofClip(steps.size() == 1 ? "Move Step" : "Move Steps", id, clip -> {
            List<Step> before = clip.steps()
                    .subList(0, Math.max(0, Math.min(position, clip.steps().size())));
            return clip.withSteps(Lists.inserted(
                    others(clip.steps(), steps), others(before, steps).size(), chosen(clip, steps)));
        });
    }

    /** The chosen steps trade places, first with last. */
    public static Edit reverse(ClipId id, Set<StepId> steps) {
        return Edit.ofClip("Reverse Steps", id, clip -> {
            Deque<Step> stack = new ArrayDeque<>(chosen(clip, steps));
            return changed(clip, steps, unused -> stack.removeLast());
        });
    }

    public static Edit setMirror(ClipId id, Set<StepId> steps, boolean mirror) {
        return Edit.ofClip("Mirror Steps", id, clip -> changed(clip, steps, step -> step.withMirror(mirror)));
    }

    public static Edit offset(ClipId id, Set<StepId> steps, UnaryOperator<Point> change) {
        return Edit.ofClip(
                "Offset Steps",
                id,
                clip -> changed(clip, steps, step -> step.withOffset(Values.point(change.apply(step.offset())))));
    }

    /** New steps, each with the time that its frame has elsewhere in the sheet. */
    public static List<Step> stepsFor(List<FrameId> frames, Sheet sheet, Ids ids) {
        Map<FrameId, Integer> times = new HashMap<>();
        sheet.clips().forEach(clip -> clip.steps().forEach(step -> times.putIfAbsent(step.frame(), step.ms())));
        return frames.stream()
                .map(frame -> new Step(ids.step(), frame, times.getOrDefault(frame, Step.DEFAULT_MS)))
                .toList();
    }

    static List<Step> chosen(Clip clip, Set<StepId> steps) {
        return clip.steps().stream().filter(step -> steps.contains(step.id())).toList();
    }

    /** Changes the chosen steps, in the clip's order. */
    static Clip changed(Clip clip, Set<StepId> steps, UnaryOperator<Step> change) {
        List<Step> all = new ArrayList<>(clip.steps());
        all.replaceAll(step -> steps.contains(step.id()) ? change.apply(step) : step);
        return clip.withSteps(all);
    }

    private static List<Step> others(List<Step> all, Set<StepId> steps) {
        return all.stream().filter(step -> !steps.contains(step.id())).toList();
    }

    private static Sheet insert(Sheet sheet, ClipId id, int position, List<Step> steps, Ids ids) {
        return sheet.withClips(
                sheet.withClip(id, clip -> clip.withSteps(Lists.inserted(clip.steps(), position, steps)))
                        .clips(),
                ids);
    }
}
