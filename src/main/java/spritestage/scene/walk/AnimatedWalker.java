package spritestage.scene.walk;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.sheet.Chain;
import spritestage.sheet.Mark;

/**
 * A walker with the clip that it is playing: a loop that follows its movement, or a one-shot over that.
 *
 * @param loopMs how long its present motion has lasted
 */
public record AnimatedWalker(
        Walker walker, double loopMs, @Nullable OneShot oneShot) {
    /** Marks at the very start of a play fire in its first tick. */
    private static final double JUST_BEFORE = 1e-3;

    /**
     * A part that plays once with the clips that follow it, between two of its times.
     *
     * @param hold whether it keeps its last frame until it is stopped
     */
    public record OneShot(
            ClipChooser.Part part, double timeMs, double endMs, double speed, boolean hold, boolean begun) {
        public static OneShot of(ClipChooser.Part part, ClipChooser chooser, StageSettings settings) {
            double length = chooser.chain(part).durationMs();
            double end =
                    Math.min(length, settings.get(StageSetting.ONE_SHOT_END).orElse(length));
            return new OneShot(
                    part,
                    Math.min(end, settings.get(StageSetting.ONE_SHOT_START)),
                    end,
                    settings.get(StageSetting.ONE_SHOT_SPEED),
                    settings.get(StageSetting.ONE_SHOT_HOLD),
                    false);
        }

        /** The end is not in the play, so the step that would start there neither shows nor fires. */
        double shownMs() {
            return Math.max(0, Math.min(timeMs, endMs - 0.5));
        }
    }

    public AnimatedWalker playing(@Nullable OneShot started) {
        return new AnimatedWalker(walker, loopMs, started);
    }

    /** Some milliseconds later, with the body where it is then. The marks that were passed go to the listener. */
    public AnimatedWalker after(double ms, Walker moved, ClipChooser chooser, double yaw, Consumer<Mark> marks) {
        double from = moved.motion() == walker.motion() ? loopMs : 0;
        if (oneShot == null) {
            chooser.forMotion(moved.motion(), moved.facing(yaw))
                    .ifPresent(part -> chooser.chain(part)
                            .marksBetween(from == 0 ? -JUST_BEFORE : from, from + ms)
                            .forEach(marks));
            return new AnimatedWalker(moved, from + ms, null);
        }
        OneShot next = new OneShot(
                oneShot.part, oneShot.timeMs + ms * oneShot.speed, oneShot.endMs, oneShot.speed, oneShot.hold, true);
        chooser.chain(next.part)
                .marksBetween(oneShot.shownMs() - (oneShot.begun ? 0 : JUST_BEFORE), next.shownMs())
                .forEach(marks);
        return new AnimatedWalker(moved, from + ms, next.timeMs < next.endMs || next.hold ? next : null);
    }

    /** Empty for a sheet with nothing to play. */
    public Optional<Actor> actor(ClipChooser chooser, double yaw, double flash) {
        double time = oneShot != null ? oneShot.shownMs() : loopMs;
        return Optional.ofNullable(oneShot)
                .map(OneShot::part)
                .or(() -> chooser.forMotion(walker.motion(), walker.facing(yaw)))
                .map(part -> {
                    Chain.Moment now = chooser.chain(part).at(time);
                    return new Actor(
                            now.playback().clip(), now.timeMs(), part.mirror(), walker.place(), walker.lift(), flash);
                });
    }
}
