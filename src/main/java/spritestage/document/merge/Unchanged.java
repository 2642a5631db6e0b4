package spritestage.document.merge;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;

/** Puts the old objects back wherever a merge has made equal ones, so that the history holds one copy of them. */
final class Unchanged {
    private Unchanged() {}

    static Frames frames(Frames was, Frames now) {
        if (!was.ids().equals(now.ids())) {
            return Frames.of(now.stream()
                    .map(frame -> was.has(frame.id()) ? kept(was.get(frame.id()), frame) : frame)
                    .toList());
        }
        List<FrameId> changed = now.stream()
                .filter(frame -> !frame.equals(was.get(frame.id())))
                .map(Frame::id)
                .toList();
        return changed.isEmpty() ? was : was.changed(changed, frame -> now.get(frame.id()));
    }

    static List<Clip> clips(List<Clip> was, List<Clip> now) {
        Map<ClipId, Clip> byId = was.stream().collect(Collectors.toMap(Clip::id, clip -> clip));
        return kept(
                was,
                now.stream()
                        .map(clip -> kept(byId.getOrDefault(clip.id(), clip), clip))
                        .toList());
    }

    private static <T> T kept(T was, T now) {
        return was.equals(now) ? was : now;
    }
}
