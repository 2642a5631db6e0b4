package spritestage.app.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.output.ProtectedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;

/** Copies a sheet of the library into a person's folder, and lists it in the catalogue there, which keeps its licence with it. */
public final class AssetCopy {
    /** Not {@code catalog.json}, which some engines' own tools keep. */
    public static final String CATALOGUE = "spritestage-assets.json";

    private static final String FORMAT = "spritestage-assets";
    private static final int VERSION = 1;

    private AssetCopy() {}

    /** Returns the sheet's files. One that is there with other content is replaced only if {@code mayReplace} says so. */
    public static List<Path> add(
            Asset asset, Path folder, GuardedWriter writer, Predicate<Path> mayReplace, Progress progress) {
        Map<Path, byte[]> files = asset.filesIn(folder);
        List<Path> own = List.copyOf(files.keySet());
        List<Path> taken =
                writer.plan(new Output(folder, files, List.of(), null)).replaced();
        if (!taken.stream().allMatch(mayReplace)) {
            throw new ProtectedFiles.Refusal(new ProtectedFiles(Map.of(), taken), List.of());
        }
        Map<Path, byte[]> all = new LinkedHashMap<>(files);
        // The catalogue is read while no other writer can add to it.
        writer.write(
                new Output(folder, all, List.of(), null),
                mayReplace,
                () -> all.put(folder.resolve(CATALOGUE), catalogue(asset, folder, files)),
                progress);
        return own;
    }

    private static byte[] catalogue(Asset asset, Path folder, Map<Path, byte[]> files) {
        Map<String, JsonNode> rows = new TreeMap<>();
        if (Files.exists(folder.resolve(CATALOGUE))) {
            JsonValue stored = Json.read(folder.resolve(CATALOGUE));
            stored.version(VERSION);
            stored.get("assets").items().forEach(row -> rows.put(row.get("id").text(), row.node()));
        }
        ObjectNode row = asset.toJson().put("source", asset.project() == null ? "SpriteStage's library" : "Generated");
        files.forEach(
                (file, content) -> row.withObjectProperty("sha256").put(FileNames.name(file), Digests.hex(content)));
        rows.put(asset.id(), row);
        ObjectNode root = Json.object().put("format", FORMAT).put("version", VERSION);
        root.putArray("assets").addAll(rows.values());
        return Json.pretty(root);
    }
}
