package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;

/** Small changes to the trees of a character's files, which keep their entries in order. */
final class Trees {
    private Trees() {}

    static JsonNode get(JsonNode root, List<String> path) {
        JsonNode node = root;
        for (String step : path) {
            node = node.isArray() ? node.path(Integer.parseInt(step)) : node.path(step);
        }
        return node;
    }

    /** Null removes the value. */
    static void set(ObjectNode root, List<String> path, @Nullable JsonNode value) {
        JsonNode holder = root;
        for (String step : path.subList(0, path.size() - 1)) {
            holder = holder.isArray()
                    ? holder.get(Integer.parseInt(step))
                    : holder.path(step).isContainerNode() ? holder.get(step) : ((ObjectNode) holder).putObject(step);
        }
        String last = path.get(path.size() - 1);
        if (value == null) {
            ((ObjectNode) holder).remove(last);
        } else {
            ((ObjectNode) holder).set(last, asText(value));
        }
    }

    /** The maps among a map's values or a list's items. */
    static List<ObjectNode> maps(JsonNode holder) {
        return holder.valueStream()
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .toList();
    }

    /** Gives each key of a map its new name, and removes those whose new name is empty. */
    static void renameKeys(JsonNode node, UnaryOperator<String> name) {
        if (node instanceof ObjectNode map) {
            Map<String, JsonNode> renamed = new LinkedHashMap<>();
            map.properties().forEach(entry -> renamed.put(name.apply(entry.getKey()), entry.getValue()));
            renamed.remove("");
            map.removeAll().setAll(renamed);
        }
    }

    /** The same for the name, or the list of names, under one key. */
    static void renameValues(JsonNode holder, String key, UnaryOperator<String> name) {
        JsonNode value = holder.path(key);
        if (value.isArray()) {
            ((ObjectNode) holder)
                    .set(
                            key,
                            Json.texts(value.valueStream()
                                    .map(item -> name.apply(item.asText()))
                                    .filter(item -> !item.isEmpty())
                                    .toList()));
        } else if (value.isTextual()) {
            String renamed = name.apply(value.asText());
            set((ObjectNode) holder, List.of(key), renamed.isEmpty() ? null : TextNode.valueOf(renamed));
        }
    }

    static UnaryOperator<String> swapping(String from, String to) {
        return name -> name.equals(from) ? to : name;
    }

    /** A copy in which every single value is text, as it would be read. */
    private static JsonNode asText(JsonNode value) {
        if (value.isArray()) {
            return Json.object()
                    .arrayNode()
                    .addAll(value.valueStream().map(Trees::asText).toList());
        }
        if (value.isObject()) {
            ObjectNode copy = Json.object();
            value.properties().forEach(entry -> copy.set(entry.getKey(), asText(entry.getValue())));
            return copy;
        }
        return value.isNull() ? value : TextNode.valueOf(value.asText());
    }
}
