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

    /** Time is counted in units that divide a millisecond and every usual tick, so that it never drifts. */
    private static final double UNITS_PER_MS = 705_600;

    private final Clip clip;
    private final int intro;
    /** The steps of the intro and then of one cycle, after which an endless clip repeats. */
    private final int[] round;
    /** When each visit of the round starts, before the speed is applied, and last the round's length. */
    private final long[] starts;

    private final long visits;
    private final List<Span> spans = new ArrayList<>();

    private record Span(Mark mark, int first, int last) {
        boolean covers(int position) {
            return position >= first && position <= last;
        }
    }

    public Playback(Clip clip) {
        this.clip = clip;
        intro = clip.loopFrom();
        int count = clip.steps().size() - intro;
        boolean turns = clip.loop() == LoopMode.PINGPONG && count > 1;
        round = IntStream.range(0, intro + (turns ? 2 * count - 2 : count))
                .map(i -> i < intro ? i : intro + thereAndBack(i - intro, count))
                .toArray();
        starts = new long[round.length + 1];
        double ms = 0;
        for (int i = 0; i < round.length; i++) {
            Step step = clip.steps().get(round[i]);
            ms += step.exactMs();
            starts[i + 1] = Math.max(starts[i] + 1, Math.round(ms * UNITS_PER_MS));
            for (Mark mark : i == round[i] ? step.events() : List.<Mark>of()) {
                if (mark.isSpan()) {
                    spans.add(new Span(mark, i, i + mark.steps() - 1));
                }
            }
        }
        Integer passes = clip.passes();
        if (count == 0) {
            visits = 0;
        } else if (passes == null) {
            visits = ENDLESS;
        } else {
            visits = intro + (turns ? count + (passes - 1L) * (count - 1) : (long) passes * count);
        }
    }

    /**
     * A mark that starts as a visit does, or a span that ends then.
     *
     * @param visit for a span that lasts to the clip's end, one past the last
     */
    public record Fired(Mark mark, long visit, boolean ends) {}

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

    /** The number of visits in the intro and one cycle of an endless clip, or in the whole of one that ends. */
    public long length() {
        return ends() ? visits : round.length;
    }

    /** The positions of the steps that those visits show. */
    public IntStream order() {
        return LongStream.range(0, length()).mapToInt(this::positionOf);
    }

    /** The time that those visits take. */
    public double durationMs() {
        return visits == 0 ? 0 : startOf(length());
    }

    /** The steps of one cycle, without the intro, however many passes the clip has. */
    public List<Step> cycle() {
        return Arrays.stream(round, intro, round.length)
                .mapToObj(clip.steps()::get)
                .toList();
    }

    /** The step that shows at a time: the first before the start, and the last after the end. */
    public Optional<Step> stepAt(double timeMs) {
        return visits == 0 ? Optional.empty() : Optional.of(clip.steps().get(positionOf(Math.max(0, visitAt(timeMs)))));
    }

    /** The marks that start after {@code fromMs}, up to and including {@code toMs}. Start below zero for the first step's. */
    public List<Fired> marksBetween(double fromMs, double toMs) {
        return eventsBetween(fromMs, toMs).stream().filter(fired -> !fired.ends).toList();
    }

    /** The same, with the ends of spans. A span lasts while its steps show, and ends when a loop goes back. */
    public List<Fired> eventsBetween(double fromMs, double toMs) {
        List<Fired> fired = new ArrayList<>();
        long last = reachedAt(toMs);
        for (long visit = reachedAt(fromMs) + 1; visit <= last; visit++) {
            int before = visit == 0 ? -1 : positionOf(visit - 1);
            int now = visit == visits ? -1 : positionOf(visit);
            boolean wentBack = now <= before && (clip.loop() == LoopMode.LOOP || now == before);
            for (Span span : spans) {
                if (span.covers(before) && (wentBack || !span.covers(now))) {
                    fired.add(new Fired(span.mark, visit, true));
                }
            }
            for (Mark mark : now < 0 ? List.<Mark>of() : clip.steps().get(now).events()) {
                if (!mark.isSpan()) {
                    fired.add(new Fired(mark, visit, false));
                }
            }
            for (Span span : spans) {
                if (span.covers(now) && (wentBack || !span.covers(before))) {
                    fired.add(new Fired(span.mark, visit, false));
                }
            }
        }
        return fired;
    }

    /** The last visit that has started by a time, or -1 before the first. */
    public long visitAt(double timeMs) {
        return Math.min(visits - 1, reachedAt(timeMs));
    }

    /** The time in the intro or the first cycle at which an endless clip shows the same. */
    public double inFirstRound(double timeMs) {
        long visit = visitAt(timeMs);
        return ends() || visit < 0 ? Math.min(timeMs, durationMs()) : timeMs - startOf(visit) + startOf(inRound(visit));
    }

    public double startOf(long visit) {
        long cycles = (visit - inRound(visit)) / (round.length - intro);
        return ((double) cycles * cycleUnits() + starts[inRound(visit)]) / UNITS_PER_MS / clip.speed();
    }

    /** The position in the clip of the step that a visit shows. */
    public int positionOf(long visit) {
        return round[inRound(visit)];
    }

    /** As {@link #visitAt}, but one past the last visit once the clip has ended. */
    private long reachedAt(double timeMs) {
        if (timeMs < 0 || visits == 0) {
            return -1;
        }
        // The nudge makes up for rounding, so that the time at which a visit starts falls in that visit.
        long time = (long) ((timeMs * clip.speed() + 1e-4) * UNITS_PER_MS);
        long cycles = Math.max(0, time - starts[intro]) / cycleUnits();
        int found = Arrays.binarySearch(starts, time - cycles * cycleUnits());
        return Math.min(visits, cycles * (round.length - intro) + (found >= 0 ? found : -found - 2));
    }

    private int inRound(long visit) {
        return (int) (visit < intro ? visit : intro + (visit - intro) % (round.length - intro));
    }

    private long cycleUnits() {
        return starts[round.length] - starts[intro];
    }
}
