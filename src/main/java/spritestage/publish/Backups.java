package spritestage.publish;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import spritestage.atproto.Repo;
import spritestage.avatar.Lexicon;
import spritestage.io.AtomicFiles;
import spritestage.io.FileNames;
import spritestage.io.Json;
import spritestage.io.UserException;

/** Keeps each avatar that is replaced, since the PDS deletes its blobs at once. A backup is a folder. */
public record Backups(Path root) {
    static final int VERSION = 1;

    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** Saves the record and its blobs, all or nothing, and returns their folder. */
    Path save(Published published, Repo.Stored stored, Instant now) {
        Path folder = root.resolve(FileNames.safe(published.identity().did())).resolve(STAMP.format(now));
        ObjectNode manifest = Json.object()
                .put("format", "spritestage-backup")
                .put("version", VERSION)
                .put("uri", published.uri())
                .put("account", published.identity().name().value())
                .put("savedAt", now.toString())
                .put("cid", stored.cid());
        manifest.set("record", stored.value());
        ArrayNode list = manifest.putArray("blobs");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        published.blobs().forEach((cid, blob) -> {
            String name = cid + (blob.ref().mimeType().equals(Lexicon.MIME_TYPE) ? ".png" : ".blob");
            list.addObject()
                    .put("cid", cid)
                    .put("mimeType", blob.ref().mimeType())
                    .put("file", name);
            files.put(folder.resolve(name), blob.bytes());
        });
        // The manifest goes last, so a folder that has one is whole.
        files.put(folder.resolve("backup.json"), Json.pretty(manifest));
        try {
            AtomicFiles.writeAll(files);
        } catch (UserException e) {
            throw new UserException(
                    "The current avatar could not be backed up, so it was not replaced. " + e.getMessage(), e);
        }
        return folder;
    }
}
