package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import spritestage.io.json.Json;

/** On or off. */
public record Switch() implements ValueType<Boolean> {
    @Override
    public Optional<Boolean> parse(String text) {
        return Optional.of(text.matches("(?i)on|true|yes|1")).filter(on -> on || text.matches("(?i)off|false|no|0"));
    }

    @Override
    public String format(Boolean on) {
        return on ? "on" : "off";
    }

    @Override
    public String describe() {
        return "on or off (or true or false)";
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = Json.object();
        schema.putArray("enum").add(true).add(false).add("on").add("off");
        return schema;
    }
}
