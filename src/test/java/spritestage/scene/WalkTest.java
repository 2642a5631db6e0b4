package spritestage.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Terrain;
import spritestage.scene.stage.View;
import spritestage.scene.walk.AnimatedWalker;
import spritestage.scene.walk.ClipChooser;
import spritestage.scene.walk.Motion;
import spritestage.scene.walk.Walker;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;

class WalkTest {
    private static final Terrain LEVEL = place -> 0;
    private static final String FOUR = "walk-down walk-left walk-up idle-down idle-left idle-up";

    /** A clip that is mirrored is marked with a star. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            idle walk run                         |                | WALK |  90 | walk*
            idle walk run                         |                | RUN  | 270 | run
            idle walk                             |                | FALL | 270 | walk
            idle walk jump                        |                | FALL | 270 | jump
            idle walk dash-x roll                 | runClip=roll   | RUN  | 270 | roll
            walk-left walk-right                  |                | WALK |  90 | walk-left
            walk-down walk-left walk-up           |                | WALK | 270 | walk-left*
            walk-down walk-left walk-up           |                | WALK | 135 | walk-left
            walk-down walk-left walk-up           | directions=1   | WALK |  90 | walk-left
            WalkFront WalkWest WalkBack           |                | WALK | 180 | WalkBack
            walk-down walk-left walk-down-left    |                | WALK | 315 | walk-down-left*
            walk-down walk-left walk-down-left    | directions=4   | WALK |  45 | walk-left
            walk-s walk-ssw walk-sw walk-w        |                | WALK |  20 | walk-ssw
            down left up                          |                | RUN  | 180 | up
            all                                   |                | JUMP | 270 | all
            """)
    void clipsFollowMovement(String clips, String setting, Motion motion, double degrees, String expected) {
        ClipChooser.Part part = new ClipChooser(sheet(clips), settings(setting))
                .forMotion(motion, new ClipChooser.Facing(degrees, degrees < 180))
                .orElseThrow();
        assertThat(part.clip().name() + (part.mirror() ? "*" : "")).isEqualTo(expected);
    }

    @Test
    void atRestItKeepsItsHeadingAndTheFacingIsRelativeToTheCamera() {
        ClipChooser chooser = new ClipChooser(sheet(FOUR), settings(null));
        Walker rested = Walker.at(Point.ZERO, LEVEL, 0)
                .after(1, new Walker.Controls(0, -1, false, false), 90, LEVEL)
                .after(1, Walker.Controls.NONE, 90, LEVEL);
        assertThat(rested.place().snapped(0.01)).isEqualTo(new Point(-2.5, 0));
        assertThat(Stream.of(90, 0, -90)
                        .map(yaw -> chooser.forMotion(rested.motion(), rested.facing(yaw))
                                .orElseThrow()
                                .clip()
                                .name()))
                .containsExactly("idle-up", "idle-left", "idle-down");
    }

    @Test
    void aBlockStopsAWalkAndAJumpLandsOnIt() {
        Terrain block = place -> place.x() > 1 ? 1 : 0;
        Walker walker = Walker.at(Point.ZERO, block, 0);
        List<Motion> motions = new ArrayList<>();
        for (int tick = 0; tick < 200; tick++) {
            assertThat(tick > 100 || walker.place().x() <= 1).isTrue();
            walker = walker.after(0.01, new Walker.Controls(1, 0, false, tick == 100), 0, block);
            motions.add(walker.motion());
        }
        assertThat(motions).containsSubsequence(Motion.WALK, Motion.JUMP, Motion.FALL, Motion.WALK);
        assertThat(List.of(walker.floor(), walker.lift())).containsExactly(1.0, 0.0);
    }

    @Property(tries = 200, seed = "6")
    void aOneShotFiresEachMarkInItsRangeOnceWhateverTheTicks(
            @ForAll @net.jqwik.api.constraints.Size(min = 1, max = 5) List<@IntRange(min = 5, max = 500) Integer> ticks,
            @ForAll boolean hold) {
        Sheet sheet = sheet("idle swing");
        StageSettings settings = new StageSettings(
                View.LIT,
                SettingValues.stored(Map.of(
                        "oneShotStart",
                        "100",
                        "oneShotEnd",
                        "300",
                        "oneShotSpeed",
                        "2",
                        "oneShotHold",
                        Boolean.toString(hold))));
        ClipChooser chooser = new ClipChooser(sheet, settings);
        Walker walker = Walker.at(Point.ZERO, LEVEL, 0);
        AnimatedWalker animated = new AnimatedWalker(
                walker,
                0,
                AnimatedWalker.OneShot.of(
                        chooser.named("swing", walker.facing(0)).orElseThrow(), chooser, settings));
        List<String> marks = new ArrayList<>();
        for (int tick = 0, elapsed = 0; elapsed < 100; elapsed += ticks.get(tick++ % ticks.size())) {
            assertThat(animated.oneShot()).isNotNull();
            animated =
                    animated.after(ticks.get(tick % ticks.size()), walker, chooser, 0, mark -> marks.add(mark.name()));
        }
        Actor actor = animated.actor(chooser, 0, 0).orElseThrow();
        assertThat(marks).containsExactly("swing 1", "swing 2");
        assertThat(new Playback(actor.clip())
                        .stepAt(actor.timeMs())
                        .orElseThrow()
                        .marks()
                        .get(0))
                .startsWith(hold ? "swing 2" : "idle");
    }

    private static StageSettings settings(String assignment) {
        return new StageSettings(
                View.LIT,
                SettingValues.stored(
                        assignment == null
                                ? Map.of()
                                : Map.of(assignment.split("=", 2)[0], assignment.split("=", 2)[1])));
    }

    /** Each clip has four steps of 100 ms, marked with its name and their number. */
    private static Sheet sheet(String names) {
        Ids ids = new Ids(1);
        Frame frame = new Frame(ids.frame(), "frame", Art.of(Fixtures.picture(0)));
        return Sheet.EMPTY
                .withFrames(Frames.of(List.of(frame)))
                .withClips(Pattern.compile(" ")
                        .splitAsStream(names)
                        .map(name -> new Clip(
                                ids.clip(),
                                name,
                                IntStream.range(0, 4)
                                        .mapToObj(i -> new Step(ids.step(), frame.id(), 100)
                                                .withMarks(List.of(name + " " + i)))
                                        .toList()))
                        .toList());
    }

    @Test
    void aOneShotGoesOnToItsNextClip() {
        Sheet hero = Fixtures.open(Fixtures.HERO).sheet();
        Clip attack = hero.clipNamed("attack-down").orElseThrow();
        Clip after = hero.clipNamed("attack-up").orElseThrow();
        StageSettings settings = new StageSettings(View.LIT, SettingValues.NONE);
        ClipChooser chooser = new ClipChooser(hero.withClip(attack.id(), clip -> clip.withNext(after.id())), settings);
        Walker walker = Walker.at(Point.ZERO, LEVEL, 0);
        ClipChooser.Part part = chooser.named("attack-down", walker.facing(0)).orElseThrow();
        List<Mark> marks = new ArrayList<>();

        AnimatedWalker animated = new AnimatedWalker(walker, 0, AnimatedWalker.OneShot.of(part, chooser, settings))
                .after(1000, walker, chooser, 0, marks::add);

        assertThat(animated.actor(chooser, 0, 0).orElseThrow().clip()).isEqualTo(after);
        assertThat(marks).extracting(Mark::name).containsExactly("hit", "hit");
    }
}
