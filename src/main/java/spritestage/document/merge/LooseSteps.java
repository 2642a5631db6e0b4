package spritestage.document.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.document.LooseEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Mark;
import spritestage.sheet.Names;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.UniqueNames;

/** Gives loose edits of steps to a step of their clip that shows the frame, which is added if there is none. */
final class LooseSteps {
    private final Ids ids;
    private final UniqueNames names;
    private final Map<ClipId, Clip> clips = new LinkedHashMap<>();
    private final Map<ClipId, List<Step>> steps = new HashMap<>();
    private final Map<StepId, Step> edited = new HashMap<>();
    private final Map<FrameId, Double> times = new HashMap<>();

    /** The steps that have taken no edit yet, by their frame and their clip. */
    private final Map<FrameId, Map<ClipId, Deque<Step>>> free = new HashMap<>();

    private LooseSteps(Sheet sheet) {
        ids = sheet.ids();
        names = new UniqueNames(Names.of(sheet.clips()));
        for (Clip clip : sheet.clips()) {
            clips.put(clip.id(), clip);
            for (Step step : clip.steps()) {
                times.putIfAbsent(step.frame(), step.exactMs());
                free.computeIfAbsent(step.frame(), unused -> new LinkedHashMap<>())
                        .computeIfAbsent(clip.id(), unused -> new ArrayDeque<>())
                        .add(step);
            }
        }
    }

    static Sheet place(Map<FrameId, LooseEdit> edits, Sheet sheet) {
        LooseSteps placing = new LooseSteps(sheet);
        edits.entrySet().stream()
                .flatMap(edit -> edit.getValue().uses().stream().map(use -> Map.entry(edit.getKey(), use)))
                .sorted(Comparator.comparingInt(use -> use.getValue().position()))
                .forEachOrdered(use -> placing.place(use.getValue(), use.getKey()));
        return sheet.withClips(
                placing.clips.values().stream().map(placing::finished).toList(), placing.ids);
    }

    private void place(LooseEdit.Use use, FrameId frame) {
        Map<ClipId, Deque<Step>> showing = free.getOrDefault(frame, Map.of());
        ClipId home = clips.containsKey(use.clip())
                ? use.clip()
                : showing.entrySet().stream()
                        .filter(entry -> !entry.getValue().isEmpty())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElseGet(this::newClip);
        List<Step> own = steps.computeIfAbsent(
                home, id -> new ArrayList<>(requireNonNull(clips.get(id)).steps()));
        Step step = Optional.ofNullable(showing.get(home)).map(Deque::poll).orElseGet(() -> {
            Step added = new Step(ids.step(), frame, times.getOrDefault(frame, (double) Step.DEFAULT_MS));
            own.add(Math.max(0, Math.min(use.position(), own.size())), added);
            return added;
        });
        Map<String, Mark> marks = new LinkedHashMap<>();
        Stream.concat(step.events().stream(), use.events().stream()).forEach(mark -> marks.put(mark.name(), mark));
        Map<Shape, Optional<PlacedShape>> shapes = new HashMap<>(step.shapes());
        shapes.putAll(use.shapes());
        edited.put(
                step.id(),
                step.withMs(requireNonNullElse(use.ms(), step.exactMs()))
                        .withMirror(use.mirror())
                        .withOffset(use.offset())
                        .withEvents(List.copyOf(marks.values()))
                        .withShapes(shapes));
    }

    private ClipId newClip() {
        Clip clip = new Clip(ids.clip(), names.claim("placed"), List.of());
        clips.put(clip.id(), clip);
        return clip.id();
    }

    private Clip finished(Clip clip) {
        List<Step> own = steps.get(clip.id());
        return own == null
                ? clip
                : clip.withSteps(own.stream()
                        .map(step -> edited.getOrDefault(step.id(), step))
                        .toList());
    }
}
