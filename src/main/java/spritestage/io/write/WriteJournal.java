package spritestage.io.write;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;

/**
 * The list of what a write is about to do, kept in its folder until the write is over. Its name says what the next
 * writer must do after a crash: clear away a write that was being staged, or finish one that was being committed.
 */
record WriteJournal(Path folder, String id, List<Replacement> replacements) {
    private static final String STAGING = FolderWrite.HIDDEN + "staging";
    private static final String COMMITTING = FolderWrite.HIDDEN + "committing";
    private static final int VERSION = 1;
    private static final Pattern ID = Pattern.compile("[0-9a-f]{1,16}");

    /** What the first release left after a crash. It kept no journal. */
    private static final Pattern UNLISTED = Pattern.compile("\\.spritestage-[0-9a-f-]{36}\\.(new|old)");

    static String newId() {
        return Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
    }

    static String hiddenName(String id, int position) {
        return FolderWrite.HIDDEN + id + "-" + position;
    }

    /** Finishes or clears away a write that was cut short. The folder must be locked. */
    static void recover(Path folder) {
        if (Files.exists(folder.resolve(COMMITTING))) {
            WriteJournal journal = read(folder, Json.read(folder.resolve(COMMITTING)));
            for (Replacement replacement : journal.replacements) {
                try {
                    replacement.commitIfPending();
                } catch (IOException e) {
                    throw WriteFailure.explain(
                            replacement.target(), e, "An earlier write that was cut short is still unfinished.");
                }
            }
            journal.delete();
        }
        Path staging = folder.resolve(STAGING);
        if (Files.exists(staging)) {
            // One that was itself cut short had staged nothing yet.
            JsonNode listed = Json.parseOrMissing(BoundedFiles.bytes(staging, BoundedFiles.MAX_TEXT_MB));
            (listed.isObject()
                            ? read(folder, new JsonValue(listed, staging, ""))
                            : new WriteJournal(folder, "", List.of()))
                    .delete();
        }
        if (Files.isReadable(folder)) {
            BoundedFiles.list(folder).stream()
                    .filter(file ->
                            UNLISTED.matcher(String.valueOf(file.getFileName())).matches())
                    .forEach(AtomicFiles::deleteIfPossible);
        }
    }

    void begin() throws IOException {
        ObjectNode root = Json.object()
                .put("format", "spritestage-write")
                .put("version", VERSION)
                .put("id", id);
        ArrayNode files = root.putArray("files");
        replacements.forEach(one -> files.addObject()
                .put("name", one.name())
                .put("stamp", one.stamp())
                .put("removes", one.removes()));
        Replacement.writeNew(folder.resolve(STAGING), Json.pretty(root));
    }

    /** From here on, a crash leads to the new files. */
    void startCommitting() throws IOException {
        Replacement.move(folder.resolve(STAGING), folder.resolve(COMMITTING));
    }

    /** From here on, a crash leaves the old files again. */
    void stopCommitting() throws IOException {
        if (Files.exists(folder.resolve(COMMITTING))) {
            Replacement.move(folder.resolve(COMMITTING), folder.resolve(STAGING));
        }
    }

    /** Deletes the write's hidden files, and last the list of them. */
    void delete() {
        replacements.forEach(Replacement::deleteHiddenFiles);
        Stream.of(STAGING, COMMITTING).map(folder::resolve).forEach(AtomicFiles::deleteIfPossible);
    }

    private static WriteJournal read(Path folder, JsonValue root) {
        root.version(VERSION);
        String id = root.get("id").text();
        if (!ID.matcher(id).matches()) {
            throw root.get("id").expected("up to 16 hexadecimal digits");
        }
        List<Replacement> replacements = new ArrayList<>();
        for (JsonValue file : root.get("files").items()) {
            replacements.add(new Replacement(
                    file.get("name").text(),
                    FileNames.target(file.get("name").path(folder)),
                    hiddenName(id, replacements.size()),
                    file.get("stamp").text(),
                    file.get("removes").flag(false)));
        }
        return new WriteJournal(folder, id, replacements);
    }
}
