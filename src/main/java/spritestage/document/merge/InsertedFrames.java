package spritestage.document.merge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import spritestage.document.Document;
import spritestage.document.Review;
import spritestage.document.Source;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Step;

/** Finds the new frames that belong in the middle of clips that the person made. */
final class InsertedFrames {
    private InsertedFrames() {}

    /** An offer wherever two steps in a row show frames that now have only new frames between them. */
    static List<Review> offers(Document merged, Frames before) {
        Map<List<FrameId>, List<FrameId>> between = new HashMap<>();
        Set<ClipId> ofSources = new HashSet<>();
        for (Source source : merged.sources()) {
            source.clips().forEach(clip -> ofSources.add(clip.id()));
            FrameId last = null;
            List<FrameId> added = new ArrayList<>();
            for (Frame frame : source.frames()) {
                if (before.has(frame.id())) {
                    if (last != null && !added.isEmpty()) {
                        between.put(List.of(last, frame.id()), List.copyOf(added));
                        Collections.reverse(added);
                        between.put(List.of(frame.id(), last), List.copyOf(added));
                    }
                    last = frame.id();
                    added.clear();
                } else if (!frame.art().isBlank()) {
                    added.add(frame.id());
                }
            }
        }
        List<Review> offers = new ArrayList<>();
        for (Clip clip : between.isEmpty() ? List.<Clip>of() : merged.sheet().clips()) {
            List<Step> steps = ofSources.contains(clip.id()) ? List.of() : clip.steps();
            for (int i = 1; i < steps.size(); i++) {
                List<FrameId> frames = between.get(
                        List.of(steps.get(i - 1).frame(), steps.get(i).frame()));
                if (frames != null) {
                    offers.add(new Review.Insertion(clip.id(), steps.get(i - 1).id(), frames));
                }
            }
        }
        return offers;
    }
}
