package spritestage.sheet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Plane;

/**
 * Frames, and the clips that play them.
 *
 * @param columns how many frames make a row, when the art lays them out as a grid; otherwise 0
 * @param nextId the first id that this sheet has never used
 * @param tickRate how many of the game's ticks make a second
 */
public record Sheet(Frames frames, List<Clip> clips, SheetPivot pivot, int columns, int nextId, int tickRate) {
    public static final int USUAL_TICK_RATE = 60;
    public static final int MAX_TICK_RATE = 1000;

    public static final Sheet EMPTY = new Sheet(Frames.of(List.of()), List.of(), SheetPivot.BOTTOM_CENTRE, 0, 1);

    public Sheet {
        if (tickRate < 1 || tickRate > MAX_TICK_RATE) {
            throw new IllegalArgumentException("the tick rate is from 1 to " + MAX_TICK_RATE + ", not " + tickRate);
        }
        clips = withoutLostNexts(clips);
    }

    public Sheet(Frames frames, List<Clip> clips, SheetPivot pivot, int columns, int nextId) {
        this(frames, clips, pivot, columns, nextId, USUAL_TICK_RATE);
    }

    public Frame frame(FrameId id) {
        return frames.get(id);
    }

    public Point pivotOf(Frame frame) {
        Point own = frame.pivot();
        return own != null ? own : pivot.on(frame.art());
    }

    public Optional<Clip> findClip(@Nullable ClipId id) {
        return clips.stream().filter(clip -> clip.id().equals(id)).findFirst();
    }

    public Map<ClipId, Clip> clipsById() {
        return clips.stream().collect(Collectors.toMap(Clip::id, Function.identity()));
    }

    public Optional<Clip> clipNamed(String name) {
        return clips.stream().filter(clip -> clip.name().equals(name)).findFirst();
    }

    public Clip clip(ClipId id) {
        return findClip(id).orElseThrow();
    }

    /** The clips that have any steps. */
    public List<Clip> playableClips() {
        return clips.stream().filter(clip -> !clip.steps().isEmpty()).toList();
    }

    /** The names of the marks in use, in the order of their first use. */
    public List<String> marks() {
        return clips.stream().flatMap(clip -> clip.marks().stream()).distinct().toList();
    }

    /** The names of the points that any frame or step has, in alphabetical order. */
    public List<String> pointNames() {
        return Stream.concat(
                        frames.stream().flatMap(frame -> frame.points().keySet().stream()),
                        clips.stream()
                                .flatMap(clip -> clip.steps().stream())
                                .flatMap(step -> step.shapes().entrySet().stream())
                                .filter(own ->
                                        !own.getKey().isBox() && own.getValue().isPresent())
                                .map(own -> own.getKey().name()))
                .distinct()
                .sorted()
                .toList();
    }

    /** The names of the marks in alphabetical order, to choose from. */
    public List<String> markNames() {
        return marks().stream().sorted().toList();
    }

    /** Whether any frame stands elsewhere than on its bottom centre, which is what engines assume. */
    public boolean hasOwnPivots() {
        return frames.stream().anyMatch(frame -> !pivotOf(frame).equals(SheetPivot.BOTTOM_CENTRE.on(frame.art())));
    }

    public boolean hasMap(Plane plane) {
        return frames.stream().anyMatch(frame -> frame.art().maps().get(plane) != null);
    }

    /** The frames that no clip shows. */
    public List<FrameId> unusedFrames() {
        Set<FrameId> used =
                clips.stream().flatMap(clip -> clip.frames().stream()).collect(Collectors.toSet());
        return frames.ids().stream().filter(id -> !used.contains(id)).toList();
    }

    public Pose pose(Step step) {
        Frame frame = frame(step.frame());
        return new Pose(step.showing(frame), pivotOf(frame), step.mirror(), step.offset());
    }

    public Pose pose(Frame frame) {
        return new Pose(frame, pivotOf(frame), false, Point.ZERO);
    }

    /** A source of new ids. Hand it back through {@link #withClips(List, Ids)}. */
    public Ids ids() {
        return new Ids(nextId);
    }

    public Sheet withFrames(Frames newFrames) {
        return new Sheet(newFrames, clips, pivot, columns, nextId, tickRate);
    }

    public Sheet withPivot(SheetPivot newPivot) {
        return new Sheet(frames, clips, newPivot, columns, nextId, tickRate);
    }

    public Sheet withClips(List<Clip> newClips) {
        return new Sheet(frames, newClips, pivot, columns, nextId, tickRate);
    }

    public Sheet withClips(List<Clip> newClips, Ids used) {
        return new Sheet(frames, newClips, pivot, columns, used.next(), tickRate);
    }

    public Sheet withClip(ClipId id, UnaryOperator<Clip> change) {
        return withClips(clips.stream()
                .map(clip -> clip.id().equals(id) ? change.apply(clip) : clip)
                .toList());
    }

    public Sheet withTickRate(int rate) {
        return new Sheet(frames, clips, pivot, columns, nextId, rate);
    }

    private static List<Clip> withoutLostNexts(List<Clip> clips) {
        if (clips.stream().allMatch(clip -> clip.next() == null)) {
            return List.copyOf(clips);
        }
        Set<ClipId> ids = clips.stream().map(Clip::id).collect(Collectors.toSet());
        return clips.stream()
                .map(clip -> clip.next() == null || ids.contains(clip.next()) ? clip : clip.withNext(null))
                .toList();
    }
}
