package spritestage.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.UserException;

/**
 * One thing that an assistant can do.
 *
 * @param parameters a JSON Schema for each, under its name
 */
record Tool(
        String name,
        String description,
        boolean readOnly,
        ObjectNode parameters,
        List<String> required,
        Function<JsonValue, Answer> action) {
    /** Lines of text, and perhaps a PNG. */
    record Answer(List<String> lines, Optional<byte[]> png) {
        static Answer of(Stream<String> lines) {
            return new Answer(lines.toList(), Optional.empty());
        }
    }

    ObjectNode schema() {
        ObjectNode schema = Json.object().put("type", "object").put("additionalProperties", false);
        schema.set("properties", parameters);
        return schema.set("required", Json.texts(required));
    }

    Answer call(JsonNode arguments) {
        JsonValue given = new JsonValue(arguments, Path.of(name), "");
        try {
            given.requireOnly(parameters.propertyStream().map(Map.Entry::getKey).toList());
            return action.apply(given);
        } catch (JsonValue.WrongValueException e) {
            throw e.getMessage().startsWith(name + ": ") ? new UserException(e.complaint() + ".", e) : e;
        }
    }

    /** From pairs of a name and a description, for parameters that are text. */
    static ObjectNode texts(String... pairs) {
        ObjectNode parameters = Json.object();
        for (int i = 0; i < pairs.length; i += 2) {
            parameters.putObject(pairs[i]).put("type", "string").put("description", pairs[i + 1]);
        }
        return parameters;
    }
}
