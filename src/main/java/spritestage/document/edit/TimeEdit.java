package spritestage.document.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Edits to how long steps last. With no steps given, an edit is for all. */
public sealed interface TimeEdit extends Edit {
    ClipId clip();

    Clip changeClip(Clip old);

    @Override
    default Document change(Document document) {
        return document.withSheet(document.sheet().withClip(clip(), this::changeClip));
    }

    @About("Has each of the steps last this many milliseconds.")
    record SetTime(ClipId clip, @Nullable Set<StepId> steps, double time) implements TimeEdit {
        @Override
        public Clip changeClip(Clip old) {
            int ms = Checks.ms(time);
            return Steps.changed(old, steps, step -> step.withMs(ms));
        }
    }

    @About("Stretches the steps to last exactly this many milliseconds together. They keep their rhythm.")
    record SetLength(ClipId clip, @Nullable Set<StepId> steps, double time) implements TimeEdit {
        @Override
        public Clip changeClip(Clip old) {
            return share(old, steps, time, Step::ms);
        }
    }

    @About("Multiplies the steps' times.")
    record ScaleTimes(ClipId clip, @Nullable Set<StepId> steps, double factor) implements TimeEdit {
        @Override
        public Clip changeClip(Clip old) {
            if (Double.isNaN(factor) || factor <= 0) {
                throw new UserException("Times are scaled by more than 0%.");
            }
            return Steps.changed(
                    old, steps, step -> step.withMs(Checks.ms(Math.max(1, Math.rint(step.ms() * factor)))));
        }
    }

    @About("Gives the steps the same time, and keeps their total.")
    record EvenOutTimes(ClipId clip, @Nullable Set<StepId> steps) implements TimeEdit {
        @Override
        public Clip changeClip(Clip old) {
            return share(
                    old,
                    steps,
                    (double) Steps.chosen(old, steps).stream()
                            .mapToLong(Step::ms)
                            .sum(),
                    step -> 1);
        }
    }

    private static Clip share(Clip clip, @Nullable Set<StepId> steps, double totalMs, ToIntFunction<Step> weight) {
        List<Step> chosen = Steps.chosen(clip, steps);
        if (totalMs != Math.rint(totalMs) || totalMs < chosen.size()) {
            throw new UserException("The length is a whole number of milliseconds, at least 1 for each step.");
        }
        double msLeft = totalMs;
        long weightLeft = chosen.stream().mapToLong(weight::applyAsInt).sum();
        Deque<Integer> times = new ArrayDeque<>();
        for (Step step : chosen) {
            // Each takes its share of what is left, so rounding never changes the total.
            double fair = Math.rint(msLeft * weight.applyAsInt(step) / weightLeft);
            times.add(Checks.ms(Math.max(1, Math.min(fair, msLeft - (chosen.size() - times.size() - 1)))));
            msLeft -= times.getLast();
            weightLeft -= weight.applyAsInt(step);
        }
        return Steps.changed(clip, steps, step -> step.withMs(times.remove()));
    }
}
