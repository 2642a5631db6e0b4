package spritestage.format.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.options.Grid;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;

/** Collects what a reader finds. It holds every format to the same limits, and gathers its problems. */
public final class SheetBuilder {
    public static final int MAX_FRAMES = 65_536;
    public static final long MAX_STORED_PIXELS = 1L << 29;
    /** The name of the one clip of a sheet that names none. */
    public static final String ALL = "all";

    private final Path file;
    private final Progress progress;
    private final Ids ids = new Ids(1);
    private final List<Entry> entries = new ArrayList<>();
    private final ClipPlans clips;
    private final FrameMarks marks;
    private final Set<Art> pictures = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Limit.Tally canvasPixels;
    private final List<Problem> problems = new ArrayList<>();
    private @Nullable Problem unfinished;
    private final Set<Path> files = new LinkedHashSet<>();
    private ImportOptions options;
    private Map<String, Boolean> layers = Map.of();
    private EngineData engineData = EngineData.NONE;
    private @Nullable Grid grid;
    private int columns;
    private long storedPixels;

    public SheetBuilder(Path file, ImportOptions options, Progress progress) {
        this.file = file;
        this.options = options;
        this.progress = progress;
        this.clips = new ClipPlans(file);
        this.marks = new FrameMarks(file);
        this.canvasPixels = tally(Limit.PIXELS, "untrimmed, its frames have");
        files.add(file);
    }

    /** A frame, with the time that every step showing it gets. */
    private static final class Entry {
        Frame frame;
        int ms;
        boolean timed;

        Entry(Frame frame, int ms) {
            this.frame = frame;
            this.ms = ms;
        }
    }

    public ImportOptions options() {
        return options;
    }

    public Progress progress() {
        return progress;
    }

    public int size() {
        return entries.size();
    }

    public Frame frame(int position) {
        return entries.get(position).frame;
    }

    public List<String> frameNames() {
        return entries.stream().map(entry -> entry.frame.name()).toList();
    }

    /** Refuses more frames than the limit, before any is made. */
    public void expectFrames(long count) {
        if (size() + count > MAX_FRAMES) {
            throw refusal("has " + Text.count(size() + count, "frame")
                    + ", and the limit is 65,536. Split it into smaller sheets, or use larger cells.");
        }
    }

    /** Counts pixels against the limit, before they are allocated. */
    public void expectPixels(long count) {
        storedPixels += count;
        if (storedPixels > MAX_STORED_PIXELS) {
            throw refusal(
                    "its frames hold more than the limit of 536 million pixels in all. Split it into smaller sheets.");
        }
    }

    /** Starts a total, whose refusal names the file and then the subject, such as "its slices have". */
    public Limit.Tally tally(Limit limit, String subject) {
        return limit.tally(file + ": " + subject);
    }

    /** Returns the new frame's position. */
    public int addFrame(String name, Art art) {
        Progress.stopIfCancelled();
        expectFrames(1);
        if (pictures.add(art)) {
            canvasPixels.add(art.bounds().area());
        }
        entries.add(new Entry(new Frame(ids.frame(), name, art), options.durationMs()));
        return size() - 1;
    }

    public void changeFrame(int position, UnaryOperator<Frame> change) {
        entries.get(position).frame = change.apply(frame(position));
    }

    /** Makes a colour transparent in every frame. Frames that shared their art go on sharing it. */
    public void keyOut(int colour) {
        IdentityHashMap<Art, Art> keyed = new IdentityHashMap<>();
        for (Entry entry : entries) {
            Progress.stopIfCancelled();
            entry.frame = entry.frame.withArt(keyed.computeIfAbsent(
                    entry.frame.art(), art -> art.recoloured(BorderColours.keyedOut(art.pixels(), colour))));
        }
    }

    /** Whether no step takes the time that the options give. */
    public boolean isAllTimed() {
        return (!clips.isEmpty() && clips.areAllTimed()) || entries.stream().allMatch(entry -> entry.timed);
    }

    public void setDuration(int position, long ms) {
        if (ms >= 1 && ms <= Step.MAX_MS) {
            entries.get(position).ms = (int) ms;
            entries.get(position).timed = true;
        } else {
            fault(
                    "Frame " + Text.quote(frame(position).name()) + " has a duration of " + ms + " ms.",
                    "Give it one from 1 ms to an hour",
                    "It now lasts " + options.durationMs() + " ms.",
                    at(position));
        }
    }

    /** Makes marks of a cel's user data: one for each line, less a leading {@code event:}. */
    public void addMarks(int position, String userData) {
        marks.add(position, userData);
    }

    public void addClip(String name, List<Integer> positions, LoopMode loop, @Nullable Integer passes) {
        addTimedClip(name, positions, List.of(), loop, passes);
    }

    /** For a format in which each step has a time of its own. */
    public void addTimedClip(
            String name, List<Integer> positions, List<Integer> times, LoopMode loop, @Nullable Integer passes) {
        clips.add(new ClipPlans.Plan(name, positions, times, loop, passes, Map.of()));
    }

    /** For a format in which each step also has marks of its own, which are given by the step's position. */
    public void addMarkedClip(
            String name,
            List<Integer> positions,
            List<Integer> times,
            LoopMode loop,
            Map<Integer, List<String>> stepMarks) {
        addMarkedClip(name, positions, times, loop, null, stepMarks);
    }

    public void addMarkedClip(
            String name,
            List<Integer> positions,
            List<Integer> times,
            LoopMode loop,
            @Nullable Integer passes,
            Map<Integer, List<String>> stepMarks) {
        clips.add(new ClipPlans.Plan(name, positions, times, loop, passes, stepMarks));
    }

    public void addLoop(String name, List<Integer> positions) {
        clips.add(ClipPlans.Plan.loop(name, positions));
    }

    /** Makes a clip of each set of frames whose names differ only by their number. */
    public void groupByName(List<NumberedName> names) {
        clips.addGroups(names);
    }

    public void groupByName() {
        groupByName(frameNames().stream().map(NumberedName::of).toList());
    }

    /** Says that the art lays its frames out in rows of this many. */
    public void setColumns(int count) {
        columns = count;
    }

    public void setGrid(Grid found) {
        grid = found;
    }

    public Map<String, Boolean> layers() {
        return layers;
    }

    public void setLayers(Map<String, Boolean> drawn) {
        layers = Collections.unmodifiableMap(new LinkedHashMap<>(drawn));
    }

    public void changeEngineData(UnaryOperator<EngineData> change) {
        engineData = change.apply(engineData);
    }

    /** Records what was guessed, for the next time that this source is read. */
    public void settle(ImportOptions settled) {
        options = settled;
    }

    public void uses(Path other) {
        files.add(other);
    }

    /** The files that have been used so far. */
    public List<Path> files() {
        return List.copyOf(files);
    }

    public Problem.Place at(int position) {
        return new Problem.AtFrame(frame(position).id());
    }

    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    public void add(Problem problem) {
        problems.add(problem);
    }

    public void warn(String message) {
        warn(message, new Problem.Everywhere());
    }

    public void warn(Message message) {
        problems.add(new Problem(
                Problem.Severity.WARNING,
                FileNames.name(file) + ": " + message.text(),
                new Problem.Everywhere(),
                message.remedy()));
    }

    public void warn(String message, Problem.Place place) {
        problems.add(Problem.warning(FileNames.name(file) + ": " + message, place));
    }

    /** A warning about another of the sheet's files. */
    void warnAbout(Path other, String message) {
        problems.add(Problem.warning(FileNames.name(other) + ": " + message));
    }

    /**
     * Reports an error that can be mended. The reader then carries on as if mending, so that every fault is found;
     * unless a repair was asked for, the result is thrown away.
     *
     * @param fix what the person can do, without a full stop
     * @param repair what mending does
     */
    public void fault(String cause, String fix, String repair, Problem.Place place) {
        if (options.repair()) {
            warn("Repaired. " + cause + " " + repair, place);
        } else {
            problems.add(Problem.error(
                    file + ": " + cause + " " + fix + ", or repair the sheet as it opens.", Remedy.REPAIR));
        }
    }

    /** Lets the sheet be shown and edited, but not exported or published. */
    public void markUnfinished(String why) {
        unfinished = Problem.error(FileNames.name(file) + " " + why, Remedy.NONE);
    }

    /** An error that cannot be mended, for the reader to throw. */
    public UserException refusal(String causeAndFix) {
        return UserException.in(file, causeAndFix);
    }

    public Imported build(String format) {
        List<Problem> errors = problems.stream().filter(Problem::isError).toList();
        if (!errors.isEmpty()) {
            throw new BrokenSheetException(errors, null);
        }
        if (entries.isEmpty()) {
            throw refusal("has no frames. Export it again with at least one.");
        }
        if (options.groupByName()) {
            groupByName();
        }
        if (clips.isEmpty()) {
            addLoop(ALL, IntStream.range(0, size()).boxed().toList());
        }
        Map<Integer, List<String>> marksAt = marks.forSteps(clips.positions());
        List<Clip> built = clips.build(
                ids, position -> newStep(position).withMarks(marksAt.getOrDefault(position, List.of())), this::warn);
        MapFiles.checkGreen(entries.stream().map(entry -> entry.frame.art()), this);
        Frames frames = Frames.of(entries.stream().map(entry -> entry.frame).toList());
        Sheet sheet = new Sheet(frames, built, SheetPivot.BOTTOM_CENTRE, columns, ids.next());
        Optional.ofNullable(unfinished).ifPresent(problems::add);
        return new Imported(file, format, sheet, options, grid, List.copyOf(problems), files(), layers, engineData);
    }

    private Step newStep(int position) {
        Entry entry = entries.get(position);
        return new Step(ids.step(), entry.frame.id(), entry.ms);
    }
}
