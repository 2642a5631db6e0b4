package spritestage.app.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.json.Json;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.project.workspace.Workspace;

/**
 * What earlier builds of a workspace found, kept in the user's cache. Each entry holds while its inputs have the same content. Without it a build
 * gives the same result, and only takes longer.
 */
final class BuildCache {
    private static final int MAX_MEGABYTES = 256;

    private final Path file;
    private final JsonNode stored;
    private final ObjectNode kept = Json.object();
    private final Map<Path, String> digests = new HashMap<>();

    /**
     * The outcome of one piece of work.
     *
     * @param key stands for all that it depends on besides the files
     * @param inputs the digest of each file that it read
     * @param outputs the same for each file that it gives
     */
    record Entry(
            String key,
            Map<Path, String> inputs,
            Map<Path, String> outputs,
            List<String> warnings,
            List<String> notes) {
        String signature() {
            return Digests.hex(key + inputs);
        }
    }

    BuildCache(UserFolders folders, Workspace workspace) {
        file = folders.builds()
                .resolve(Digests.hex(workspace.folder().toString()).substring(0, 32) + ".json");
        JsonNode read = Files.isReadable(file) && file.toFile().length() <= MAX_MEGABYTES << 20
                ? Json.parseOrMissing(BoundedFiles.bytes(file, MAX_MEGABYTES))
                : Json.object();
        stored = read.path(program());
    }

    /** The entry, if it was made under this key from the files as they are now. */
    Optional<Entry> current(String id, String key) {
        return last(id).filter(entry -> entry.key.equals(key)
                && entry.inputs.entrySet().stream()
                        .allMatch(input -> digestOf(input.getKey()).equals(input.getValue())));
    }

    Optional<Entry> last(String id) {
        JsonNode json = kept.has(id) ? kept.get(id) : stored.path(id);
        if (!json.isObject()) {
            return Optional.empty();
        }
        kept.set(id, json);
        return Optional.of(new Entry(
                json.path("key").asText(),
                files(json.path("inputs")),
                files(json.path("outputs")),
                texts(json.path("warnings")),
                texts(json.path("notes"))));
    }

    /** Whether the last build had this file under the id. Asking does not keep the entry. */
    boolean hadOutput(String id, Path file) {
        return stored.path(id).path("outputs").has(file.toString());
    }

    Entry put(String id, Entry entry) {
        ObjectNode json = kept.putObject(id).put("key", entry.key);
        entry.inputs.forEach(
                (input, digest) -> json.withObjectProperty("inputs").put(input.toString(), digest));
        entry.outputs.forEach(
                (output, digest) -> json.withObjectProperty("outputs").put(output.toString(), digest));
        entry.warnings.forEach(warning -> json.withArrayProperty("warnings").add(warning));
        entry.notes.forEach(note -> json.withArrayProperty("notes").add(note));
        return entry;
    }

    /** A file is read once in a build. A folder's digest is that of the names in it, one folder down too, and a missing file's is empty. */
    String digestOf(Path path) {
        return digests.computeIfAbsent(
                path,
                unused -> Files.isDirectory(path)
                        ? Digests.hex(listing(path).toString())
                        : Digests.ofFile(path).orElse(""));
    }

    Map<Path, String> digestsOf(Collection<Path> paths) {
        Map<Path, String> found = new LinkedHashMap<>();
        paths.forEach(path -> found.put(path, digestOf(path)));
        return found;
    }

    /** Keeps the entries that were asked for or made, and says why if it cannot. */
    Optional<String> save() {
        try {
            if (!kept.equals(stored)) {
                AtomicFiles.write(
                        file, Json.object().set(program(), kept).toString().getBytes(UTF_8));
            }
            return Optional.empty();
        } catch (UserException e) {
            return Optional.of("The next build will take as long as this one. " + e.getMessage());
        }
    }

    private static List<Path> listing(Path folder) {
        return BoundedFiles.list(folder).stream()
                .flatMap(entry -> Files.isDirectory(entry) ? BoundedFiles.list(entry).stream() : Stream.of(entry))
                .filter(Pictures::hasExtension)
                .toList();
    }

    /** Another build of SpriteStage may export other bytes. */
    private static String program() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(File::new)
                .map(code -> code.length() + "@" + code.lastModified())
                .collect(Collectors.collectingAndThen(
                        Collectors.joining(",", Runtime.version().toString(), ""), Digests::hex));
    }

    private static Map<Path, String> files(JsonNode json) {
        Map<Path, String> files = new LinkedHashMap<>();
        json.properties()
                .forEach(field ->
                        files.put(Path.of(field.getKey()), field.getValue().asText()));
        return files;
    }

    private static List<String> texts(JsonNode json) {
        return json.valueStream().map(JsonNode::asText).toList();
    }
}
