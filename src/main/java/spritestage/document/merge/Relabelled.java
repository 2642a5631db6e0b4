package spritestage.document.merge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import spritestage.document.Source;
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
record Relabelled(List<Frame> frames, List<Clip> clips, List<Problem> problems) {
    static Relabelled of(Source source, Sheet imported, List<Problem> problems, Ids ids) {
        Map<FrameId, FrameId> frameIds = FrameMatcher.match(source, imported);
        List<Frame> frames = imported.frames().stream()
                .map(frame -> frame.withId(frameIds.computeIfAbsent(frame.id(), unused -> ids.frame())))
                .toList();
        List<Clip> fresh = imported.clips().stream()
                .map(clip -> clip.withSteps(clip.steps().stream()
                        .map(step -> step.withFrame(requireNonNull(frameIds.get(step.frame()))))
                        .toList()))
                .toList();
        Map<ClipId, Clip> formerClips = matchClips(source.clips(), fresh);
        Map<StepId, StepId> stepIds = matchSteps(source.clips(), fresh, formerClips);
        Map<ClipId, ClipId> clipIds = new HashMap<>();
        formerClips.forEach((id, former) -> clipIds.put(id, former.id()));
        List<Clip> clips = fresh.stream()
                .map(clip -> clip.withId(clipIds.computeIfAbsent(clip.id(), unused -> ids.clip()))
                        .withSteps(clip.steps().stream()
                                .map(step -> step.withId(stepIds.computeIfAbsent(step.id(), unused -> ids.step())))
                                .toList()))
                .toList();
        return new Relabelled(
                frames,
                clips,
                problems.stream()
                        .map(problem -> relabel(problem, frameIds, clipIds))
                        .toList());
    }

    /** By name, and then a renamed clip by the frames that it shares with one that vanished. */
    private static Map<ClipId, Clip> matchClips(List<Clip> former, List<Clip> fresh) {
        Map<String, Clip> unmatched = new LinkedHashMap<>();
        former.forEach(clip -> unmatched.put(clip.name(), clip));
        Map<ClipId, Clip> matches = new HashMap<>();
        for (Clip clip : fresh) {
            Optional.ofNullable(unmatched.remove(clip.name())).ifPresent(namesake -> matches.put(clip.id(), namesake));
        }
        for (Clip clip : fresh) {
            if (!matches.containsKey(clip.id())) {
                Set<FrameId> frames = Set.copyOf(clip.frames());
                unmatched.values().stream()
                        .filter(other -> 2
                                        * other.frames().stream()
                                                .filter(frames::contains)
                                                .count()
                                > Math.max(frames.size(), other.frames().size()))
                        .findFirst()
                        .ifPresent(renamed -> matches.put(clip.id(), requireNonNull(unmatched.remove(renamed.name()))));
            }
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
