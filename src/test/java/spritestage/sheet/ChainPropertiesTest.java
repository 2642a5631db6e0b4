package spritestage.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ChainPropertiesTest {
    @Property(tries = 300, seed = "17")
    void overAnySplitOfTimeEachMarkStartsAndEndsOnceAPass(@ForAll long seed) {
        Random random = new Random(seed);
        Clip clip = clip(1, random).withLoop(LoopMode.LOOP, 1 + random.nextInt(4));
        Playback playback = new Playback(clip);

        List<Playback.Fired> fired = inPieces(playback::eventsBetween, playback.durationMs(), random);

        for (int position = 0; position < clip.steps().size(); position++) {
            for (Mark mark : clip.steps().get(position).events()) {
                boolean inLoop = position + Math.max(1, mark.steps()) > clip.loopFrom();
                List<Boolean> once = mark.isSpan() ? List.of(false, true) : List.of(false);
                assertThat(fired.stream().filter(one -> one.mark().equals(mark)).map(Playback.Fired::ends))
                        .isEqualTo(Collections.nCopies(inLoop ? clip.passes() : 1, once).stream()
                                .flatMap(List::stream)
                                .toList());
            }
        }
    }

    @Property(tries = 300, seed = "17")
    void aChainGivesTheSameEventsHoweverTimeIsSplitAndASpanIsOpenJustWhileItsStepsShow(@ForAll long seed) {
        Random random = new Random(seed);
        List<Clip> clips = IntStream.rangeClosed(1, 3)
                .mapToObj(id -> clip(id, random)
                        .withLoop(
                                List.of(LoopMode.values()).get(random.nextInt(3)),
                                random.nextInt(4) == 0 ? null : 1 + random.nextInt(3))
                        .withNext(new ClipId(1 + random.nextInt(4))))
                .toList();
        Chain chain = new Chain(
                Sheet.EMPTY.withClips(clips),
                Sheet.EMPTY.withClips(clips).clips().get(0));
        double end = random.nextDouble() * 3 * chain.durationMs();

        List<Playback.Fired> fired = inPieces(chain::eventsBetween, end, random);

        assertThat(fired).isEqualTo(chain.eventsBetween(-1, end));
        Set<Mark> open = new HashSet<>();
        fired.stream()
                .filter(one -> one.mark().isSpan())
                .forEach(one -> assertThat(one.ends() ? open.remove(one.mark()) : open.add(one.mark()))
                        .isTrue());
        Playback showing = chain.at(end).playback();
        int position = showing.positionOf(showing.visitAt(chain.at(end).timeMs()));
        assertThat(open)
                .containsExactlyInAnyOrderElementsOf(IntStream.rangeClosed(
                                0, chain.ends() && end >= chain.durationMs() ? -1 : position)
                        .boxed()
                        .flatMap(i -> showing.clip().steps().get(i).events().stream()
                                .filter(mark -> i + mark.steps() > position))
                        .toList());
    }

    @Property(tries = 200, seed = "17")
    void aSecondOfTicksIsASecondHoweverLongItPlays(@ForAll long seed) {
        Random random = new Random(seed);
        int rate = 1 + random.nextInt(Sheet.MAX_TICK_RATE);
        Playback playback = new Playback(new Clip(
                new ClipId(1),
                "second",
                IntStream.range(0, rate)
                        .mapToObj(i -> new Step(new StepId(i), new FrameId(1), new Time(1, Time.Unit.TICKS).inMs(rate)))
                        .toList()));
        long seconds = random.nextInt(30 * 24 * 3600);

        assertThat(playback.durationMs()).isEqualTo(1000);
        assertThat(playback.visitAt(seconds * 1000.0)).isEqualTo(seconds * rate);
        assertThat(playback.visitAt(seconds * 1000.0 - 0.01)).isEqualTo(seconds * rate - 1);
    }

    @Example
    void anIntroPlaysOnceBeforeEitherKindOfLoop() {
        Clip clip = new Clip(
                        new ClipId(1),
                        "roll",
                        IntStream.range(0, 4)
                                .mapToObj(i -> new Step(new StepId(i), new FrameId(1), 10))
                                .toList())
                .withLoopFrom(1);

        assertThat(new Playback(clip).order()).containsExactly(0, 1, 2, 3);
        assertThat(LongStream.range(0, 8).mapToInt(new Playback(clip)::positionOf))
                .containsExactly(0, 1, 2, 3, 1, 2, 3, 1);
        assertThat(new Playback(clip.withLoop(LoopMode.PINGPONG, 3)).order()).containsExactly(0, 1, 2, 3, 2, 1, 2, 3);
    }

    private static List<Playback.Fired> inPieces(
            BiFunction<Double, Double, List<Playback.Fired>> events, double end, Random random) {
        List<Playback.Fired> fired = new ArrayList<>();
        double from = -1;
        while (from < end) {
            // Half of the cuts fall on a tick, where steps start.
            double to = Math.min(
                    end,
                    random.nextBoolean()
                            ? from + random.nextDouble() * 200
                            : Math.floor(from * 0.06 + 1.5) * 1000 / 60);
            fired.addAll(events.apply(from, to));
            from = to;
        }
        return fired;
    }

    private static Clip clip(int id, Random random) {
        int count = 1 + random.nextInt(6);
        List<Step> steps = IntStream.range(0, count)
                .mapToObj(i -> new Step(new StepId(10 * id + i), new FrameId(1), (1 + random.nextInt(5)) * 1000.0 / 60)
                        .withEvents(List.of(new Mark(id + "-" + i, null, random.nextInt(count - i + 1)))))
                .toList();
        return new Clip(new ClipId(id), "clip " + id, steps)
                .withLoopFrom(random.nextInt(count))
                .withSpeed(List.of(1.0, 1.0, 0.7, 2.0).get(random.nextInt(4)));
    }
}
