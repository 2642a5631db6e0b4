package spritestage.format.aseprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Problem;

/**
 * An Aseprite tag, as both its JSON and its native files have it. The range is of timeline frames, and inclusive.
 *
 * @param repeat the number of passes, or 0 for ever
 */
public record Tag(String name, int from, int to, boolean reverse, boolean pingPong, int repeat) {
    public int length() {
        return to - from + 1;
    }

    /** Adds the tag as a clip, where its range means positions in the sheet. */
    public void addTo(SheetBuilder sheet) {
        int last = sheet.size() - 1;
        if (last < 0) {
            return; // The builder refuses a sheet with no frames, which says more than its tags would.
        }
        List<Integer> positions = IntStream.rangeClosed(Math.max(0, from), Math.min(to, last))
                .boxed()
                .toList();
        String repair = positions.isEmpty() ? "It was left out." : "It was cut to the frames that exist.";
        String subject = "Tag " + Text.quote(name) + " runs from frame " + from + " to " + to;
        if (to < from) {
            sheet.fault(
                    subject + ", so it covers nothing.",
                    "Delete it or export with empty frames kept",
                    repair,
                    new Problem.Everywhere());
        } else if (from < 0 || to > last) {
            sheet.fault(
                    subject + ", but the frames are 0 to " + last + ".",
                    "Export all the frames, with empty ones kept",
                    repair,
                    sheet.at(Math.max(0, Math.min(from, last))));
        }
        if (!positions.isEmpty()) {
            addTo(sheet, name, positions);
        }
    }

    /** Adds a clip that plays these frames the way that the tag says. */
    public void addTo(SheetBuilder sheet, String clipName, List<Integer> positions) {
        List<Integer> steps = new ArrayList<>(positions);
        if (reverse) {
            Collections.reverse(steps);
        }
        LoopMode oneWay = repeat == 1 ? LoopMode.ONCE : LoopMode.LOOP;
        sheet.addClip(
                clipName,
                steps,
                pingPong ? LoopMode.PINGPONG : oneWay,
                repeat > 0 ? Math.min(repeat, Clip.MAX_PASSES) : null);
    }
}
