package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.LooseEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Moves edits between frames and the list of those whose frame is gone. */
public final class LoosePlacement {
    private LoosePlacement() {}

    /** Places loose edits, each given by its position in the list, on their frames. */
    public static Document place(Document document, Map<Integer, FrameId> targets) {
        List<LooseEdit> all = document.looseEdits();
        Map<FrameId, LooseEdit> byFrame = new LinkedHashMap<>();
        new TreeMap<>(targets).forEach((index, frame) -> byFrame.put(frame, all.get(index)));
        Frames frames = document.sheet().frames().changed(byFrame.keySet(), frame -> {
            LooseEdit loose = requireNonNull(byFrame.get(frame.id()));
            return frame.withPivot(loose.pivot() != null ? loose.pivot() : frame.pivot())
                    .withBoxes(joined(frame.boxes(), loose.boxes()))
                    .withPoints(joined(frame.points(), loose.points()))
                    .withShapeData(joined(frame.shapeData(), loose.shapeData()));
        });
        return document.withSheet(LooseSteps.place(byFrame, document.sheet().withFrames(frames)))
                .withLooseEdits(IntStream.range(0, all.size())
                        .filter(i -> !targets.containsKey(i))
                        .mapToObj(all::get)
                        .toList());
    }

    /** Takes the person's edits off a frame and its steps, and lists them as loose under the name that their own frame had. */
    public static Document loosen(Document document, FrameId frame, String formerName) {
        Frame base = document.sources().stream()
                .flatMap(source -> source.frames().stream())
                .filter(one -> one.id().equals(frame))
                .findFirst()
                .orElseThrow();
        Map<StepId, Step> baseSteps = document.sources().stream()
                .flatMap(source -> source.clips().stream())
                .flatMap(clip -> clip.steps().stream())
                .collect(Collectors.toMap(Step::id, Function.identity()));
        List<LooseEdit.Use> uses = new ArrayList<>();
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : document.sheet().clips()) {
            List<Step> steps = new ArrayList<>();
            for (int position = 0; position < clip.steps().size(); position++) {
                Step step = clip.steps().get(position);
                Step was = step.frame().equals(frame) ? baseSteps.get(step.id()) : step;
                if (!step.equals(was)) {
                    uses.add(LooseEdit.Use.of(clip.id(), position, step, was));
                }
                Optional.ofNullable(was).ifPresent(steps::add);
            }
            clips.add(clip.withSteps(steps));
        }
        Frame ours = document.sheet().frame(frame);
        LooseEdit edits = FrameMerge.looseEdit(base, ours, uses);
        LooseEdit named =
                new LooseEdit(formerName, "", edits.pivot(), edits.boxes(), edits.points(), edits.shapeData(), uses);
        Frame bare = EditedFrames.hasOwnPivot(base, ours) ? base : base.withPivot(ours.pivot());
        return document.withSheet(document.sheet()
                        .withClips(clips)
                        .withFrames(document.sheet().frames().changed(List.of(frame), unused -> bare)))
                .withLooseEdits(Stream.concat(
                                document.looseEdits().stream(), Stream.of(named).filter(edit -> !edit.isEmpty()))
                        .toList());
    }

    private static <K, T> Map<K, T> joined(Map<K, T> present, Map<K, T> added) {
        Map<K, T> all = new HashMap<>(present);
        all.putAll(added);
        return all;
    }
}
