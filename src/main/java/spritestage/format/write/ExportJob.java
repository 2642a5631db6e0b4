package spritestage.format.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.read.EngineData;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Png;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** One export while it is being made: what a writer reads, and where it puts its files. Nothing touches the disk. */
public final class ExportJob {
    private final SheetWriter writer;

    private final Request request;
    private final Sheet sheet;
    private final Progress progress;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final Set<String> pictureNames = new HashSet<>();
    private final List<Message> warnings = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();
    private final Renames renames = new Renames();
    private final Sidecar sidecar;
    private final Map<StepId, Double> exactTimes = new HashMap<>();
    private List<Pixels> previews = List.of();
    private OptionalDouble fill = OptionalDouble.empty();
    private @Nullable Atlas sharedAtlas;
    private @Nullable String sharedStem;

    /** What is asked for. The stem names the files. */
    public record Request(
            Sheet sheet,
            String stem,
            SettingValues settings,
            double pixelsPerMetre,
            EngineData engineData,
            Naming naming,
            MapSource maps) {
        public Request(
                Sheet sheet,
                String stem,
                SettingValues settings,
                double pixelsPerMetre,
                EngineData engineData,
                Naming naming) {
            this(sheet, stem, settings, pixelsPerMetre, engineData, naming, MapSource.USUAL);
        }
    }

    /** Whether the names that a whole game or folder shares have to differ from those of other sheets. */
    public enum Naming {
        /** They are the sheet's own. */
        ALONE,
        /** They start with the stem. */
        AMONG_OTHERS,
        /** They are distinct already, as the sheet was joined from several. */
        JOINED
    }

    /**
     * What was made.
     *
     * @param files by their names, none of which chooses a folder
     * @param previews the pages, or a first picture
     * @param fill how full the atlas is, if there is one
     */
    public record Result(
            Map<String, byte[]> files,
            List<Message> warnings,
            List<String> leftOut,
            List<Pixels> previews,
            OptionalDouble fill) {}

    ExportJob(SheetWriter writer, Request request, Progress progress) {
        this.writer = writer;
        this.request = request;
        this.progress = progress;

        renames.note("file", request.stem, stem());
        Sheet plain = ReadableNames.of(
                Flattening.of(request.maps.prepare(request.sheet, this), get(ExportSetting.UNUSED)), writer, renames);
        boolean moves = !request.sheet.clips().stream()
                .flatMap(clip -> clip.steps().stream())
                .allMatch(Flattening::isPlain);
        boolean lineUp = !writer.has(Trait.PACKED)
                || get(ExportSetting.LINE_UP)
                || (moves && !writer.has(Trait.PLACES_BY_PIVOT));
        int scale = get(ExportSetting.scaleOf(writer));
        this.sheet = lineUp ? FramePlacement.linedUp(plain, scale) : FramePlacement.enlarged(plain, scale);
        request.sheet
                .clips()
                .forEach(clip ->
                        clip.steps().forEach(step -> exactTimes.put(step.id(), step.exactMs() / clip.speed())));
        this.sidecar = new Sidecar(sheet, this::exactMs);
    }

    public static Result run(SheetWriter writer, Request request, Progress progress) {
        return new ExportJob(writer, request, progress).run();
    }

    Result run() {
        writer.write(this);
        finish();
        return result();
    }

    Result result() {
        return new Result(files, warnings, leftOut, previews, fill);
    }

    /** Has the writer use pages that another job writes. */
    void share(String pagesStem, Atlas atlas) {
        sharedStem = pagesStem;
        sharedAtlas = atlas;
    }

    public Naming naming() {
        return request.naming;
    }

    public Sheet sheet() {
        return sheet;
    }

    /** A step's time at its clip's speed. Its own is in whole milliseconds, with the rounding carried on to the next. */
    public double exactMs(Step step) {
        return exactTimes.getOrDefault(step.id(), step.exactMs());
    }

    /** One time divided by another. A tick's length is not exact, so a quotient such as 14.999999999999998 is made whole. */
    public static double ratio(double ms, double perMs) {
        double quotient = ms / perMs;
        return Math.abs(quotient - Math.rint(quotient)) < 1e-9 ? Math.rint(quotient) : quotient;
    }

    public String stem() {
        // At the start of an atlas's text, this character would be taken for a byte order mark.
        return FileNames.safe(request.stem.strip()).replaceFirst("^\uFEFF", "_");
    }

    /** An enlarged sheet keeps its size in metres. */
    public double pixelsPerMetre() {
        return request.pixelsPerMetre * get(ExportSetting.scaleOf(writer));
    }

    public EngineData engineData() {
        return request.engineData;
    }

    public Progress progress() {
        return progress;
    }

    public boolean has(Trait trait) {
        return writer.has(trait);
    }

    public <T> T get(ExportSetting<T> setting) {
        return setting.valueFor(writer, request.settings);
    }

    /** Packs the frames, and adds the pages as files. {@code turn} lays an image on its side, the way that the format does. */
    public Atlas pack(UnaryOperator<Pixels> turn) {
        if (sharedAtlas != null) {
            return sharedAtlas;
        }
        Atlas atlas = Atlas.of(this, turn);
        for (int page = 0; page < atlas.pages().size(); page++) {
            progress.report("Compressing", page, atlas.pages().size());
            int number = page;
            addPicture(pageName(page, ".png"), plane -> atlas.pages(plane).get(number));
        }
        previews = atlas.pages();
        fill = OptionalDouble.of(atlas.fill());
        return atlas;
    }

    /** The first page has the stem alone, and the others count from 2. */
    public String pageName(int page, String extension) {
        return (sharedStem != null && extension.equals(".png") ? sharedStem : stem())
                + (page == 0 ? "" : "-" + (page + 1))
                + extension;
    }

    /** Refuses an export that would be past a limit, before it is made. */
    public void expect(Limit limit, long total) {
        limit.check("Written as " + writer.name() + ", the sheet would have", total);
    }

    public void add(String name, byte[] content) {
        files.put(name, content);
    }

    /** The planes that are written. */
    public List<Plane> planes() {
        return get(ExportSetting.MAPS) ? List.of(Plane.values()) : List.of(Plane.COLOUR);
    }

    /** Adds a PNG, with its maps beside it if they were asked for. */
    public void addPicture(String name, Function<Plane, Pixels> picture) {
        for (Plane plane : planes()) {
            String own = plane.nameBeside(name);
            if (!pictureNames.add(own.toLowerCase(Locale.ROOT))) {
                throw new UserException(
                        "A frame and another frame's map would both be " + Text.quote(own) + ". Rename that frame.");
            }
            add(own, Png.encode(picture.apply(plane)));
        }
    }

    public void preview(Pixels picture) {
        previews = List.of(picture);
    }

    public void warn(String warning) {
        warn(Message.of(warning));
    }

    public void warn(Message warning) {
        warnings.add(warning);
    }

    /** Something that is in no file at all. */
    public void lose(String what) {
        leftOut.add(what);
    }

    /** Where a writer notes the names that it changes, for the person to be warned. */
    public Renames renames() {
        return renames;
    }

    /** Says what the export calls each frame and each clip, for the file beside it and for the warning of changed names. */
    public void nameAll(List<String> frameNames, List<String> clipNames) {
        IntStream.range(0, frameNames.size())
                .forEach(i -> noteFrame(i, sheet.frames().get(i).name(), frameNames.get(i)));
        IntStream.range(0, clipNames.size())
                .forEach(i -> renames.note("clip", sheet.clips().get(i).name(), clipNames.get(i)));
        sidecar.nameFrames(frameNames::get);
        sidecar.nameClips(clipNames::get);
    }

    /** Names that an engine keeps for the whole game, with the prefix that was asked for. */
    public List<String> prefixed(List<String> names) {
        String prefix = get(ExportSetting.PREFIX).orElse("") + (naming() == Naming.AMONG_OTHERS ? stem() + "/" : "");
        expect(Limit.NAME_LENGTH, (long) prefix.length() * names.size());
        return names.stream().map(prefix::concat).toList();
    }

    /** A frame that was made for a mirrored or offset step has no name that the person knows. */
    public void noteFrame(int position, String wanted, String written) {
        if (request.sheet.frames().has(sheet.frames().get(position).id())) {
            renames.note("frame", wanted, written);
        }
    }

    public Sidecar sidecar() {
        return sidecar;
    }

    SheetWriter writer() {
        return writer;
    }

    private void finish() {
        renames.warnings().forEach(this::warn);
        List<String> empty = request.sheet.clips().stream()
                .filter(clip -> clip.steps().isEmpty())
                .map(Clip::name)
                .toList();
        if (!empty.isEmpty()) {
            lose("clips with no steps (" + Text.quoteAll(empty) + ")");
        }
        request.engineData.unkept().forEach(this::lose);
        if (request.engineData.scale() != 1 && !writer.has(Trait.SCALE)) {
            lose("the source's scale of " + Text.number(request.engineData.scale()));
        }

        List<String> beside = sidecar.missingFrom(writer);
        String name = stem() + Sidecar.SUFFIX;
        boolean inTicks = request.sheet.tickRate() != Sheet.USUAL_TICK_RATE
                || !request.sheet.clips().stream()
                        .flatMap(clip -> clip.steps().stream())
                        .allMatch(Step::lastsWholeMs);
        if (!beside.isEmpty()
                || sidecar.isKept(writer)
                || (inTicks && (writer.has(Trait.PACKED) || writer.has(Trait.MARKS)))) {
            add(name, sidecar.encode(writer));
        }
        if (!beside.isEmpty() && !get(ExportSetting.RUNTIME)) {
            leftOut.add(
                    0,
                    String.join(", ", beside) + " (these are in " + name
                            + (writer.has(Trait.HELPER) ? ", and the runtime helper would play them)" : ")"));
        }
        boolean wobbles = sheet.clips().stream()
                .anyMatch(clip -> clip.frames().stream()
                                .map(id -> sheet.frame(id).pivot())
                                .distinct()
                                .count()
                        > 1);
        if (wobbles && !writer.has(Trait.PIVOTS) && !get(ExportSetting.RUNTIME)) {
            warnings.add(new Message(
                    "Some clips have frames with different pivots, which this format cannot hold. Apply them in the game, or line the frames up on one canvas.",
                    Remedy.LINE_UP));
        }
    }
}
