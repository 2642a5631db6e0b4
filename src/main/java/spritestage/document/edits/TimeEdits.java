package spritestage.document.edits;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import spritestage.document.Edit;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to how long steps last. */
public final class TimeEdits {
    private TimeEdits() {}

    public static Edit set(ClipId id, Set<StepId> steps, double ms) {
        return Edit.ofClip("Set Time", id, clip -> StepEdits.changed(clip, steps, step -> step.withMs(Values.ms(ms))));
    }

    /** Stretches the steps to last exactly this long together, keeping their rhythm. */
    public static Edit setTotal(ClipId id, Set<StepId> steps, double totalMs) {
        return Edit.ofClip("Set Length", id, clip -> share(clip, steps, totalMs, Step::ms));
    }

    public static Edit scale(ClipId id, Set<StepId> steps, double factor) {
        return Edit.ofClip("Scale Times", id, clip -> {
            if (Double.isNaN(factor) || factor <= 0) {
                throw new UserException("Times are scaled by more than 0%.");
            }
            return StepEdits.changed(
                    clip, steps, step -> step.withMs(Values.ms(Math.max(1, Math.rint(step.ms() * factor)))));
        });
    }

    /** Gives the steps the same time, keeping their total. */
    public static Edit even(ClipId id, Set<StepId> steps) {
        return Edit.ofClip(
                "Even Out Times",
                id,
                clip -> share(
                        clip,
                        steps,
                        (double) StepEdits.chosen(clip, steps).stream()
                                .mapToLong(Step::ms)
                                .sum(),
                        step -> 1));
    }

    private static Clip share(Clip clip, Set<StepId> steps, double totalMs, ToIntFunction<Step> weight) {
        List<Step> chosen = StepEdits.chosen(clip, steps);
        if (totalMs != Math.rint(totalMs) || totalMs < chosen.size()) {
            throw new UserException("The length is a whole number of milliseconds, at least 1 for each step.");
        }
        double msLeft = totalMs;
        long weightLeft = chosen.stream().mapToLong(weight::applyAsInt).sum();
        Deque<Integer> times = new ArrayDeque<>();
        for (Step step : chosen) {
            // Each takes its share of what is left, so rounding never changes the total.
            double fair = Math.rint(msLeft * weight.applyAsInt(step) / weightLeft);
            times.add(Values.ms(Math.max(1, Math.min(fair, msLeft - (chosen.size() - times.size() - 1)))));
            msLeft -= times.getLast();
            weightLeft -= weight.applyAsInt(step);
        }
        return StepEdits.changed(clip, steps, step -> step.withMs(times.remove()));
    }
}
