package spritestage.project.recovery;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import spritestage.character.CharacterFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;

/**
 * A character that is being worked on in the workshop, as it is kept for recovery.
 *
 * @param replacesSkin whether it is to take the place of the skin that it was read from
 */
public record WorkshopRecovery(CharacterFiles characterFiles, String name, boolean replacesSkin) {
    private static final String EXTENSION = ".character";
    private static final int VERSION = 1;

    /** One that a crash left. */
    public record Found(Recovery recovery, Instant savedAt, WorkshopRecovery character) {}

    public static Recovery newRecovery(Path folder) {
        return Recovery.in(folder, EXTENSION);
    }

    /** Each stays locked until it is discarded or released. */
    public static List<Found> findAll(Path folder) {
        return Recovery.findAll(folder, EXTENSION, WorkshopRecovery::read);
    }

    public void keepIn(Recovery recovery) {
        ObjectNode root = Json.object()
                .put("format", "spritestage-character-recovery")
                .put("version", VERSION)
                .put("name", name)
                .put("savedAt", Instant.now().toString())
                .put("skin", characterFiles.skin().toString())
                .put("replacesSkin", replacesSkin);
        characterFiles.texts().forEach(root.putObject("files")::put);
        recovery.write(root);
    }

    private static Found read(Recovery recovery) {
        JsonValue root = Json.read(recovery.file());
        root.version(VERSION);
        Path skin = root.get("skin").path(Path.of(""));
        Map<String, String> texts = root.get("files").fields(JsonValue::text);
        if (!texts.containsKey(FileNames.name(skin))) {
            throw root.get("files").fault("does not have the skin");
        }
        return new Found(
                recovery,
                Instant.parse(root.get("savedAt").text()),
                new WorkshopRecovery(
                        CharacterFiles.of(skin, texts),
                        root.get("name").text(),
                        root.get("replacesSkin").flag(false)));
    }
}
