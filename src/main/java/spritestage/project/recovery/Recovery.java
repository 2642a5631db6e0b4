package spritestage.project.recovery;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.write.AtomicFiles;
import spritestage.io.write.LockFile;
import spritestage.io.write.WriteFailure;
import spritestage.message.UserException;
import spritestage.project.ProjectChanges;
import spritestage.project.ProjectFile;

/**
 * The unsaved work on one document or character, kept where the next start will find it.
 *
 * <p>A running editor holds a lock beside each of its recovery files. The system lets go of it however the process
 * ends, so a file whose lock is free is one that a crash left behind.
 */
public final class Recovery {
    private static final String LOCK = ".lock";

    private static final String CHANGES = ".changes";

    private final Path file;
    private @Nullable LockFile lock;
    private @Nullable Whole whole;

    /** What the file itself was last given, and when. */
    private record Whole(Document document, String savedAt) {}

    /**
     * Unsaved work from an editor that is no longer running.
     *
     * @param project where it was last saved, if ever
     * @param projectDigest the digest of that file as the editor last saw it
     */
    public record Found(
            Recovery recovery,
            String name,
            Instant savedAt,
            @Nullable Path project,
            @Nullable String projectDigest,
            Document document) {}

    private Recovery(Path file) {
        this.file = file;
    }

    /** Touches the disk only when there is first something to keep. */
    public static Recovery in(Path folder) {
        return in(folder, ProjectFile.EXTENSION);
    }

    static Recovery in(Path folder, String extension) {
        return new Recovery(folder.resolve(UUID.randomUUID() + extension));
    }

    /** What crashes left in the folder, the newest first. Each stays locked until it is discarded or released. */
    public static List<Found> findAll(Path folder) {
        return findAll(folder, ProjectFile.EXTENSION, Recovery::read).stream()
                .sorted(Comparator.comparing(Found::savedAt).reversed())
                .toList();
    }

    static <T> List<T> findAll(Path folder, String extension, Function<Recovery, T> reader) {
        List<T> found = new ArrayList<>();
        for (Path file : Files.isDirectory(folder) ? BoundedFiles.list(folder) : List.<Path>of()) {
            Recovery recovery = new Recovery(file);
            try {
                if (FileNames.name(file).endsWith(extension) && recovery.acquire()) {
                    found.add(reader.apply(recovery));
                }
            } catch (UserException | DateTimeParseException e) {
                recovery.release(); // Damaged, or from a newer release. Either way it is left as it is.
            }
        }

        return found;
    }

    public Path file() {
        return file;
    }

    /** The file is itself a project, with a note of where the work belongs. Later edits go into a small file beside it. */
    public synchronized void save(
            Document document, String name, @Nullable Path project, @Nullable String projectDigest) {
        String now = Instant.now().toString();
        ObjectNode note = Json.object()
                .put("name", name)
                .put("savedAt", now)
                .put("project", project == null ? null : project.toString())
                .put("projectDigest", projectDigest);
        Whole last = whole;
        ObjectNode changes = last != null && Files.exists(file)
                ? ProjectChanges.between(last.document, document, file).orElse(null)
                : null;
        if (last != null && changes != null) {
            AtomicFiles.write(
                    beside(CHANGES),
                    ProjectFile.withinLimit(
                            Json.pretty(changes.set("recovery", note.put("since", last.savedAt))), file));
        } else {
            whole = null;
            write(ProjectFile.toJson(document, file).set("recovery", note));
            whole = new Whole(document, now);
            AtomicFiles.deleteIfPossible(beside(CHANGES));
        }
    }

    synchronized void write(ObjectNode json) {
        acquire();
        AtomicFiles.write(file, ProjectFile.withinLimit(Json.pretty(json), file));
    }

    /** For work that was saved, or that the person chose to lose. */
    public synchronized void discard() {
        if (lock != null) {
            try {
                Files.deleteIfExists(file);
                Files.deleteIfExists(beside(CHANGES));
                release();
                Files.deleteIfExists(beside(LOCK));
            } catch (IOException e) {
                throw WriteFailure.explain(file, e);
            }
        }
    }

    /** Leaves the work for a later start to offer. */
    public synchronized void release() {
        whole = null;
        LockFile held = lock;
        lock = null;
        if (held != null) {
            held.close();
        }
    }

    private Found read() {
        JsonValue earlier = parse(file);
        // Changes that were left from before the file was last written whole are already in it.
        JsonValue root = Optional.of(beside(CHANGES))
                .filter(Files::exists)
                .map(Recovery::parse)
                .filter(changes -> changes.get("recovery")
                        .get("since")
                        .text()
                        .equals(earlier.get("recovery").get("savedAt").text()))
                .map(changes -> ProjectChanges.applied(earlier, changes))
                .orElse(earlier);
        Document document = ProjectFile.fromJson(root);
        JsonValue note = root.get("recovery");
        return new Found(
                this,
                note.get("name").text(),
                Instant.parse(note.get("savedAt").text()),
                note.get("project").ifPresent(path -> Path.of(path.text())),
                note.get("projectDigest").ifPresent(JsonValue::text),
                document);
    }

    private static JsonValue parse(Path file) {
        return Json.read(file, Encodings.decode(BoundedFiles.bytes(file, ProjectFile.MAX_MEGABYTES)));
    }

    private synchronized boolean acquire() {
        if (lock == null) {
            lock = LockFile.ifFree(beside(LOCK)).orElse(null);
        }
        return lock != null;
    }

    private Path beside(String extension) {
        return file.resolveSibling(FileNames.stem(file) + extension);
    }
}
