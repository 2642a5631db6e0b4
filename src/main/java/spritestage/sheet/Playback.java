package spritestage.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a clip shows at any time. Nothing here knows the present, so a slow or skipped tick loses no mark and fires
 * none twice.
 *
 * <p>A <em>visit</em> is one showing of one step, counted from 0. Times are milliseconds from the clip's start, with
 * its speed applied.
 */
public final class Playback {
    private static final long ENDLESS = Long.MAX_VALUE;

    private final Clip clip;
    /** The steps of one cycle, after which an endless clip repeats. */
    private final int[] cycle;
    /** When each visit of the cycle starts, before the speed is applied, and last the cycle's length. */
    private final long[] starts;

    private final long visits;

    public Playback(Clip clip) {
        this.clip = clip;
        int count = clip.steps().size();
        boolean turns = clip.loop() == LoopMode.PINGPONG && count > 1;
        cycle = IntStream.range(0, turns ? 2 * count - 2 : count)
                .map(i -> thereAndBack(i, count))
                .toArray();
        starts = new long[cycle.length + 1];
        for (int i = 0; i < cycle.length; i++) {
            starts[i + 1] = starts[i] + clip.steps().get(cycle[i]).ms();
        }
        Integer passes = clip.passes();
        if (count == 0) {
            visits = 0;
        } else if (passes == null) {
            visits = ENDLESS;
        } else {
            visits = turns ? count + (passes - 1L) * (count - 1) : (long) passes * count;
        }
    }

    /** A mark, and the visit that fired it. */
    public record Fired(String mark, long visit) {}

    /** The position that a visit shows, going there and back over this many: 0, 1, 2, 1, 0 for three. */
    public static int thereAndBack(long visit, int count) {
        int phase = (int) (visit % Math.max(1, 2 * count - 2));
        return phase < count ? phase : 2 * count - 2 - phase;
    }

    public Clip clip() {
        return clip;
    }

    public boolean ends() {
        return visits != ENDLESS;
    }

    /** The number of visits in one cycle of an endless clip, or in the whole of one that ends. */
    public long length() {
        return ends() ? visits : cycle.length;
    }

    /** The positions of the steps that those visits show. */
    public IntStream order() {
        return LongStream.range(0, length()).mapToInt(this::positionOf);
    }

    /** The time that those visits take. */
    public double durationMs() {
        return visits == 0 ? 0 : startOf(length());
    }

    /** The steps of one cycle, however many passes the clip has. */
    public List<Step> cycle() {
        return Arrays.stream(cycle).mapToObj(clip.steps()::get).toList();
    }

    /** The step that shows at a time: the first before the start, and the last after the end. */
    public Optional<Step> stepAt(double timeMs) {
        return visits == 0 ? Optional.empty() : Optional.of(clip.steps().get(positionOf(Math.max(0, visitAt(timeMs)))));
    }

    /** The marks that fire after {@code fromMs}, up to and including {@code toMs}. Start below zero for the first step's. */
    public List<Fired> marksBetween(double fromMs, double toMs) {
        List<Fired> fired = new ArrayList<>();
        long last = visitAt(toMs);
        for (long visit = visitAt(fromMs) + 1; visit <= last; visit++) {
            for (String mark : clip.steps().get(positionOf(visit)).marks()) {
                fired.add(new Fired(mark, visit));
            }
        }
        return fired;
    }

    /** The last visit that has started by a time, or -1 before the first. */
    public long visitAt(double timeMs) {
        if (timeMs < 0 || visits == 0) {
            return -1;
        }
        // The nudge makes up for rounding, so that the time at which a visit starts falls in that visit.
        long time = (long) (timeMs * clip.speed() + 1e-4);
        long cycleMs = starts[cycle.length];
        int found = Arrays.binarySearch(starts, time % cycleMs);
        return Math.min(visits - 1, time / cycleMs * cycle.length + (found >= 0 ? found : -found - 2));
    }

    public double startOf(long visit) {
        long cycles = visit / cycle.length;
        return (cycles * starts[cycle.length] + starts[(int) (visit % cycle.length)]) / clip.speed();
    }

    /** The position in the clip of the step that a visit shows. */
    public int positionOf(long visit) {
        return cycle[(int) (visit % cycle.length)];
    }
}
