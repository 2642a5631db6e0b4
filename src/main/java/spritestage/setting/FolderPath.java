package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import spritestage.io.json.Json;

/** The path of a folder. */
public record FolderPath() implements ValueType<Path> {
    @Override
    public Optional<Path> parse(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    @Override
    public String format(Path folder) {
        return folder.toString();
    }

    @Override
    public String describe() {
        return "a folder's path";
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string");
    }
}
