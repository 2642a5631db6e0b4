package spritestage.app.pack;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.format.packed.ImageFinder;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.Encodings;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.project.workspace.WorkspaceFolder;

/** What one revision of a pack holds. It may come from a stranger, so it is refused unless every path and size is safe. */
public record PackIndex(int revision, String publishedAt, NavigableMap<String, Listed> files) {
    public static final String NAME = WorkspaceFolder.PACK_INDEX;

    /** A synced folder's copy of the index. */
    public static final String STATE = "state.json";

    static final String SPRITES = "sprites";
    static final int MAX_MEGABYTES = 32;

    private static final int VERSION = 1;
    private static final int MOST_FILES = 100_000;
    private static final int MOST_DEPTH = 16;
    private static final long LARGEST_FILE = 64L << 20;
    private static final long LARGEST_PACK = 512L << 20;

    /** One file of the pack. */
    public record Listed(String sha256, int size) {
        static Listed of(byte[] content) {
            return new Listed(Digests.hex(content), content.length);
        }

        boolean isAt(Path file) {
            return file.toFile().length() == size && Digests.ofFile(file).equals(Optional.of(sha256));
        }
    }

    /** The name is used only in messages. */
    static PackIndex parse(String name, byte[] bytes) {
        Path shown = Path.of(NAME);
        try {
            return read(Json.read(shown, Encodings.decode(bytes)));
        } catch (UserException e) {
            throw new UserException(
                    e.getMessage().replaceFirst(Pattern.quote(NAME), Matcher.quoteReplacement(name)), e);
        }
    }

    static Optional<PackIndex> in(Path file) {
        return Files.exists(file)
                ? Optional.of(parse(file.toString(), BoundedFiles.bytes(file, MAX_MEGABYTES)))
                : Optional.empty();
    }

    private static PackIndex read(JsonValue root) {
        if (root.get("version").isPresent()) {
            root.version(VERSION);
        }
        int revision = root.get("publish_rev").integer();
        JsonValue listed = root.get("files");
        if (!listed.node().isObject() || listed.node().size() > MOST_FILES) {
            throw listed.fault("should be an object that lists at most 100,000 files");
        }
        NavigableMap<String, Listed> files = new TreeMap<>();
        Set<String> taken = new HashSet<>(Set.of(STATE));
        Set<String> folders = new HashSet<>();
        listed.fields(file -> file).forEach((path, file) -> {
            List<String> parts = List.of(path.split("/", -1));
            if (parts.size() > MOST_DEPTH
                    || !parts.stream().allMatch(part -> FileNames.safe(part).equals(part))) {
                throw listed.fault("has the path " + Text.quote(path)
                        + ", which leaves the pack's folder or is no plain name on every system");
            }
            String loose = ImageFinder.loosely(path);
            IntStream.range(0, loose.length())
                    .filter(i -> loose.charAt(i) == '/')
                    .forEach(i -> folders.add(loose.substring(0, i)));
            if (!taken.add(loose)) {
                throw listed.fault("has the path " + Text.quote(path) + ", which on some disks is another file's");
            }
            files.put(path, listed(file));
        });
        taken.stream().filter(folders::contains).findFirst().ifPresent(both -> {
            throw listed.fault("has " + Text.quote(both) + " as a file and as a folder");
        });
        if (files.values().stream().mapToLong(Listed::size).sum() > LARGEST_PACK) {
            throw listed.fault("add up to more than the limit of 512 MB for a pack");
        }
        return new PackIndex(revision, root.get("published_at").text(""), files);
    }

    private static Listed listed(JsonValue file) {
        String digest = file.get("sha256").text().toLowerCase(Locale.ROOT);
        if (!digest.matches("[0-9a-f]{64}")) {
            throw file.get("sha256").expected("64 hexadecimal digits");
        }
        if (file.get("size").node().asDouble() > LARGEST_FILE
                || file.get("size").integer() < 0) {
            throw file.get("size").expected("within the limit of 64 MB for a pack's file");
        }
        return new Listed(digest, file.get("size").integer());
    }

    byte[] encode() {
        return Json.pretty(toJson(Json.object()));
    }

    byte[] encodeAsState() {
        return Json.pretty(toJson(Json.object().put("sprites_dir", SPRITES)));
    }

    /** Where a listed file lies. A link that leads out of the folder is refused. */
    static Path resolve(Path folder, String path) {
        Path file = folder.resolve(path);
        if (!FileNames.target(file).startsWith(FileNames.target(folder))) {
            throw UserException.in(
                    file, "leads out of " + folder + " through a link. Remove the link, or choose another folder.");
        }
        return file;
    }

    private ObjectNode toJson(ObjectNode more) {
        ObjectNode root = Json.object()
                .put("version", VERSION)
                .put("publish_rev", revision)
                .put("published_at", publishedAt)
                .setAll(more);
        ObjectNode listed = root.putObject("files");
        files.forEach((path, file) ->
                listed.putObject(path).put("sha256", file.sha256).put("size", file.size));
        return root;
    }
}
