package spritestage.document.edits;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import spritestage.document.Edit;
import spritestage.document.LooseEdit;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;

/** What a person can do with edits whose frame is gone. */
public final class LooseEdits {
    private LooseEdits() {}

    public static Edit place(int index, FrameId target) {
        return placeAll(Map.of(index, target));
    }

    /** Places loose edits, each given by its position in the list, on their frames. */
    public static Edit placeAll(Map<Integer, FrameId> targets) {
        return new Edit("Place Edits", document -> {
            List<LooseEdit> all = document.looseEdits();
            Map<FrameId, LooseEdit> byFrame = new LinkedHashMap<>();
            new TreeMap<>(targets).forEach((index, frame) -> byFrame.put(frame, all.get(index)));
            Frames frames = document.sheet().frames().changed(byFrame.keySet(), frame -> {
                LooseEdit loose = requireNonNull(byFrame.get(frame.id()));
                return frame.withPivot(loose.pivot() != null ? loose.pivot() : frame.pivot())
                        .withBoxes(joined(frame.boxes(), loose.boxes()))
                        .withPoints(joined(frame.points(), loose.points()));
            });
            return document.withSheet(LooseSteps.place(byFrame, document.sheet().withFrames(frames)))
                    .withLooseEdits(IntStream.range(0, all.size())
                            .filter(i -> !targets.containsKey(i))
                            .mapToObj(all::get)
                            .toList());
        });
    }

    public static Edit discard(int index) {
        return new Edit(
                "Discard Edits", document -> document.withLooseEdits(Lists.without(document.looseEdits(), index)));
    }

    private static <T> Map<String, T> joined(Map<String, T> present, Map<String, T> added) {
        Map<String, T> all = new HashMap<>(present);
        all.putAll(added);
        return all;
    }
}
