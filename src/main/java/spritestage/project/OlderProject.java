package spritestage.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.json.Migrations;

/** Keeps a project that an earlier release wrote when it is saved over, since that release cannot open the new file. */
public final class OlderProject {
    private OlderProject() {}

    /** The copy that has to be written with a project that replaces this file, if any. A project of a later release is refused. */
    public static Map<Path, byte[]> copyOf(Path file, Migrations versions) {
        Path target = FileNames.target(file);
        if (!Files.isRegularFile(target)) {
            return Map.of();
        }
        byte[] content = BoundedFiles.bytes(target, ProjectFile.MAX_MEGABYTES);
        JsonNode old = Json.parseOrMissing(Encodings.decode(content).getBytes(UTF_8));
        if (!old.path("format").asText().equals(ProjectFile.FORMAT)
                || old.path("version").asInt() < 1) {
            return Map.of();
        }
        int version = new JsonValue(old, file, "").version(versions.newest());
        if (version == versions.newest()) {
            return Map.of();
        }
        Path copy = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n ->
                        file.resolveSibling(FileNames.name(file) + ".v" + version + (n == 1 ? "" : "-" + n) + ".bak"))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        return Map.of(copy, content);
    }
}
