package spritestage.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spritestage.avatar.Bake;
import spritestage.avatar.SpriteRecord;
import spritestage.document.Document;
import spritestage.io.AtomicFiles;
import spritestage.io.FileNames;
import spritestage.io.Json;
import spritestage.project.ProjectFile;

/**
 * The files of one export, made and not yet written.
 *
 * @param leftOut what the sheet has that the format cannot hold
 */
public record Export(Map<Path, byte[]> files, List<String> warnings, List<String> leftOut) {
    /** What a document can be written as. */
    public enum Format {
        PROJECT,
        RPG_ACTOR
    }

    public static Export of(Opened opened, Format format, Path folder, String stem) {
        Document document = opened.whole();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Export export = switch (format) {
            case PROJECT -> {
                Path file = folder.resolve(FileNames.safe(stem) + ProjectFile.EXTENSION);
                files.put(file, ProjectFile.encode(document, file));
                yield new Export(files, List.of(), List.of());
            }
            case RPG_ACTOR -> {
                Bake bake = Bake.of(document.sheet(), document.avatar());
                files.put(folder.resolve("record.json"), Json.pretty(SpriteRecord.first(bake, Instant.now())));
                files.put(folder.resolve("sprite.png"), bake.blob().bytes());
                yield new Export(files, bake.warnings(), bake.leftOut());
            }
        };
        files.keySet().forEach(file -> AtomicFiles.requireNotAmong(file, opened.inputs()));
        return export;
    }

    /** The files that are there already. */
    public List<Path> existing() {
        return files.keySet().stream().filter(Files::exists).toList();
    }

    public void write() {
        AtomicFiles.writeAll(files);
    }
}
