package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import spritestage.io.json.Json;

/** Text that is not empty, such as the name of a clip. */
public record AnyText(String describe) implements ValueType<String> {
    @Override
    public Optional<String> parse(String text) {
        return Optional.of(text).filter(name -> !name.isEmpty());
    }

    @Override
    public String format(String value) {
        return value;
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string");
    }
}
