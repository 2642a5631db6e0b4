package spritestage.program;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import spritestage.io.files.Digests;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.UserException;

/** The commands that the person has agreed may run, each in one folder. They are kept on this machine, one to a file, and never in a project. */
public record Consents(UserFolders folders) {
    private static final int VERSION = 1;

    public boolean has(ArtProgram program) {
        Path file = fileOf(program);
        if (!Files.exists(file)) {
            return false;
        }
        JsonValue stored = Json.read(file);
        stored.version(VERSION);
        return stored.node().equals(toJson(program));
    }

    public void give(ArtProgram program) {
        AtomicFiles.write(fileOf(program), Json.spread(toJson(program)));
    }

    public void withdraw(ArtProgram program) {
        if (has(program) && !AtomicFiles.deleteIfPossible(fileOf(program))) {
            throw UserException.in(
                    fileOf(program), "cannot be removed, so the program may still run. Delete that file.");
        }
    }

    private Path fileOf(ArtProgram program) {
        return folders.consents()
                .resolve(Digests.hex(program.folder() + "\n" + Json.texts(program.command())) + ".json");
    }

    private static ObjectNode toJson(ArtProgram program) {
        return Json.object()
                .put("format", "spritestage-consent")
                .put("version", VERSION)
                .put("folder", program.folder().toString())
                .set("command", Json.texts(program.command()));
    }
}
