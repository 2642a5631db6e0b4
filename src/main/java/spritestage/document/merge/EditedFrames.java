package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;

/** Finds the frames that the person's edits are attached to. */
final class EditedFrames {
    private EditedFrames() {}

    static Set<FrameId> of(Document document) {
        Set<FrameId> edited = new HashSet<>();
        Map<ClipId, Clip> baseClips = new HashMap<>();
        for (Source source : document.sources()) {
            source.frames().stream()
                    .filter(was -> hasPlaces(was, document.sheet().frame(was.id()))
                            || !was.name()
                                    .equals(document.sheet().frame(was.id()).name()))
                    .forEach(was -> edited.add(was.id()));
            source.clips().forEach(clip -> baseClips.put(clip.id(), clip));
        }
        for (Clip clip : document.sheet().clips()) {
            Clip was = baseClips.get(clip.id());
            boolean rearranged = was == null || !was.stepIds().equals(clip.stepIds());
            for (int i = 0; i < clip.steps().size(); i++) {
                if (rearranged
                        || !clip.steps()
                                .get(i)
                                .equals(requireNonNull(was).steps().get(i))) {
                    edited.add(clip.steps().get(i).frame());
                }
            }
        }
        document.avatar()
                .cells()
                .values()
                .forEach(cell -> Optional.ofNullable(cell.frame()).ifPresent(edited::add));
        return edited;
    }

    /** Whether the person has put a pivot, a box or a point on the frame. */
    static boolean hasPlaces(Frame was, Frame ours) {
        return hasOwnPivot(was, ours)
                || !ours.boxes().equals(was.boxes())
                || !ours.points().equals(was.points())
                || !ours.shapeData().equals(was.shapeData());
    }

    static boolean hasOwnPivot(Frame was, Frame ours) {
        return ours.pivot() != null && !ours.pivot().equals(was.pivot());
    }
}
