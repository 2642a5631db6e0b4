package spritestage.scene.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Pixels;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;

class HitsTest {
    private static final Art BODY = Art.of(Pixels.paint(16, 16, (x, y) -> Ball.GREY));
    private static final StageSettings FLAT = new StageSettings(View.FLAT, SettingValues.NONE);

    @Test
    void aHitKeepsItsFirstTickUntilTheClipStartsAgain() {
        Sheet attacker = sheet(frame -> frame, reaching(4), reaching(20), reaching(24), frame -> frame);
        Surroundings.Member target = member(
                "target", sheet(frame -> frame.withBoxes(Map.of("hurtbox", new Box(0, 0, 16, 16)))), "place", "2,0");

        assertThat(Stream.of(50, 150, 200, 399, 499, 500, 750).map(ms -> ticks(attacker, ms, target)))
                .containsExactly(List.of(), List.of(), List.of(5L), List.of(5L), List.of(5L), List.of(), List.of(5L));
    }

    @Test
    void aPinnedWeaponHitsForItsHolderAndNeverHitsIt() {
        Function<Double, UnaryOperator<Frame>> aiming =
                angle -> frame -> frame.withBoxes(Map.of("hurt", new Box(0, 0, 16, 16)))
                        .withPoints(Map.of("hand", new Point(8, 8)))
                        .withShapeData(Map.of(Shape.point("hand"), new ShapeData(null, angle, false)));
        Sheet holder = sheet(aiming.apply(-90.0), aiming.apply(0.0));
        Surroundings.Member sword = member(
                "sword",
                sheet(frame -> frame.withPivot(new Point(0, 8)).withBoxes(Map.of("hit", new Box(0, 7, 30, 2)))),
                "pinTo",
                "hand");
        Surroundings.Member target = member("target", holder, "place", "2,0");

        assertThat(ticks(holder, 0, sword, target)).isEmpty();
        assertThat(ticks(holder, 100, sword, target)).containsExactly(3L);
    }

    /** At 24 ticks a second, so that steps start between ticks. */
    private static List<Long> ticks(Sheet sheet, double ms, Surroundings.Member... cast) {
        Lineup lineup = Lineup.of(
                sheet,
                FLAT,
                Actor.playing(sheet.clips().get(0), false, ms, FLAT),
                new Surroundings(List.of(cast), null, ms));
        return new Hits(lineup, Standing::offset)
                .list().stream().map(hit -> hit.tick(24)).toList();
    }

    private static UnaryOperator<Frame> reaching(int texels) {
        return frame -> frame.withBoxes(Map.of("hit", new Box(16, 4, texels, 4)));
    }

    private static Surroundings.Member member(String name, Sheet sheet, String setting, String value) {
        return new Surroundings.Member(name, sheet, SettingValues.stored(Map.of(setting, value)));
    }

    /** A frame for each change. */
    @SafeVarargs
    private static Sheet sheet(UnaryOperator<Frame>... changes) {
        Sheet plain = Fixtures.sheet(Collections.nCopies(changes.length, BODY).toArray(Art[]::new));
        return plain.withFrames(Frames.of(IntStream.range(0, changes.length)
                .mapToObj(i -> changes[i].apply(plain.frames().get(i)))
                .toList()));
    }
}
