package spritestage.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.atproto.AccountName;
import spritestage.atproto.Blob;
import spritestage.atproto.Repo;
import spritestage.avatar.Avatar;
import spritestage.avatar.Inference;
import spritestage.avatar.Lexicon;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.write.AtomicFiles;
import spritestage.message.UserException;

/**
 * An avatar that was replaced: a folder with the record in {@code backup.json}, and a file for each blob.
 *
 * @param account the handle or DID by which the person knew the account
 * @param cid the record's
 */
public record Backup(
        Path folder, String did, String account, Instant savedAt, String cid, JsonNode record, List<Saved> files) {
    static final String MANIFEST = "backup.json";

    private static final int VERSION = 1;
    private static final int LARGEST_BLOB_MB = 50;
    private static final Pattern OWNER = Pattern.compile("at://([^/]+)/.*");

    /** A blob, and the name of its file. */
    public record Saved(String cid, String mimeType, String file) {}

    /** Reads the manifest of a backup, given as its folder or as that file. */
    public static Backup read(Path path) {
        Path manifest = Files.isDirectory(path) ? path.resolve(MANIFEST) : path;
        JsonValue root = Json.read(manifest);
        root.version(VERSION);
        Matcher owner = OWNER.matcher(root.get("uri").text());
        if (!owner.matches() || !AccountName.isDid(owner.group(1))) {
            throw root.get("uri").expected("the AT-URI of a record");
        }
        if (!root.get("record").node().isObject()) {
            throw root.get("record").expected("an object");
        }
        try {
            return new Backup(
                    FileNames.folder(manifest),
                    owner.group(1),
                    root.get("account").text(),
                    Instant.parse(root.get("savedAt").text()),
                    root.get("cid").text(),
                    root.get("record").node(),
                    root.get("blobs").items().stream()
                            .map(blob -> new Saved(
                                    blob.get("cid").text(),
                                    mimeType(blob.get("mimeType").text()),
                                    FileNames.safe(blob.get("file").text())))
                            .toList());
        } catch (DateTimeParseException e) {
            throw root.get("savedAt").expected("a date and time");
        }
    }

    /** Writes the record and its blobs, all or nothing. */
    static Backup write(Path folder, Published published, Repo.Stored stored, Instant now) {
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
        files.put(folder.resolve(MANIFEST), Json.pretty(manifest));
        AtomicFiles.writeAll(files);
        return read(folder);
    }

    /** What a person calls it on the command line. */
    public String name() {
        return FileNames.name(folder);
    }

    /** Reads the blobs, each checked against its CID. */
    public Map<String, Blob> blobs() {
        Map<String, Blob> blobs = new LinkedHashMap<>();
        for (Saved saved : files) {
            Path file = folder.resolve(saved.file);
            Blob blob = Blob.of(BoundedFiles.bytes(file, LARGEST_BLOB_MB), saved.mimeType);
            if (!blob.ref().cid().equals(saved.cid)) {
                throw UserException.in(
                        file,
                        "is no longer the file that was backed up. Put the original back, or choose another backup.");
            }
            blobs.put(saved.cid, blob);
        }
        return blobs;
    }

    /** Reads the avatar. Empty when its image is not one that can be shown. */
    public Optional<Avatar> avatar() {
        return Published.infer(record, blobs()).map(Inference::avatar);
    }

    /** The type goes into a header, and came from a record that anyone's app may have written. */
    private static String mimeType(String stated) {
        return stated.matches("[\\w.+-]+/[\\w.+-]+") ? stated : "application/octet-stream";
    }
}
