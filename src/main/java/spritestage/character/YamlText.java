package spritestage.character;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.stream.Collectors;

/** Writes YAML as the shipped files are written: a short value stays on its line, and a long one is spread out. */
final class YamlText {
    private static final int WIDEST = 150;

    private YamlText() {}

    static String of(JsonNode root) {
        return block(root, "");
    }

    /** On one line. */
    static String flow(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(YamlText::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node.isObject()) {
            return node.propertyStream()
                    .map(entry -> scalar(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return node.isNull() || node.isMissingNode() ? "" : scalar(node.asText());
    }

    /** An entry or an item on each line. */
    static String block(JsonNode node, String indent) {
        if (node.isArray()) {
            return node.valueStream()
                    .map(item -> indent + "- " + flow(item) + "\n")
                    .collect(Collectors.joining());
        }
        return node.propertyStream()
                .map(entry -> {
                    JsonNode value = entry.getValue();
                    boolean spread = value.valueStream().anyMatch(JsonNode::isObject)
                            || (value.isObject() && flow(value).length() > WIDEST && indent.isEmpty());
                    return indent + scalar(entry.getKey()) + ":"
                            + (spread ? "\n" + block(value, indent + "  ") : " " + flow(value) + "\n");
                })
                .collect(Collectors.joining());
    }

    private static String scalar(String text) {
        return text.matches("(?!(?i)null$)-?[\\w.][\\w.-]*")
                ? text
                : TextNode.valueOf(text).toString();
    }
}
