package spritestage.sheet;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A named run of steps.
 *
 * @param passes how often it plays before it ends, or null for ever; always 1 when it plays once
 * @param speed a factor: at 2, each step lasts half of its time
 * @param correctedRole the action and direction that a person gave it, where its name reads wrongly
 * @param loopFrom the position of the step that a loop goes back to. Those before it are an intro, which plays once
 * @param next the clip that follows when this one ends
 */
public record Clip(
        ClipId id,
        String name,
        LoopMode loop,
        @Nullable Integer passes,
        double speed,
        List<Step> steps,
        @Nullable Role correctedRole,
        int loopFrom,
        @Nullable ClipId next) {
    public static final int MAX_PASSES = 65_535;
    public static final double MIN_SPEED = 0.01;
    public static final double MAX_SPEED = 100;

    public Clip {
        if (loop == LoopMode.ONCE) {
            passes = 1;
            loopFrom = 0;
        }
        if (passes != null && (passes < 1 || passes > MAX_PASSES)) {
            throw new IllegalArgumentException("a clip has from 1 to " + MAX_PASSES + " passes, not " + passes);
        }
        if (Double.isNaN(speed) || speed < MIN_SPEED || speed > MAX_SPEED) {
            throw new IllegalArgumentException("a clip's speed is from 0.01 to 100, not " + speed);
        }
        if (loopFrom < 0 || loopFrom > Math.max(0, steps.size() - 1)) {
            throw new IllegalArgumentException(
                    "a clip of " + steps.size() + " steps cannot loop from step " + loopFrom);
        }
        steps = List.copyOf(steps);
    }

    /** An endless loop at normal speed. */
    public Clip(ClipId id, String name, List<Step> steps) {
        this(id, name, LoopMode.LOOP, null, 1, steps, null, 0, null);
    }

    public Role role() {
        return correctedRole != null ? correctedRole : Role.read(name);
    }

    /** Whether more than one of its steps shows the frame. */
    public boolean repeats(FrameId frame) {
        return steps.stream()
                        .filter(step -> step.frame().equals(frame))
                        .limit(2)
                        .count()
                > 1;
    }

    /** The step's position, or -1 when it is not in this clip. */
    public int positionOf(StepId step) {
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i).id().equals(step)) {
                return i;
            }
        }
        return -1;
    }

    public List<StepId> stepIds() {
        return steps.stream().map(Step::id).toList();
    }

    /** The names of its marks, in the order of their first use. */
    public List<String> marks() {
        return steps.stream().flatMap(step -> step.marks().stream()).distinct().toList();
    }

    public List<FrameId> frames() {
        return steps.stream().map(Step::frame).distinct().toList();
    }

    /** The mean time of a step before the speed is applied. */
    public double meanStepMs() {
        return steps.stream().mapToDouble(Step::exactMs).average().orElse(Step.DEFAULT_MS);
    }

    /** The mean number of steps shown in a second, at the clip's speed. */
    public double framesPerSecond() {
        return 1000 * speed / meanStepMs();
    }

    public Clip withId(ClipId newId) {
        return new Clip(newId, name, loop, passes, speed, steps, correctedRole, loopFrom, next);
    }

    public Clip withName(String newName) {
        return new Clip(id, newName, loop, passes, speed, steps, correctedRole, loopFrom, next);
    }

    public Clip withLoop(LoopMode newLoop, @Nullable Integer newPasses) {
        return new Clip(id, name, newLoop, newPasses, speed, steps, correctedRole, loopFrom, next);
    }

    public Clip withSpeed(double newSpeed) {
        return new Clip(id, name, loop, passes, newSpeed, steps, correctedRole, loopFrom, next);
    }

    /** The start of the loop and the ends of spans stay on their steps, or on the nearest that are left. */
    public Clip withSteps(List<Step> newSteps) {
        Rearrangement change = new Rearrangement(steps, newSteps);
        return new Clip(
                id, name, loop, passes, speed, change.withSpansKept(), correctedRole, change.startOf(loopFrom), next);
    }

    /** The same steps in the same places, under other ids. */
    public Clip withStepIds(UnaryOperator<StepId> relabel) {
        List<Step> relabelled = steps.stream()
                .map(step -> step.withId(relabel.apply(step.id())))
                .toList();
        return new Clip(id, name, loop, passes, speed, relabelled, correctedRole, loopFrom, next);
    }

    public Clip withLoopFrom(int position) {
        return new Clip(id, name, loop, passes, speed, steps, correctedRole, position, next);
    }

    public Clip withNext(@Nullable ClipId following) {
        return new Clip(id, name, loop, passes, speed, steps, correctedRole, loopFrom, following);
    }

    public Clip withCorrectedRole(@Nullable Role role) {
        return new Clip(id, name, loop, passes, speed, steps, role, loopFrom, next);
    }
}
