package spritestage.document.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.UserException;
import spritestage.sheet.ClipId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;

/** Edits to how long steps last, before the clip's speed. With no steps given, an edit is for all. */
public sealed interface TimeEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    @About("Sets how many ticks make a second. Steps last as long as they did.")
    record SetTickRate(double rate) implements TimeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (rate != Math.rint(rate) || rate < 1 || rate > Sheet.MAX_TICK_RATE) {
                throw new UserException("The tick rate is a whole number from 1 to 1,000.");
            }
            return sheet.withTickRate((int) rate);
        }

        @Override
        public Document change(Document document) {
            if (document.sources().stream().anyMatch(source -> source.options().like() != null)) {
                throw new UserException(
                        "This sheet takes its tick rate from the project that it follows. Set it there.");
            }
            return TimeEdit.super.change(document);
        }
    }

    @About("Has each of the steps last this long.")
    record SetTime(ClipId clip, @Nullable Set<StepId> steps, Time time) implements TimeEdit {
        public SetTime(ClipId clip, @Nullable Set<StepId> steps, double ms) {
            this(clip, steps, Time.ms(ms));
        }

        @Override
        public Sheet changeSheet(Sheet sheet) {
            double ms = Checks.ms(time, sheet);
            return sheet.withClip(clip, old -> Steps.changed(old, steps, step -> step.withMs(ms)));
        }
    }

    @About(
            "Stretches the steps to last exactly this long together. They keep their rhythm, in whole milliseconds or ticks.")
    record SetLength(ClipId clip, @Nullable Set<StepId> steps, Time time) implements TimeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return share(sheet, clip, steps, time, Step::exactMs);
        }
    }

    @About("Multiplies the steps' times. Whole milliseconds stay whole.")
    record ScaleTimes(ClipId clip, @Nullable Set<StepId> steps, double factor) implements TimeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (Double.isNaN(factor) || factor <= 0) {
                throw new UserException("Times are scaled by more than 0%.");
            }
            boolean whole = areWhole(Steps.chosen(sheet.clip(clip), steps));
            DoubleUnaryOperator scale = ms -> Checks.ms(Math.max(1, whole ? Math.rint(ms * factor) : ms * factor));
            return sheet.withClip(
                    clip, old -> Steps.changed(old, steps, step -> step.withMs(scale.applyAsDouble(step.exactMs()))));
        }
    }

    @About("Gives the steps the same time, and keeps their total.")
    record EvenOutTimes(ClipId clip, @Nullable Set<StepId> steps) implements TimeEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            List<Step> chosen = Steps.chosen(sheet.clip(clip), steps);
            double total = chosen.stream().mapToDouble(Step::exactMs).sum();
            return areWhole(chosen)
                    ? share(sheet, clip, steps, Time.ms(total), step -> 1)
                    : new SetTime(clip, steps, total / chosen.size()).changeSheet(sheet);
        }
    }

    private static boolean areWhole(List<Step> steps) {
        return steps.stream().allMatch(Step::lastsWholeMs);
    }

    private static Sheet share(
            Sheet sheet, ClipId clip, @Nullable Set<StepId> steps, Time total, ToDoubleFunction<Step> weight) {
        List<Step> chosen = Steps.chosen(sheet.clip(clip), steps);
        if (total.amount() != Math.rint(total.amount()) || total.amount() < chosen.size()) {
            throw new UserException("The length is a whole number of milliseconds or ticks, at least 1 for each step.");
        }
        double left = total.amount();
        double weightLeft = chosen.stream().mapToDouble(weight).sum();
        Deque<Double> times = new ArrayDeque<>();
        for (Step step : chosen) {
            // Each takes its share of what is left, so rounding never changes the total.
            double fair = Math.rint(left * weight.applyAsDouble(step) / weightLeft);
            double taken = Math.max(1, Math.min(fair, left - (chosen.size() - times.size() - 1)));
            times.add(Checks.ms(new Time(taken, total.unit()), sheet));
            left -= taken;
            weightLeft -= weight.applyAsDouble(step);
        }
        return sheet.withClip(clip, old -> Steps.changed(old, steps, step -> step.withMs(times.remove())));
    }
}
