package spritestage.format.write;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import spritestage.format.limit.Limit;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Step;

/** A clip for a format that can only play a list of steps, once or for ever. */
public final class Unrolled {
    private static final int MOST_STEPS = 100_000;

    private Unrolled() {}

    /** The steps that a writer lists for each of the clips, within the limit for all of them together. */
    public static List<List<Step>> all(ExportJob job, List<Clip> clips, Function<Clip, List<Step>> listed) {
        List<List<Step>> all = new ArrayList<>();
        long total = 0;
        for (Clip clip : clips) {
            List<Step> steps = listed.apply(clip);
            total += steps.size();
            job.expect(Limit.WRITTEN_STEPS, total);
            all.add(steps);
        }
        return all;
    }

    /** The length of all the names in the lists, for a format that gives each step the name of its frame. */
    public static long nameLength(List<List<Step>> lists, Function<FrameId, String> frameName) {
        return lists.stream()
                .flatMap(List::stream)
                .mapToLong(step -> frameName.apply(step.frame()).length())
                .sum();
    }

    /** The intro and one cycle of an endless clip, or the whole of one that ends. */
    public static List<Step> steps(Clip clip) {
        Playback playback = new Playback(clip);
        if (playback.length() > Math.max(MOST_STEPS, 2L * clip.steps().size())) {
            throw new UserException("The clip " + Text.quote(clip.name()) + " would be written out as "
                    + Text.count(playback.length(), "step")
                    + ", and the limit is 100,000. Give it fewer passes, or make it endless.");
        }
        return playback.order().mapToObj(clip.steps()::get).toList();
    }

    /** For a format that has loop modes but no intro: a clip with one becomes a plain list of what it plays. */
    public static Clip withoutIntro(Clip clip) {
        return clip.loopFrom() == 0
                ? clip
                : new Clip(clip.id(), clip.name(), steps(clip))
                        .withLoop(clip.passes() == null ? LoopMode.LOOP : LoopMode.ONCE, null);
    }
}
