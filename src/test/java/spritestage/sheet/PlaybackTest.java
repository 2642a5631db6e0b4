package spritestage.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.testing.RandomEdits;

class PlaybackTest {
    @Example
    void eachModePlaysItsSteps() {
        assertThat(order(3, LoopMode.LOOP, null)).containsExactly(0, 1, 2);
        assertThat(order(2, LoopMode.LOOP, 2)).containsExactly(0, 1, 0, 1);
        assertThat(order(3, LoopMode.ONCE, null)).containsExactly(0, 1, 2);
        assertThat(order(3, LoopMode.PINGPONG, null)).containsExactly(0, 1, 2, 1);
        assertThat(order(3, LoopMode.PINGPONG, 1)).containsExactly(0, 1, 2);
        assertThat(order(3, LoopMode.PINGPONG, 2)).containsExactly(0, 1, 2, 1, 0);
        assertThat(order(3, LoopMode.PINGPONG, 3)).containsExactly(0, 1, 2, 1, 0, 1, 2);
        assertThat(order(1, LoopMode.PINGPONG, null)).containsExactly(0);
        assertThat(order(0, LoopMode.LOOP, null)).isEmpty();
    }

    @Example
    void speedScalesTimeAndAnEndedClipHoldsItsLastStep() {
        Playback playback =
                new Playback(clip(List.of(100, 300), LoopMode.ONCE, null).withSpeed(2));
        assertThat(playback.durationMs()).isEqualTo(200);
        assertThat(DoubleStream.of(0, 49.9, 50, 199, 5000)
                        .mapToObj(ms -> playback.stepAt(ms).orElseThrow().ms()))
                .containsExactly(100, 100, 300, 300, 300);
    }

    @Property(seed = "1")
    void howeverTimeIsSlicedEachVisitFiresItsMarksOnce(@ForAll long seed) {
        Random random = new Random(seed);
        Playback playback = randomPlayback(random);
        List<Long> fired = new ArrayList<>();
        double now = -1;
        for (int tick = 0; tick < 40; tick++) {
            double next = now + random.nextDouble() * (random.nextBoolean() ? 20 : 900);
            playback.marksBetween(now, next).forEach(mark -> fired.add(mark.visit()));
            now = next;
        }
        assertThat(fired)
                .isEqualTo(
                        LongStream.rangeClosed(0, playback.visitAt(now)).boxed().toList());
    }

    @Property(seed = "2")
    void aVisitsStartFallsInThatVisit(@ForAll long seed) {
        Playback playback = randomPlayback(new Random(seed));
        for (long visit = 0; visit < (playback.ends() ? playback.length() : 200); visit++) {
            assertThat(playback.visitAt(playback.startOf(visit))).isEqualTo(visit);
            assertThat(playback.visitAt(playback.startOf(visit + 1) - 0.01)).isEqualTo(visit);
        }
    }

    private static Playback randomPlayback(Random random) {
        List<Integer> times = random.ints(1 + random.nextInt(6), 1, 300).boxed().toList();
        return new Playback(clip(
                        times,
                        RandomEdits.any(List.of(LoopMode.values()), random),
                        random.nextBoolean() ? null : 1 + random.nextInt(4))
                .withSpeed(0.1 + random.nextDouble() * 5));
    }

    private static List<Integer> order(int count, LoopMode loop, Integer passes) {
        return new Playback(clip(Collections.nCopies(count, 100), loop, passes))
                .order()
                .boxed()
                .toList();
    }

    private static Clip clip(List<Integer> times, LoopMode loop, Integer passes) {
        Ids ids = new Ids(1);
        return new Clip(
                        ids.clip(),
                        "clip",
                        times.stream()
                                .map(ms -> new Step(ids.step(), ids.frame(), ms).withMarks(List.of("mark")))
                                .toList())
                .withLoop(loop, passes);
    }
}
