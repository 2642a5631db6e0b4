package spritestage.project.workspace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.ExportTarget;
import spritestage.format.Exporter;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.json.Migrations;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.setting.Setting;
import spritestage.setting.SettingValues;
import spritestage.variant.Variant;

/** A workspace as versioned JSON, which people also edit by hand. */
public final class WorkspaceFile {
    public static final String NAME = "spritestage-workspace.json";

    private static final String FORMAT = "spritestage-workspace";
    private static final Migrations VERSIONS = Migrations.NONE;
    private static final int MAX_MEGABYTES = 4;
    private static final int MOST_TARGETS = 32;
    private static final int MOST_RULES = 1024;
    private static final List<Setting<?>> SETTINGS = Stream.<Setting<?>>concat(
                    ExportSetting.ALL.stream(), Stream.of(ExportTarget.VARIANT))
            .toList();

    private WorkspaceFile() {}

    /** The workspace file that a path means: itself, or the one in a folder. */
    public static Optional<Path> at(Path path) {
        return Optional.of(Files.isDirectory(path) ? path.resolve(NAME) : path)
                .filter(file -> FileNames.name(file).equals(NAME) && Files.exists(file));
    }

    /** The file of the innermost workspace whose folder holds this file. */
    public static Optional<Path> around(Path file) {
        return Stream.iterate(FileNames.folder(file), Objects::nonNull, Path::getParent)
                .flatMap(folder -> at(folder).stream())
                .findFirst();
    }

    public static Workspace read(Path path) {
        Path file = at(path).orElseThrow(() -> UserException.in(
                path,
                "has no " + NAME + ". Make a workspace there with spritestage init, or name the folder that has one."));
        BoundedFiles.requireWithin(file, MAX_MEGABYTES);
        JsonValue stored = Json.read(file);
        if (!stored.get("format").text("").equals(FORMAT)) {
            throw stored.get("format").expected(Text.quote(FORMAT));
        }
        JsonValue root = VERSIONS.upgrade(stored);
        root.requireOnly(List.of("format", "version", "sheets", "exclude", "frameFolders", "follow", "targets"));
        Path folder = FileNames.target(FileNames.folder(file));
        List<Target> targets = atMost(root.get("targets"), MOST_TARGETS).stream()
                .map(target -> target(target, folder))
                .toList();
        Workspace workspace = new Workspace(
                folder,
                patterns(root.get("sheets"), PathPatterns.ALL),
                patterns(root.get("exclude"), PathPatterns.NONE),
                patterns(root.get("frameFolders"), PathPatterns.NONE).texts(),
                atMost(root.get("follow"), MOST_RULES).stream()
                        .map(rule -> following(rule, folder))
                        .toList(),
                List.of());
        return placed(root.get("targets"), () -> workspace.withTargets(targets));
    }

    /** For a file that is to be replaced, and may be broken. */
    public static void requireNotNewer(Path file) {
        JsonNode stored = Json.parseOrMissing(BoundedFiles.bytes(file, MAX_MEGABYTES));
        if (stored.path("version").asInt() > 0) {
            new JsonValue(stored, file, "").version(VERSIONS.newest());
        }
    }

    public static byte[] encode(Workspace workspace) {
        ObjectNode root = Json.object().put("format", FORMAT).put("version", VERSIONS.newest());
        root.set("sheets", Json.texts(workspace.sheets().texts()));
        root.set("exclude", Json.texts(workspace.exclude().texts()));
        workspace
                .frameFolders()
                .forEach(frames -> root.withArrayProperty("frameFolders").add(frames));
        ArrayNode rules = root.putArray("follow");
        for (Workspace.Following rule : workspace.follow()) {
            ObjectNode json = rules.addObject()
                    .put("like", rule.like())
                    .set("sheets", Json.texts(rule.sheets().texts()));
            rule.except()
                    .texts()
                    .forEach(path -> json.withArrayProperty("except").add(path));
        }
        root.putArray("targets")
                .addAll(workspace.targets().stream().map(WorkspaceFile::toJson).toList());
        return Json.spread(root);
    }

    public static ObjectNode toJson(Target target) {
        ObjectNode json = Json.object().put("format", target.writer().name()).put("folder", target.folder());
        Optional.ofNullable(target.atlas()).ifPresent(atlas -> json.put("sharedAtlas", atlas));
        if (!target.sheets().equals(PathPatterns.ALL)) {
            json.set("sheets", Json.texts(target.sheets().texts()));
        }
        for (Setting<?> setting :
                SETTINGS.stream().filter(target.settings()::has).toList()) {
            Object value = target.settings().get(setting);
            json.set(
                    setting.key(),
                    value instanceof Boolean flag
                            ? BooleanNode.valueOf(flag)
                            : value instanceof Integer number
                                    ? Json.number(number)
                                    : TextNode.valueOf(target.settings().texts().get(setting.key())));
        }
        return json;
    }

    private static Workspace.Following following(JsonValue json, Path folder) {
        json.requireOnly(List.of("like", "sheets", "except"));
        return new Workspace.Following(
                path(json.get("like"), folder),
                patterns(json.get("sheets"), PathPatterns.ALL),
                patterns(json.get("except"), PathPatterns.NONE));
    }

    private static Target target(JsonValue json, Path folder) {
        json.requireOnly(Stream.concat(
                        Stream.of("format", "folder", "sharedAtlas", "sheets"),
                        SETTINGS.stream().map(Setting::key))
                .toList());
        SheetWriter writer = Exporter.named(json.get("format").text())
                .orElseThrow(() -> json.get("format")
                        .expected("one of "
                                + Exporter.WRITERS.stream()
                                        .map(SheetWriter::name)
                                        .collect(Collectors.joining(", "))));
        Map<String, String> settings = new HashMap<>();
        for (Setting<?> setting :
                SETTINGS.stream().filter(one -> json.get(one.key()).isPresent()).toList()) {
            JsonValue value = json.get(setting.key());
            if (setting.type().parse(value.text().strip()).isEmpty()) {
                throw value.expected(setting.type().describe());
            }
            settings.put(setting.key(), value.text());
        }
        if (!Set.of("", Variant.ALL).contains(json.get("variant").text(""))) {
            throw json.get("variant").expected("\"all\", or \"\" for the art alone");
        }
        JsonValue shared = json.get("sharedAtlas");
        String atlas = shared.node().isBoolean()
                ? (shared.flag(false) ? Target.USUAL_ATLAS : null)
                : shared.ifPresent(JsonValue::text);
        String place = path(json.get("folder"), folder);
        PathPatterns sheets = patterns(json.get("sheets"), PathPatterns.ALL);
        return placed(shared, () -> new Target(writer, place, atlas, sheets, SettingValues.stored(settings)));
    }

    private static String path(JsonValue json, Path folder) {
        Path unused = json.path(folder);
        return json.text().replace('\\', '/');
    }

    private static PathPatterns patterns(JsonValue json, PathPatterns absent) {
        List<String> texts = json.node().isTextual()
                ? List.of(json.text())
                : json.items().stream().map(JsonValue::text).toList();
        return json.isPresent() ? placed(json, () -> new PathPatterns(texts)) : absent;
    }

    private static List<JsonValue> atMost(JsonValue list, int most) {
        if (list.node().size() > most) {
            throw list.fault("has more than the limit of " + Text.count(most, "item"));
        }
        return list.items();
    }

    /** Adds the file and the place to a refusal. */
    private static <T> T placed(JsonValue json, Supplier<T> maker) {
        try {
            return maker.get();
        } catch (UserException e) {
            throw new UserException(json.file() + ": " + json.place() + ": " + e.getMessage(), e);
        }
    }
}
