package spritestage.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.View;
import spritestage.sheet.Chain;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** The playhead: a time in the selected clip, which runs while it plays and otherwise rests on the lead step.
 * Past the end of a clip it plays on through the next ones, and the selection stays. */
public final class Player {
    /** After a stall, such as a sleep, playing resumes rather than firing every mark that was passed. */
    private static final double LONGEST_TICK_MS = 2000;

    private final EditorModel model;
    private final List<Runnable> moveListeners = new ArrayList<>();
    private final List<Consumer<Mark>> markListeners = new ArrayList<>();
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty inView = new SimpleBooleanProperty(true);
    private Playback playback = new Playback(new Clip(new ClipId(0), "", List.of()));
    private Chain chain = new Chain(Sheet.EMPTY, playback.clip());
    private List<Clip> chained = List.of();
    private double timeMs;
    /** The time up to which marks have fired. */
    private double firedMs = -1;

    private long lastPulse;

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            double elapsed = lastPulse == 0 ? 0 : (now - lastPulse) / 1e6;
            lastPulse = now;
            advance(Math.min(elapsed, LONGEST_TICK_MS));
        }
    };

    public Player(EditorModel model) {
        this.model = model;
        model.onAnyChange(this::followModel);
    }

    public void onMove(Runnable listener) {
        moveListeners.add(listener);
    }

    public void onMark(Consumer<Mark> listener) {
        markListeners.add(listener);
    }

    public ReadOnlyBooleanProperty playing() {
        return playing;
    }

    public Playback playback() {
        return playback;
    }

    public double timeMs() {
        return timeMs;
    }

    /** The position in the clip of the step under the playhead, or -1 when there is none. */
    public int position() {
        long visit = playback.visitAt(timeMs);
        return visit < 0 ? -1 : playback.positionOf(visit);
    }

    /** How far through that step the playhead is, from 0 to 1. */
    public double fraction() {
        long visit = playback.visitAt(timeMs);
        return visit < 0
                ? 0
                : Math.max(
                        0,
                        Math.min(
                                1,
                                (timeMs - playback.startOf(visit))
                                        / (playback.startOf(visit + 1) - playback.startOf(visit))));
    }

    /** The clip that shows and its time, which is a later one once the selected clip has ended. */
    public Chain.Moment moment() {
        return playing.get() ? chain.at(timeMs) : new Chain.Moment(playback, timeMs);
    }

    /** What the canvas shows. */
    public Optional<Pose> pose() {
        return playing.get()
                ? moment().playback().stepAt(moment().timeMs()).map(model.sheet()::pose)
                : model.selected().leadPose();
    }

    /** The same, as the stage takes it. It is empty when there is nothing to show. */
    public Optional<Actor> actor(@Nullable Point place, double flash) {
        List<FrameId> frames = model.selection().frames();
        if (!frames.isEmpty()) {
            Step lone = new Step(new StepId(0), frames.get(frames.size() - 1), Step.DEFAULT_MS);
            return Optional.of(new Actor(new Clip(new ClipId(0), "", List.of(lone)), 0, false, place, 0, flash));
        }
        Playback shown = moment().playback();
        double time = moment().timeMs();
        // Only a crowd or a cast changes between one step and the next.
        boolean lively =
                model.stage().view() == View.CROWD || !model.document().cast().isEmpty();
        return Optional.of(shown.clip())
                .filter(clip -> !clip.steps().isEmpty())
                .map(clip -> new Actor(
                        clip, lively ? time : shown.startOf(Math.max(0, shown.visitAt(time))), false, place, 0, flash));
    }

    public void play() {
        if (position() < 0) {
            return;
        }
        if (playback.ends() && playback.visitAt(timeMs) == playback.length() - 1) {
            timeMs = 0;
        }
        // From a step's very start its marks fire; from its middle they already have.
        firedMs = fraction() == 0 ? timeMs - 1e-2 / playback.clip().speed() : timeMs;
        setPlaying(true);
        model.select(selection -> selection.withFrames(List.of()));
    }

    public void pause() {
        if (playing.get()) {
            setPlaying(false);
            selectCurrent();
        }
    }

    /** Pauses, with the selection as it is. */
    public void stop() {
        setPlaying(false);
        followModel();
    }

    public ReadOnlyBooleanProperty inView() {
        return inView;
    }

    /** A document that is behind another keeps its place, and uses no time. */
    public void setInView(boolean visible) {
        inView.set(visible);
        setPlaying(playing.get());
        moved();
    }

    /** Pauses on a step, firing its marks as playing would. The position wraps round. */
    public void goTo(int position) {
        int count = playback.clip().steps().size();
        if (count > 0) {
            int wrapped = Math.floorMod(position, count);
            scrubTo(playback.startOf(wrapped));
        }
    }

    /** Pauses at a time of the first pass. */
    public void scrubTo(double ms) {
        int before = position();
        setPlaying(false);
        timeMs = Math.max(0, ms);
        if (position() >= 0 && position() != before) {
            playback.clip().steps().get(position()).events().forEach(this::fire);
        }
        selectCurrent();
    }

    void advance(double ms) {
        timeMs += ms;
        chain.marksBetween(firedMs, timeMs).forEach(this::fire);
        firedMs = timeMs;
        if (chain.ends() && timeMs >= chain.durationMs()) {
            pause();
        }
        moved();
    }

    private void followModel() {
        Clip clip = model.selected().clip().orElse(playback.clip().withSteps(List.of()));
        boolean edited = !clip.equals(playback.clip());
        if (edited || (clip.next() != null && !chained.equals(model.sheet().clips()))) {
            chained = model.sheet().clips();
            chain = new Chain(model.sheet(), clip);
        }
        if (edited) {
            replace(clip);
        }
        if (!model.selection().frames().isEmpty() || clip.steps().isEmpty()) {
            setPlaying(false);
        }
        int lead = Optional.ofNullable(model.selection().lead())
                .map(clip::positionOf)
                .orElse(-1);
        if (!playing.get() && lead >= 0 && lead != position()) {
            timeMs = playback.startOf(lead);
        }
        moved();
    }

    /** An edited clip goes on from the same place in the same step, and another clip starts from its beginning. */
    private void replace(Clip clip) {
        Playback old = playback;
        long visit = old.visitAt(timeMs);
        double fraction = fraction();
        playback = chain.first();
        int position = visit < 0
                ? -1
                : clip.positionOf(old.clip().steps().get(old.positionOf(visit)).id());
        if (position < 0) {
            timeMs = 0;
            firedMs = -1;
            return;
        }
        boolean sameVisit = playback.positionOf(visit) == position && (!playback.ends() || visit < playback.length());
        long resumed = sameVisit ? visit : position;
        timeMs = playback.startOf(resumed)
                + Math.min(fraction, 0.999) * (playback.startOf(resumed + 1) - playback.startOf(resumed));
        firedMs = timeMs;
    }

    private void selectCurrent() {
        playback.stepAt(timeMs).ifPresent(step -> model.select(selection -> selection.withStep(step.id())));
    }

    private void setPlaying(boolean on) {
        timeMs = on || !playback.ends() ? timeMs : Math.min(timeMs, playback.durationMs());
        playing.set(on);
        lastPulse = 0;
        if (on && inView.get()) {
            timer.start();
        } else {
            timer.stop();
        }
    }

    private void fire(Mark mark) {
        markListeners.forEach(listener -> listener.accept(mark));
    }

    private void moved() {
        moveListeners.forEach(Runnable::run);
    }
}
