package spritestage.document.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.LooseEdit;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.Mark;
import spritestage.sheet.Names;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.UniqueNames;

/** Merges the clips of the sources that were read, and takes the steps of vanished frames out of every clip. */
final class ClipMerge {
    private final List<Clip> baseClips;
    private final List<Clip> ourClips;
    private final List<Clip> theirClips;
    private final List<List<ClipId>> theirOrders;
    private final Map<ClipId, Clip> base;
    private final Map<ClipId, Clip> theirs;
    private final Map<StepId, Step> baseSteps;
    private final Map<StepId, Step> ourSteps;
    /** The new import's steps, less those of clips that the person deleted. */
    private final Map<StepId, Step> theirSteps;

    private final Set<FrameId> gone;
    private final ThreeWay threeWay;
    private final Ids ids;
    private final Map<FrameId, List<LooseEdit.Use>> looseUses = new HashMap<>();

    ClipMerge(
            List<Clip> baseClips,
            List<Clip> ourClips,
            List<List<Clip>> theirClipsBySource,
            Set<FrameId> gone,
            ThreeWay threeWay,
            Ids ids) {
        this.base = byId(baseClips);
        List<Clip> all = theirClipsBySource.stream().flatMap(List::stream).toList();
        this.theirs = byId(all);
        Set<ClipId> alive = byId(ourClips).keySet();
        Predicate<ClipId> notDeleted = id -> alive.contains(id) || !base.containsKey(id);
        this.baseClips = baseClips;
        this.ourClips = ourClips;
        this.theirClips =
                all.stream().filter(clip -> notDeleted.test(clip.id())).toList();
        this.theirOrders = theirClipsBySource.stream()
                .map(clips -> clips.stream().map(Clip::id).filter(notDeleted).toList())
                .toList();
        this.baseSteps = steps(baseClips);
        this.ourSteps = steps(ourClips);
        this.theirSteps = steps(this.theirClips);
        this.gone = gone;
        this.threeWay = threeWay;
        this.ids = ids;
    }

    List<Clip> merge() {
        Map<ClipId, Clip> merged = new LinkedHashMap<>();
        for (Clip ours : ourClips) {
            keepLooseUses(ours);
            Clip was = base.get(ours.id());
            Clip now = theirs.get(ours.id());
            if (was == null) {
                merged.put(ours.id(), withoutGone(ours));
            } else if (now != null) {
                merged.put(ours.id(), merge(was, ours, now));
            } else {
                keepIfEdited(was, ours).ifPresent(kept -> merged.put(ours.id(), kept));
            }
        }
        List<ClipId> order = ClipOrder.of(baseClips, List.copyOf(merged.keySet()), theirOrders, threeWay);
        theirClips.forEach(clip -> merged.computeIfAbsent(
                clip.id(),
                unused -> clip.withSteps(clip.steps().stream()
                        .map(step -> mergeStep(step.id(), clip))
                        .toList())));
        return namedApart(order.stream().map(merged::get).toList());
    }

    /** The person's steps that showed a frame which is gone. */
    List<LooseEdit.Use> looseUses(FrameId frame) {
        return looseUses.getOrDefault(frame, List.of());
    }

    private Clip merge(Clip was, Clip ours, Clip now) {
        ThreeWay.Subject subject = subject("the clip " + Text.quote(ours.name()), ours);
        // An intro is an edit of the looping, and needs a loop.
        Clip looping = threeWay.pick(looping(was), looping(ours), looping(now), "looping", subject)
                        .equals(looping(ours))
                ? ours
                : now;
        Clip merged = ours.withName(threeWay.pick(was.name(), ours.name(), now.name(), "name", subject))
                .withLoop(looping.loop(), looping.passes())
                .withSpeed(threeWay.pick(was.speed(), ours.speed(), now.speed(), "speed", subject))
                .withCorrectedRole(
                        Objects.equals(ours.correctedRole(), was.correctedRole())
                                ? now.correctedRole()
                                : ours.correctedRole())
                .withNext(threeWay.pick(
                                Optional.ofNullable(was.next()),
                                Optional.ofNullable(ours.next()),
                                Optional.ofNullable(now.next()),
                                "next clip",
                                subject)
                        .orElse(null))
                .withSteps(order(was, ours, now, subject).stream()
                        .map(id -> mergeStep(id, ours))
                        .toList());
        if (merged.stepIds().equals(now.stepIds())) {
            merged = withSourcesSpans(merged);
        }
        int sourcesLoopFrom = loopStart(now).map(merged::positionOf).orElse(0);
        return loopStart(ours).equals(loopStart(was)) && sourcesLoopFrom >= 0
                ? merged.withLoopFrom(sourcesLoopFrom)
                : merged;
    }

    /** The source's spans already count the source's steps, so they are not moved as the person's are. */
    private Clip withSourcesSpans(Clip merged) {
        return merged.withSteps(merged.steps().stream()
                .map(step -> Objects.equals(ourSteps.get(step.id()), baseSteps.get(step.id()))
                        ? requireNonNull(theirSteps.get(step.id()))
                        : step)
                .toList());
    }

    /** The step that a clip's loop goes back to after an intro. */
    private static Optional<StepId> loopStart(Clip clip) {
        return clip.loopFrom() == 0
                ? Optional.empty()
                : Optional.of(clip.steps().get(clip.loopFrom()).id());
    }

    private List<StepId> order(Clip was, Clip ours, Clip now, ThreeWay.Subject subject) {
        Set<StepId> before = new HashSet<>(was.stepIds());
        Set<StepId> mine = new HashSet<>(ours.stepIds());
        Set<StepId> after = new HashSet<>(now.stepIds());
        Predicate<StepId> shared = id -> before.contains(id) && mine.contains(id) && after.contains(id);
        Function<Clip, List<StepId>> sharedOrder =
                clip -> clip.stepIds().stream().filter(shared).toList();
        List<StepId> order = threeWay.pick(
                sharedOrder.apply(was), sharedOrder.apply(ours), sharedOrder.apply(now), "order of the steps", subject);
        Set<StepId> kept = new HashSet<>();
        for (Step step : withoutGone(ours).steps()) {
            boolean dropped = before.contains(step.id()) && !after.contains(step.id());
            if (!before.contains(step.id()) || (dropped && holdsEdit(step))) {
                kept.add(step.id());
            }
            if (dropped && holdsEdit(step)) {
                threeWay.clash(
                        "The source took a step that you edited out of " + subject.name() + ". It was kept.",
                        subject.place());
            }
        }
        return ThreeWay.weave(
                ThreeWay.weave(order, now.stepIds(), id -> !before.contains(id)), ours.stepIds(), kept::contains);
    }

    private Step mergeStep(StepId id, Clip clip) {
        Step was = baseSteps.get(id);
        Step ours = ourSteps.get(id);
        Step now = theirSteps.get(id);
        if (was == null || ours == null || now == null) {
            return requireNonNull(now != null ? now : ours);
        }
        if (ours.equals(was)) {
            return now;
        }
        // A mark that the person gave a value or a span is theirs, and stays if the source drops it.
        List<String> stillTheSources = was.events().stream()
                .filter(mark -> ours.mark(mark.name()).orElse(mark).equals(mark))
                .map(Mark::name)
                .toList();
        ThreeWay.Subject subject = subject("a step in " + Text.quote(clip.name()), clip);
        Step merged = ours.withMs(threeWay.pick(was.exactMs(), ours.exactMs(), now.exactMs(), "time", subject))
                .withMirror(threeWay.pick(was.mirror(), ours.mirror(), now.mirror(), "mirror", subject))
                .withOffset(threeWay.pick(was.offset(), ours.offset(), now.offset(), "offset", subject))
                .withShapes(shapes(was, ours, now))
                .withMarks(ThreeWay.marks(stillTheSources, ours.marks(), now.marks()));
        return merged.withEvents(merged.events().stream()
                .map(mark -> ours.mark(mark.name()).equals(was.mark(mark.name()))
                        ? now.mark(mark.name()).orElse(mark)
                        : mark)
                .toList());
    }

    /** The source's, but for those that the person set or took away. */
    private static Map<Shape, Optional<PlacedShape>> shapes(Step was, Step ours, Step now) {
        Map<Shape, Optional<PlacedShape>> merged = new HashMap<>(now.shapes());
        Stream.concat(was.shapes().keySet().stream(), ours.shapes().keySet().stream())
                .filter(shape ->
                        !Objects.equals(was.shapes().get(shape), ours.shapes().get(shape)))
                .forEach(shape ->
                        merged.compute(shape, (unused, theirs) -> ours.shapes().get(shape)));
        return merged;
    }

    /** A clip that the source dropped becomes the person's own, if it has edits that would otherwise be lost. */
    private Optional<Clip> keepIfEdited(Clip was, Clip ours) {
        Clip left = withoutGone(ours);
        boolean edited = ours.loopFrom() != was.loopFrom()
                || !ours.withSteps(List.of()).equals(was.withSteps(List.of()))
                || !ours.stepIds().equals(was.stepIds())
                || left.steps().stream().anyMatch(this::holdsEdit);
        if (!edited || left.steps().isEmpty()) {
            return Optional.empty();
        }
        threeWay.clash(
                "The source no longer has the clip " + Text.quote(ours.name()) + ". You had edited it, so it was kept.",
                new Problem.AtClip(ours.id()));
        return Optional.of(left.withSteps(left.steps().stream()
                .map(step -> theirSteps.containsKey(step.id()) ? step.withId(ids.step()) : step)
                .toList()));
    }

    /** Whether the step has an edit, and no step of the new import carries it on. */
    private boolean holdsEdit(Step step) {
        return !step.equals(baseSteps.get(step.id())) && !theirSteps.containsKey(step.id());
    }

    private void keepLooseUses(Clip clip) {
        for (int position = 0; position < clip.steps().size(); position++) {
            Step step = clip.steps().get(position);
            if (gone.contains(step.frame()) && holdsEdit(step)) {
                looseUses
                        .computeIfAbsent(step.frame(), unused -> new ArrayList<>())
                        .add(LooseEdit.Use.of(clip.id(), position, step, baseSteps.get(step.id())));
            }
        }
    }

    private Clip withoutGone(Clip clip) {
        return gone.isEmpty()
                ? clip
                : clip.withSteps(clip.steps().stream()
                        .filter(step -> !gone.contains(step.frame()))
                        .toList());
    }

    /** The names that the document already had stay as they are. */
    private List<Clip> namedApart(List<Clip> clips) {
        Map<ClipId, Clip> ours = byId(ourClips);
        Predicate<Clip> settled = clip ->
                ours.containsKey(clip.id()) && ours.get(clip.id()).name().equals(clip.name());
        UniqueNames names =
                new UniqueNames(Names.of(clips.stream().filter(settled).toList()));
        return clips.stream()
                .map(clip -> settled.test(clip) ? clip : clip.withName(names.claim(clip.name())))
                .toList();
    }

    private static List<Object> looping(Clip clip) {
        return List.of(clip.loop(), requireNonNullElse(clip.passes(), 0), clip.loopFrom() > 0);
    }

    private static ThreeWay.Subject subject(String name, Clip clip) {
        return new ThreeWay.Subject(name, new Problem.AtClip(clip.id()));
    }

    private static Map<ClipId, Clip> byId(List<Clip> clips) {
        return clips.stream().collect(Collectors.toMap(Clip::id, Function.identity()));
    }

    private static Map<StepId, Step> steps(List<Clip> clips) {
        return clips.stream()
                .flatMap(clip -> clip.steps().stream())
                .collect(Collectors.toMap(Step::id, Function.identity()));
    }
}
