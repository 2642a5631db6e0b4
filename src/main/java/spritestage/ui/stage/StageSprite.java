package spritestage.ui.stage;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import org.jspecify.annotations.Nullable;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Appearance;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSetting;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.scene.walk.AnimatedWalker;
import spritestage.scene.walk.ClipChooser;
import spritestage.scene.walk.Walker;
import spritestage.sheet.Direction;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorChange;
import spritestage.ui.model.EditorModel;
import spritestage.ui.model.Player;

/** What the sprite on the stage is doing. It follows the timeline until a key moves it, and again once the timeline is used. */
final class StageSprite {
    /** After a stall, the walk resumes rather than leaping ahead. */
    private static final double LONGEST_TICK_MS = 100;

    private final Editing editing;
    private final EditorModel model;
    private final Supplier<Optional<Shot.Arrangement>> arrangement;
    private final Runnable changed;
    private final Consumer<Mark> marks;
    private @Nullable AnimatedWalker animated;
    /** Where it has got to, or null while it is where the settings put it. */
    private @Nullable Point place;

    private @Nullable ClipChooser chooser;
    private Walker.Controls controls = Walker.Controls.NONE;
    /** A tap that is over within one pulse still jumps. */
    private boolean jumpAsked;

    private Optional<Pose> lead = Optional.empty();
    private double windMs;
    private double walkedMs;
    private long lastPulse;

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            advance(lastPulse == 0 ? 0 : Math.min(LONGEST_TICK_MS, (now - lastPulse) / 1e6));
            lastPulse = now;
        }
    };

    StageSprite(
            Editing editing, Supplier<Optional<Shot.Arrangement>> arrangement, Runnable changed, Consumer<Mark> marks) {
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
            if (playing) {
                handBack(false);
            }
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
        if (animated != null) {
            return animated.actor(chooser(), model.stage().yaw(), flash);
        }
        return editing.player().actor(place, flash);
    }

    /** How long the cast has played. It keeps time with the timeline, so that scrubbing moves it too. */
    double castMs() {
        return editing.player().timeMs() + (animated == null ? 0 : walkedMs);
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
            ClipChooser.Facing facing = taken.walker().facing(model.stage().yaw());
            Optional<ClipChooser.Part> part = number.isEmpty()
                    ? chooser().oneShot(facing)
                    : chooser().names().stream()
                            .skip(number.getAsInt())
                            .findFirst()
                            .flatMap(name -> chooser().named(name, facing));
            part.ifPresent(chosen -> {
                animated = taken.playing(AnimatedWalker.OneShot.of(chosen, chooser(), model.stage()));
                editing.flash().beginPlay();
            });
        });
    }

    void stopOneShot() {
        animated = animated == null ? null : animated.playing(null);
    }

    /** To the timeline. Among a cast it also goes back to its place, so that every view shows the same hits. */
    private void handBack(boolean restarts) {
        animated = null;
        place = restarts || !model.document().cast().isEmpty() ? null : place;
    }

    private Optional<AnimatedWalker> takeOver() {
        if (animated == null) {
            arrangement.get().ifPresent(stage -> {
                Optional<Direction> drawn =
                        model.selected().clip().map(clip -> clip.role().direction());
                editing.player().stop();
                walkedMs = 0;
                animated = new AnimatedWalker(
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
        return Optional.ofNullable(animated);
    }

    private void advance(double ms) {
        windMs += model.stage().view() == View.LIT ? ms : 0;
        AnimatedWalker walking = animated;
        if (walking != null) {
            walkedMs += ms;
            arrangement.get().ifPresent(stage -> {
                double yaw = model.stage().yaw();
                Walker moved = walking.walker()
                        .after(
                                ms / 1000,
                                new Walker.Controls(
                                        controls.right(),
                                        model.stage().isSideView() ? 0 : controls.down(),
                                        controls.run(),
                                        controls.jump() || jumpAsked),
                                yaw,
                                stage.terrain());
                jumpAsked = false;
                place = moved.place();
                animated = walking.after(ms, moved, chooser(), yaw, mark -> {
                    marks.accept(mark);
                    editing.flash().hear(mark);
                    editing.sounds().play(mark);
                });
            });
        }
        changed.run();
    }

    private void followModel(EditorChange change) {
        StageSettings settings = model.stage();
        boolean restarts = change.has(EditorChange.Aspect.VIEW)
                || change.has(StageSetting.LIT_PLACE)
                || change.has(StageSetting.SORTING_PLACE)
                || change.has(StageSetting.SIDE_VIEW)
                || change.has(StageSetting.GROUND)
                || change.has(StageSetting.YARD);
        if (restarts || change.has(EditorChange.Aspect.SELECTED_CLIP, EditorChange.Aspect.SELECTED_STEPS)) {
            handBack(restarts);
        }
        Optional<Pose> before = lead;
        lead = model.selected().leadPose();
        chooser = change.has(EditorChange.Aspect.CLIPS, EditorChange.Aspect.STAGE) ? null : chooser;
        if (settings.view() == View.SORTING && change.has(EditorChange.Aspect.PLACES)) {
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
        Point moved = Appearance.pose(was, settings)
                .place(now.pivot())
                .minus(Appearance.pose(was, settings).place(was.pivot()));
        double texels = settings.get(StageSetting.PIXELS_PER_METRE);
        Point metres =
                new Point(moved.x() / texels, (settings.get(StageSetting.FLIP_Y) ? -moved.y() : moved.y()) / texels);
        animated = null;
        arrangement.get().ifPresent(stage -> place = stage.place().plus(metres));
    }

    private ClipChooser chooser() {
        chooser = chooser != null ? chooser : new ClipChooser(model.sheet(), model.stage());
        return chooser;
    }

    private void runIfLively() {
        Player player = editing.player();
        if (model.stage().view() != View.FLAT
                && player.inView().get()
                && (animated != null || player.playing().get())) {
            timer.start();
        } else {
            timer.stop();
            lastPulse = 0;
        }
    }
}
