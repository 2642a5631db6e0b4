package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import spritestage.io.json.Json;

/** Pieces of JSON Schema. */
public final class Schemas {
    private Schemas() {}

    public static ObjectNode words(List<String> words) {
        return Json.object().set("enum", Json.texts(words));
    }

    public static ObjectNode either(ObjectNode one, ObjectNode other) {
        ObjectNode schema = Json.object();
        schema.putArray("anyOf").add(one).add(other);
        return schema;
    }

    public static ObjectNode list(ObjectNode item) {
        return Json.object().put("type", "array").set("items", item);
    }

    public static ObjectNode list(ObjectNode item, int length) {
        return list(item).put("minItems", length).put("maxItems", length);
    }
}
