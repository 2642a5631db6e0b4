package spritestage.format.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import spritestage.io.json.Json;

/** Builds the tree of a sheet's JSON in one pass, and notes the keys that it repeats. */
final class SheetJson {
    private final JsonParser parser;
    private final RepeatedKeys repeated;

    private SheetJson(JsonParser parser, RepeatedKeys repeated) {
        this.parser = parser;
        this.repeated = repeated;
    }

    /** A hash of frames becomes a list of frames that each have a {@code filename}. */
    static JsonNode read(JsonParser parser, RepeatedKeys repeated) throws IOException {
        parser.nextToken();
        return new SheetJson(parser, repeated).object(true);
    }

    private ObjectNode object(boolean outermost) throws IOException {
        ObjectNode object = Json.object();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            if (object.has(key)) {
                repeated.add(key, parser.currentTokenLocation().getLineNr());
            }
            boolean hash = parser.nextToken() == JsonToken.START_OBJECT && outermost && key.equals("frames");
            object.set(key, hash ? framesListed() : value());
        }
        return object;
    }

    /** Aseprite repeats frames' names in some export modes, and an object would keep only one frame of each. */
    private ArrayNode framesListed() throws IOException {
        ArrayNode frames = JsonNodeFactory.instance.arrayNode();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            JsonNode frame = value();
            frames.add(frame instanceof ObjectNode object ? object.put("filename", name) : frame);
        }
        return frames;
    }

    private ArrayNode array() throws IOException {
        ArrayNode array = JsonNodeFactory.instance.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value());
        }
        return array;
    }

    private JsonNode value() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(false);
            case START_ARRAY -> array();
            default -> Json.tree(parser);
        };
    }
}
