package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import spritestage.io.json.Json;

/** The path of a file or a folder. */
public record FilePath(String describe) implements ValueType<Path> {
    @Override
    public Optional<Path> parse(String text) {
        try {
            return Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    @Override
    public String format(Path path) {
        return path.toString();
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string");
    }
}
