package spritestage.ui.stage;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Dress;
import spritestage.scene.stage.Setting;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.scene.walk.Puppet;
import spritestage.scene.walk.Repertoire;
import spritestage.scene.walk.Walker;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.FrameId;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Player;

/** What the sprite on the stage is doing. It follows the timeline until a key moves it, and again once the timeline is used. */
final class Performer {
    /** After a stall, the walk resumes rather than leaping ahead. */
    private static final double LONGEST_TICK_MS = 100;

    private final Editing editing;
    private final EditorModel model;
    private final Supplier<Optional<Shot.Arrangement>> arrangement;
    private final Runnable changed;
    private final Consumer<String> marks;
    private @Nullable Puppet puppet;
    /** Where it has got to, or null while it is where the settings put it. */
    private @Nullable Point place;

    private @Nullable Repertoire repertoire;
    private Walker.Controls controls = Walker.Controls.NONE;
    /** A tap that is over within one pulse still jumps. */
    private boolean jumpAsked;

    private List<?> cue = List.of();
    private List<?> start = List.of();
    private Optional<Pose> lead = Optional.empty();
    private double windMs;
    private long lastPulse;

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            advance(lastPulse == 0 ? 0 : Math.min(LONGEST_TICK_MS, (now - lastPulse) / 1e6));
            lastPulse = now;
        }
    };

    Performer(
            Editing editing,
            Supplier<Optional<Shot.Arrangement>> arrangement,
            Runnable changed,
            Consumer<String> marks) {
        this.editing = editing;
        this.model = editing.model();
        this.arrangement = arrangement;
        this.changed = changed;
        this.marks = marks;
    }

    void begin() {
        model.onChange(this::followModel);
        editing.player().inView().addListener((property, was, now) -> runIfLively());
        editing.player().playing().addListener((property, was, playing) -> {
            puppet = playing ? null : puppet;
            runIfLively();
        });
    }

    /** It stands still while nothing plays, so that a paused stage is not drawn again. */
    double windMs() {
        return windMs;
    }

    /** Empty when there is nothing to show. */
    Optional<Actor> actor() {
        double flash = editing.flash().amount();
        if (puppet != null) {
            return puppet.actor(repertoire(), model.stage().yaw(), flash);
        }
        List<FrameId> frames = model.selection().frames();
        Playback playback = editing.player().playback();
        if (!frames.isEmpty()) {
            Step lone = new Step(new StepId(0), frames.get(frames.size() - 1), Step.DEFAULT_MS);
            return Optional.of(new Actor(new Clip(new ClipId(0), "", List.of(lone)), 0, false, place, 0, flash));
        }
        double time = editing.player().timeMs();
        // Only a crowd changes between one step and the next.
        return Optional.of(playback.clip())
                .filter(clip -> !clip.steps().isEmpty())
                .map(clip -> new Actor(
                        clip,
                        model.stage().view() == View.CROWD
                                ? time
                                : playback.startOf(Math.max(0, playback.visitAt(time))),
                        false,
                        place,
                        0,
                        flash));
    }

    void steer(Walker.Controls held) {
        controls = held;
        jumpAsked |= held.jump();
        if (held.moves() || held.jump()) {
            takeOver();
        }
    }

    /** Plays the n-th of the sheet's actions once, or with none the one that the settings name. */
    void playOnce(OptionalInt number) {
        takeOver().ifPresent(taken -> {
            Repertoire.Facing facing = taken.walker().facing(model.stage().yaw());
            Optional<Repertoire.Part> part = number.isEmpty()
                    ? repertoire().oneShot(facing)
                    : repertoire().names().stream()
                            .skip(number.getAsInt())
                            .findFirst()
                            .flatMap(name -> repertoire().named(name, facing));
            part.ifPresent(chosen -> {
                puppet = taken.playing(Puppet.OneShot.of(chosen, model.stage()));
                editing.flash().beginPlay();
            });
        });
    }

    void stopOneShot() {
        puppet = puppet == null ? null : puppet.playing(null);
    }

    private Optional<Puppet> takeOver() {
        if (puppet == null) {
            arrangement.get().ifPresent(stage -> {
                Optional<Direction> drawn = model.clip().map(clip -> clip.role().direction());
                editing.player().stop();
                puppet = new Puppet(
                        Walker.at(
                                stage.place(),
                                stage.terrain(),
                                drawn.map(Direction::degrees).orElse(0.0)
                                        - model.stage().yaw()),
                        0,
                        null);
                runIfLively();
            });
        }
        return Optional.ofNullable(puppet);
    }

    private void advance(double ms) {
        windMs += model.stage().view() == View.LIT ? ms : 0;
        Puppet walking = puppet;
        if (walking != null) {
            arrangement.get().ifPresent(stage -> {
                double yaw = model.stage().yaw();
                Walker moved = walking.walker()
                        .after(
                                ms / 1000,
                                new Walker.Controls(
                                        controls.right(),
                                        controls.down(),
                                        controls.run(),
                                        controls.jump() || jumpAsked),
                                yaw,
                                stage.terrain());
                jumpAsked = false;
                place = moved.place();
                puppet = walking.after(ms, moved, repertoire(), yaw, mark -> {
                    marks.accept(mark);
                    editing.flash().hear(mark);
                });
            });
        }
        changed.run();
    }

    private void followModel() {
        StageSettings settings = model.stage();
        List<?> newStart =
                List.of(settings.view(), settings.text(Setting.LIT_PLACE), settings.text(Setting.SORTING_PLACE));
        place = newStart.equals(start) ? place : null;
        List<?> newCue = List.of(
                newStart,
                model.clip().map(Clip::id),
                model.selection().steps(),
                model.selection().frames());
        puppet = newCue.equals(cue) ? puppet : null;
        Optional<Pose> before = lead;
        start = newStart;
        cue = newCue;
        lead = model.leadPose();
        repertoire = null;
        if (settings.view() == View.SORTING) {
            before.ifPresent(was -> lead.filter(
                            now -> now.frame().id().equals(was.frame().id())
                                    && !now.pivot().equals(was.pivot()))
                    .ifPresent(now -> followPivot(was, now)));
        }
        runIfLively();
        changed.run();
    }

    /** The art holds still while its pivot is moved, so the feet go to another row and the order changes. */
    private void followPivot(Pose was, Pose now) {
        StageSettings settings = model.stage();
        Point moved = Dress.pose(was, settings)
                .place(now.pivot())
                .minus(Dress.pose(was, settings).place(was.pivot()));
        double texels = settings.number(Setting.PIXELS_PER_METRE);
        Point metres = new Point(moved.x() / texels, (settings.isOn(Setting.FLIP_Y) ? -moved.y() : moved.y()) / texels);
        puppet = null;
        arrangement.get().ifPresent(stage -> place = stage.place().plus(metres));
    }

    private Repertoire repertoire() {
        repertoire = repertoire != null ? repertoire : new Repertoire(model.sheet(), model.stage());
        return repertoire;
    }

    private void runIfLively() {
        Player player = editing.player();
        if (model.stage().view() != View.FLAT
                && player.inView().get()
                && (puppet != null || player.playing().get())) {
            timer.start();
        } else {
            timer.stop();
            lastPulse = 0;
        }
    }
}
