package spritestage.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import spritestage.format.write.Sidecar;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.write.FolderWrite;

/**
 * What the exports into one folder wrote, kept there in a hidden file. It lets an export clear away its own leftovers,
 * and nothing else.
 */
public record ExportLedger(List<Entry> entries) {
    /** In the place of a format, for all that a workspace builds into the folder. */
    public static final String BUILD = "build";

    private static final String NAME = FolderWrite.HIDDEN + "exports";
    private static final int VERSION = 1;

    /**
     * One export.
     *
     * @param origin a digest of the path from the folder to the art, which tells apart two sheets of one name
     * @param files the digest of each file, by its name
     */
    public record Entry(String stem, String format, String origin, Map<String, String> files) {
        public static Entry of(String stem, String format, Path art, Path folder, Map<Path, byte[]> files) {
            Map<String, String> digests = new TreeMap<>();
            files.forEach((file, content) -> digests.put(FileNames.name(file), Digests.hex(content)));
            String origin = Digests.hex(
                    SourceJson.relative(art, FileNames.target(folder)).getBytes(UTF_8));
            return new Entry(stem, format, origin.substring(0, 16), digests);
        }

        /** Whether this export takes the place of an earlier one, whose other files are then of no use. */
        boolean supersedes(Entry earlier) {
            boolean sameFormat = format.equals(earlier.format);
            // Two formats can share a page, and each still has its own data file.
            return stem.equals(earlier.stem)
                    && ((sameFormat && origin.equals(earlier.origin))
                            || earlier.files.keySet().stream()
                                    .filter(name ->
                                            !name.endsWith(Sidecar.SUFFIX) && (sameFormat || !name.endsWith(".png")))
                                    .anyMatch(files::containsKey));
        }
    }

    public static Path fileIn(Path folder) {
        return folder.resolve(NAME);
    }

    /** A ledger that is damaged, as by a merge, lists nothing, so nothing is removed. One of a newer version is refused. */
    public static ExportLedger read(Path folder) {
        Path file = FileNames.real(fileIn(folder));
        JsonNode node = Files.isRegularFile(file)
                ? Json.parseOrMissing(BoundedFiles.bytes(file, BoundedFiles.MAX_TEXT_MB))
                : Json.object();
        if (!node.has("version")) {
            return new ExportLedger(List.of());
        }
        JsonValue root = new JsonValue(node, file, "");
        root.version(VERSION);
        return new ExportLedger(root.get("exports").items().stream()
                .map(entry -> new Entry(
                        entry.get("stem").text(),
                        entry.get("format").text(),
                        entry.get("origin").text(),
                        entry.get("files").fields(JsonValue::text)))
                .toList());
    }

    public byte[] encode() {
        ObjectNode root = Json.object().put("format", "spritestage-exports").put("version", VERSION);
        ArrayNode list = root.putArray("exports");
        entries.forEach(entry -> entry.files.forEach(list.addObject()
                .put("stem", entry.stem)
                .put("format", entry.format)
                .put("origin", entry.origin)
                .putObject("files")::put));
        return Json.pretty(root);
    }

    public boolean lists(String name) {
        return entries.stream().anyMatch(entry -> entry.files.containsKey(name));
    }

    public boolean wrote(String name, String digest) {
        return entries.stream().anyMatch(entry -> digest.equals(entry.files.get(name)));
    }

    /** The ledger once this export has been written. */
    public ExportLedger with(Entry export) {
        return new ExportLedger(
                Stream.concat(entries.stream().filter(earlier -> !export.supersedes(earlier)), Stream.of(export))
                        .sorted(Comparator.comparing(Entry::stem)
                                .thenComparing(Entry::format)
                                .thenComparing(Entry::origin))
                        .toList());
    }

    /** The exports that this one takes the place of. */
    public ExportLedger supersededBy(Entry export) {
        return new ExportLedger(entries.stream().filter(export::supersedes).toList());
    }

    /** The export of the same sheet, in the same format and under the same name. */
    public ExportLedger earlierRunOf(Entry export) {
        return new ExportLedger(entries.stream()
                .filter(earlier -> earlier.stem.equals(export.stem)
                        && earlier.format.equals(export.format)
                        && earlier.origin.equals(export.origin))
                .toList());
    }
}
