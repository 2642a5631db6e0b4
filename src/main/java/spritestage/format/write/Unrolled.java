package spritestage.format.write;

import java.util.List;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.Playback;
import spritestage.sheet.Step;

/** A clip for a format that can only play a list of steps, once or for ever. */
public final class Unrolled {
    private static final int MOST_STEPS = 100_000;

    private Unrolled() {}

    /** One cycle of an endless clip, or the whole of one that ends. */
    public static List<Step> steps(Clip clip) {
        Playback playback = new Playback(clip);
        if (playback.length() > Math.max(MOST_STEPS, 2L * clip.steps().size())) {
            throw new UserException("The clip " + Text.quote(clip.name()) + " would be written out as "
                    + Text.count(playback.length(), "step")
                    + ", and the limit is 100,000. Give it fewer passes, or make it endless.");
        }
        return playback.order().mapToObj(clip.steps()::get).toList();
    }
}
