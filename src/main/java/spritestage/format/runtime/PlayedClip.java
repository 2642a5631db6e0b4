package spritestage.format.runtime;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.write.ExportJob;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.GameValue;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Step;

/**
 * A clip written out, so that a game's player only walks a list: it needs to know nothing of ping-pong, passes or where spans end.
 *
 * @param loopFrom the visit that follows the last, or null if the clip ends
 * @param next the position of the clip that follows its end
 */
public record PlayedClip(
        List<Visit> visits,
        @Nullable Integer loopFrom,
        @Nullable Integer next) {
    /** What a span {@link Start#lasts} when it goes on for as long as its clip does. */
    public static final int ENDLESS = -1;

    /** One showing of the frame at a position. */
    public record Visit(int frame, double ms, List<Start> marks) {}

    /**
     * A mark, as it fires.
     *
     * @param lasts for a span, how many visits pass before it ends; 0 for a moment
     */
    public record Start(Mark mark, int lasts) {
        public ObjectNode json() {
            ObjectNode json = Json.object().put("name", mark.name()).set("value", GameValue.nodeOf(mark.value()));
            return lasts == 0 ? json : json.put("lasts", lasts);
        }
    }

    /** One for each of the job's clips. */
    public static List<PlayedClip> all(ExportJob job) {
        List<Clip> clips = job.sheet().clips();
        List<List<Step>> unrolled = Unrolled.all(job, clips, Unrolled::steps);
        job.expect(
                Limit.MARKS,
                unrolled.stream()
                        .flatMap(List::stream)
                        .mapToLong(step -> step.events().size())
                        .sum());
        job.expect(
                Limit.NAME_LENGTH,
                unrolled.stream()
                        .flatMap(List::stream)
                        .flatMap(step -> step.events().stream())
                        .mapToLong(mark -> mark.name().length()
                                + (mark.value() == null
                                        ? 0L
                                        : mark.value().json().length()))
                        .sum());
        Map<ClipId, Integer> positions = new HashMap<>();
        clips.forEach(clip -> positions.put(clip.id(), positions.size()));
        return clips.stream()
                .map(clip -> of(clip, job, positions.get(clip.next())))
                .toList();
    }

    private static PlayedClip of(Clip clip, ExportJob job, @Nullable Integer next) {
        Progress.stopIfCancelled();
        Playback playback = new Playback(clip);
        int length = (int) playback.length();
        List<List<Start>> marks = starts(playback);
        // A span that reaches over the start of the loop does not fire there in the same way the first time round.
        int extra = playback.ends() || marks.get(length).equals(marks.get(clip.loopFrom())) ? 0 : 1;
        List<Visit> visits = IntStream.range(0, length + extra)
                .mapToObj(visit -> {
                    Step step = clip.steps().get(playback.positionOf(visit));
                    return new Visit(
                            job.sheet().frames().positionOf(step.frame()), job.exactMs(step), marks.get(visit));
                })
                .toList();
        return playback.ends()
                ? new PlayedClip(visits, null, next)
                : new PlayedClip(visits, clip.loopFrom() + extra, null);
    }

    /** What fires on each visit. An endless clip is played twice over, in which time every span that ends at all has ended. */
    private static List<List<Start>> starts(Playback playback) {
        int last = (int) playback.length() * (playback.ends() ? 1 : 2);
        List<Playback.Fired> events = playback.eventsBetween(-1, playback.startOf(last));
        Map<Mark, Queue<Long>> ends = new HashMap<>();
        events.stream()
                .filter(Playback.Fired::ends)
                .forEach(end -> ends.computeIfAbsent(end.mark(), unused -> new ArrayDeque<>())
                        .add(end.visit()));
        List<List<Start>> starts =
                Stream.<List<Start>>generate(ArrayList::new).limit(last + 1L).toList();
        for (Playback.Fired fired : events) {
            if (!fired.ends()) {
                Long end =
                        ends.containsKey(fired.mark()) ? ends.get(fired.mark()).poll() : null;
                int lasts = !fired.mark().isSpan() ? 0 : end == null ? ENDLESS : (int) (end - fired.visit());
                starts.get((int) fired.visit()).add(new Start(fired.mark(), lasts));
            }
        }
        return starts;
    }
}
