package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import spritestage.document.Source;
import spritestage.format.read.Imported;
import spritestage.format.skin.SkinReader;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** A new import under the document's ids: the old id for whatever was there before, and a new one for the rest. */
record Relabelled(List<Frame> frames, List<Clip> clips, List<Problem> problems, Map<FrameId, FrameMatch> matches) {
    /** A renamed clip is looked for among this many of the clips that show each of its frames. */
    private static final int MOST_CLIPS_A_FRAME = 16;

    static Relabelled of(Source source, Imported read, Predicate<FrameId> isEdited, Ids ids) {
        Sheet imported = read.sheet();
        Map<FrameId, FrameMatch> matches = source.frames().isEmpty()
                ? Map.of()
                : FrameMatch.allOf(
                        FrameMatcher.match(source, read, isEdited),
                        read.format().equals(SkinReader.NAME));
        Map<FrameId, Frame> formerFrames = new HashMap<>();
        source.frames()
                .forEach(was -> Optional.ofNullable(matches.get(was.id()))
                        .ifPresent(match -> formerFrames.put(
                                imported.frames().get(match.fresh()).id(), was)));
        Map<FrameId, FrameId> frameIds = new HashMap<>();
        List<Frame> frames = new ArrayList<>();
        for (Frame frame : imported.frames()) {
            Frame was = formerFrames.get(frame.id());
            frames.add(was == null ? frame.withId(ids.frame()) : sharing(was, frame.withId(was.id())));
            frameIds.put(frame.id(), frames.get(frames.size() - 1).id());
        }
        List<Clip> fresh = imported.clips().stream()
                .map(clip -> clip.withSteps(clip.steps().stream()
                        .map(step -> step.withFrame(requireNonNull(frameIds.get(step.frame()))))
                        .toList()))
                .toList();
        Map<ClipId, Clip> formerClips = matchClips(source.clips(), fresh);
        Map<StepId, StepId> stepIds = matchSteps(source.clips(), fresh, formerClips);
        Map<ClipId, ClipId> clipIds = new HashMap<>();
        formerClips.forEach((id, former) -> clipIds.put(id, former.id()));
        List<Clip> relabelled = fresh.stream()
                .map(clip -> clip.withId(clipIds.computeIfAbsent(clip.id(), unused -> ids.clip()))
                        .withStepIds(id -> stepIds.computeIfAbsent(id, unused -> ids.step())))
                .toList();
        List<Clip> clips = relabelled.stream()
                .map(clip -> clip.next() == null ? clip : clip.withNext(clipIds.get(clip.next())))
                .toList();
        return new Relabelled(
                frames,
                clips,
                read.problems().stream()
                        .map(problem -> relabel(problem, frameIds, clipIds))
                        .toList(),
                matches);
    }

    /** Keeps the old pixels where they are the same, so that the history holds one copy of them. */
    private static Frame sharing(Frame was, Frame now) {
        Frame shared = was.art().isCopyOf(now.art())
                        && was.art().maps().equals(now.art().maps())
                ? now.withArt(was.art())
                : now;
        return shared.equals(was) ? was : shared;
    }

    /** By name, and then a renamed clip by the frames that it shares with one that vanished. */
    private static Map<ClipId, Clip> matchClips(List<Clip> former, List<Clip> fresh) {
        Map<String, Clip> unmatched = new LinkedHashMap<>();
        former.forEach(clip -> unmatched.put(clip.name(), clip));
        Map<ClipId, Clip> matches = new HashMap<>();
        for (Clip clip : fresh) {
            Optional.ofNullable(unmatched.remove(clip.name())).ifPresent(namesake -> matches.put(clip.id(), namesake));
        }
        Map<FrameId, Set<String>> showing = new HashMap<>();
        Map<String, Integer> sizes = new HashMap<>();
        unmatched.forEach((name, clip) -> {
            sizes.put(name, clip.frames().size());
            clip.frames()
                    .forEach(frame -> showing.computeIfAbsent(frame, unused -> new LinkedHashSet<>())
                            .add(name));
        });
        for (Clip clip :
                fresh.stream().filter(clip -> !matches.containsKey(clip.id())).toList()) {
            List<FrameId> frames = clip.frames();
            Map<String, Integer> shared = new LinkedHashMap<>();
            frames.forEach(frame -> showing.getOrDefault(frame, Set.of()).stream()
                    .limit(MOST_CLIPS_A_FRAME)
                    .forEach(name -> shared.merge(name, 1, Integer::sum)));
            shared.entrySet().stream()
                    .filter(count ->
                            2 * count.getValue() > Math.max(frames.size(), sizes.getOrDefault(count.getKey(), 0)))
                    .findFirst()
                    .map(count -> unmatched.remove(count.getKey()))
                    .ifPresent(renamed -> {
                        matches.put(clip.id(), renamed);
                        renamed.frames()
                                .forEach(frame ->
                                        requireNonNull(showing.get(frame)).remove(renamed.name()));
                    });
        }
        return matches;
    }

    /** By their frame: within the same clip first, and then across clips, for a frame that changed its tag. */
    private static Map<StepId, StepId> matchSteps(List<Clip> former, List<Clip> fresh, Map<ClipId, Clip> formerClips) {
        Map<StepId, StepId> matches = new HashMap<>();
        for (Clip clip : fresh) {
            Optional.ofNullable(formerClips.get(clip.id()))
                    .ifPresent(was -> pairByFrame(was.steps(), clip.steps(), matches));
        }
        Set<StepId> taken = Set.copyOf(matches.values());
        pairByFrame(
                former.stream()
                        .flatMap(clip -> clip.steps().stream())
                        .filter(step -> !taken.contains(step.id()))
                        .toList(),
                fresh.stream()
                        .flatMap(clip -> clip.steps().stream())
                        .filter(step -> !matches.containsKey(step.id()))
                        .toList(),
                matches);
        return matches;
    }

    private static void pairByFrame(List<Step> former, List<Step> fresh, Map<StepId, StepId> matches) {
        Map<FrameId, Deque<StepId>> waiting = new HashMap<>();
        former.forEach(step -> waiting.computeIfAbsent(step.frame(), unused -> new ArrayDeque<>())
                .add(step.id()));
        for (Step step : fresh) {
            Optional.ofNullable(waiting.get(step.frame())).map(Deque::poll).ifPresent(id -> matches.put(step.id(), id));
        }
    }

    private static Problem relabel(Problem problem, Map<FrameId, FrameId> frameIds, Map<ClipId, ClipId> clipIds) {
        if (problem.place() instanceof Problem.AtFrame at) {
            return problem.at(new Problem.AtFrame(requireNonNull(frameIds.get(at.frame()))));
        }
        return problem.place() instanceof Problem.AtClip at
                ? problem.at(new Problem.AtClip(requireNonNull(clipIds.get(at.clip()))))
                : problem;
    }
}
