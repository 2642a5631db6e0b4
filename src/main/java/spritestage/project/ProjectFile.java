package spritestage.project;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.LooseEdit;
import spritestage.document.Source;
import spritestage.format.options.MapUse;
import spritestage.format.read.MapNames;
import spritestage.format.read.Probe;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.json.Migrations;
import spritestage.message.Choices;
import spritestage.message.UserException;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.variant.ColourSwaps;
import spritestage.variant.Variant;

/** The {@code .spritestage} file: a document as versioned JSON, which points to its art by relative paths. */
public final class ProjectFile {
    public static final String EXTENSION = ".spritestage";

    /** A project at the limit of 65,536 frames stays well under this. */
    public static final int MAX_MEGABYTES = 256;

    static final String FORMAT = "spritestage-project";

    /** To change the format, add a step here and freeze a file of the new version in the tests. */
    public static final Migrations VERSIONS = new Migrations(List.of(
            // Version 2 only adds: a grid's row order and its gaps for each axis, a picture's recipe, and the avatar's
            // motion.
            project -> {},
            // So does version 3: the tick rate, times that are not whole, intros, next clips, and what marks and shapes
            // carry.
            project -> project.put("tickRate", Sheet.USUAL_TICK_RATE),
            // And version 4: colour variants, further exports, and the project that a source follows.
            project -> {},
            // Version 5 adds the cast, the ground, how maps are read, and the emotes.
            ProjectFile::keepMapsAsFrames,
            // Version 6 adds sources that a program makes, with their last pixels.
            project -> {}));

    private ProjectFile() {}

    /** Before version 5, a folder's {@code NAME_n.png} was a frame like any other. A project that has such frames keeps them. */
    private static void keepMapsAsFrames(ObjectNode project) {
        for (JsonNode source : project.path("sources")) {
            boolean hasThem = source.path("frames")
                    .valueStream()
                    .anyMatch(frame ->
                            MapNames.ownerOf(frame.path("name").asText()).isPresent());
            if (hasThem && source.path("options") instanceof ObjectNode options) {
                options.put("maps", Choices.name(MapUse.OFF));
            }
        }
    }

    public static boolean hasExtension(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    /** Whether the file is a project, even a broken one. */
    public static boolean recognises(Path file) {
        Probe probe = new Probe(file);
        return !probe.isFolder()
                && (hasExtension(file) || (probe.isJson() && probe.headText().contains('"' + FORMAT + '"')));
    }

    public static byte[] encode(Document document, Path file) {
        return withinLimit(Json.pretty(toJson(document, file)), file);
    }

    /** Refuses to write what could not be read again. */
    public static byte[] withinLimit(byte[] content, Path file) {
        if (content.length > (long) MAX_MEGABYTES << 20) {
            throw UserException.in(
                    file,
                    "would be " + (content.length >> 20) + " MB, and the limit for a project is " + MAX_MEGABYTES
                            + " MB. Split the sheet, or shorten its names.");
        }
        return content;
    }

    /** The document as it was saved. Its art is absent until its sources have been read. */
    public static Document decode(Path file, byte[] bytes) {
        return fromJson(Json.read(file, Encodings.decode(bytes)));
    }

    public static ObjectNode toJson(Document document, Path file) {
        Path folder = FileNames.folder(FileNames.target(file));
        return toJson(
                document,
                folder,
                Json.list(document.sheet().clips(), SheetJson::clip),
                Json.list(document.sheet().frames(), SheetJson::frame),
                Json.list(document.sources(), source -> SourceJson.write(source, folder)));
    }

    /** With these for its three long lists. */
    static ObjectNode toJson(Document document, Path folder, JsonNode clips, JsonNode frames, JsonNode sources) {
        Sheet sheet = document.sheet();
        ObjectNode root = Json.object().put("format", FORMAT).put("version", VERSIONS.newest());
        root.set("avatar", AvatarJson.write(document.avatar(), folder));
        root.set("stage", settings(document.stage(), StageSetting.GROUND, folder));
        document.cast().forEach(member -> root.withArrayProperty("cast").add(CastJson.write(member, folder)));
        root.set("export", settings(document.export(), ExportTarget.FOLDER, folder));
        document.otherExports()
                .forEach(other ->
                        root.withArrayProperty("otherExports").add(settings(other, ExportTarget.FOLDER, folder)));
        document.variants()
                .forEach(variant -> root.withArrayProperty("variants")
                        .addObject()
                        .put("name", variant.name())
                        .put("hue", variant.hue())
                        .set("colours", variant.swaps().toJson()));
        root.putObject("pivot")
                .<ObjectNode>set("anchor", SheetJson.point(sheet.pivot().anchor()))
                .set("offset", SheetJson.point(sheet.pivot().offset()));
        root.set("clips", clips);
        root.set("frames", frames);
        root.putArray("looseEdits")
                .addAll(document.looseEdits().stream().map(SheetJson::looseEdit).toList());
        document.reviews().forEach(review -> root.withArrayProperty("reviews").add(ReviewJson.write(review)));
        root.set("sources", sources);
        return root.put("tickRate", sheet.tickRate())
                .put("columns", sheet.columns())
                .put("nextId", sheet.nextId());
    }

    public static Document fromJson(JsonValue root) {
        if (!root.get("format").text("").equals(FORMAT)) {
            throw UserException.in(
                    root.file(),
                    "is not a SpriteStage project. Open the sheet itself, or a project that SpriteStage saved.");
        }
        try {
            return read(VERSIONS.upgrade(root));
        } catch (IllegalArgumentException e) {
            throw new UserException(
                    root.file() + ": the project is damaged (" + e.getMessage()
                            + "). Correct it there, or go back to an earlier copy.",
                    e);
        }
    }

    /** Paths are from the project itself. The first release, saving through a link, made them from the link. */
    private static Path folderOf(JsonValue root) {
        Path own = FileNames.folder(FileNames.target(root.file()));
        Path ofLink = FileNames.folder(FileNames.real(root.file()));
        Predicate<Path> hasArt = folder -> root.get("sources").items().stream()
                .anyMatch(source -> Files.exists(source.get("path").path(folder)));
        return own.equals(ofLink) || hasArt.test(own) || !hasArt.test(ofLink) ? own : ofLink;
    }

    private static Document read(JsonValue root) {
        Path folder = folderOf(root);
        List<Source> sources = root.get("sources").items().stream()
                .map(source -> SourceJson.read(source, folder))
                .toList();
        Frames imported = Frames.of(
                sources.stream().flatMap(source -> source.frames().stream()).toList());
        Frames frames = Frames.of(root.get("frames").items().stream()
                .map(frame -> SheetJson.frame(
                        frame,
                        imported.get(new FrameId(frame.get("id").integer())).art()))
                .toList());
        if (frames.isEmpty() || frames.size() != imported.size()) {
            throw root.get("frames").fault("does not list the frames of the sources");
        }
        List<Clip> clips = SheetJson.clips(root.get("clips"), frames);
        List<LooseEdit> loose = root.get("looseEdits").items().stream()
                .map(SheetJson::looseEdit)
                .toList();
        // Two people's changes, merged as text, may have used ids past the stated count.
        int lastId = Stream.concat(clips.stream(), sources.stream().flatMap(source -> source.clips().stream()))
                .flatMapToInt(clip -> IntStream.concat(
                        IntStream.of(clip.id().value()),
                        clip.steps().stream().mapToInt(step -> step.id().value())))
                .reduce(
                        frames.stream()
                                .mapToInt(frame -> frame.id().value())
                                .max()
                                .orElseThrow(),
                        Math::max);
        SheetPivot pivot = new SheetPivot(
                SheetJson.point(root.get("pivot").get("anchor")),
                SheetJson.point(root.get("pivot").get("offset")));
        Sheet sheet = new Sheet(
                frames,
                clips,
                pivot,
                Math.max(0, root.get("columns").integer(0)),
                Math.max(lastId + 1, root.get("nextId").integer(1)),
                root.get("tickRate").integer(Sheet.USUAL_TICK_RATE));
        Map<String, String> stage = new HashMap<>();
        root.get("stage")
                .fields(JsonValue::text)
                .forEach((key, text) ->
                        stage.put(StageSetting.find(key).map(StageSetting::key).orElse(key), text));

        return new Document(
                sheet,
                sources,
                loose,
                root.get("reviews").items().stream().map(ReviewJson::read).toList(),
                AvatarJson.read(root.get("avatar"), folder),
                StageSetting.groundFrom(folder, SettingValues.stored(stage)),
                export(root.get("export"), folder),
                root.get("otherExports").items().stream()
                        .map(other -> export(other, folder))
                        .toList(),
                root.get("variants").items().stream()
                        .map(variant -> new Variant(
                                variant.get("name").text(),
                                ColourSwaps.read(variant.get("colours")),
                                variant.get("hue").integer(0)))
                        .toList(),
                CastJson.read(root.get("cast"), folder));
    }

    /** One of the settings is a path, which is stored from the project's folder. */
    private static ObjectNode settings(SettingValues settings, Setting<Optional<Path>> path, Path folder) {
        ObjectNode json = Json.object();
        settings.texts().forEach(json::put);
        // A file may be called as the setting's word for none is.
        settings.get(path)
                .map(target -> SourceJson.relative(target, folder))
                .ifPresent(text -> json.put(
                        path.key(),
                        path.type().parse(text).flatMap(parsed -> parsed).isPresent() ? text : "./" + text));
        return json;
    }

    private static SettingValues export(JsonValue json, Path folder) {
        Map<String, String> texts = json.fields(JsonValue::text);
        texts.computeIfPresent(
                ExportTarget.FOLDER.key(),
                (key, was) -> json.get(key).path(folder).toString());
        return SettingValues.stored(texts);
    }
}
