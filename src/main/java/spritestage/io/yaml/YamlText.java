package spritestage.io.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes YAML as the shipped files are written: a short value stays on its line, and a long one is spread out. */
public final class YamlText {
    private static final int WIDEST = 150;

    /** What JSON leaves as it is, and YAML refuses or takes for white space. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\x7f-\\xa0\\p{Zl}\\p{Zp}\\p{Cs}\\ufeff\\ufffe\\uffff]");

    private YamlText() {}

    public static String of(JsonNode root) {
        return block(root, "");
    }

    /** For other programs to read: all text is quoted, so that a name such as {@code on} or {@code 1} stays text. */
    public static String typed(JsonNode map) {
        return typed(map, "", "");
    }

    private static String typed(JsonNode map, String firstIndent, String indent) {
        StringBuilder text = new StringBuilder();
        map.propertyStream().forEach(entry -> {
            text.append(text.isEmpty() ? firstIndent : indent)
                    .append(entry.getKey())
                    .append(':');
            if (entry.getValue().valueStream().noneMatch(JsonNode::isObject)) {
                text.append(' ').append(typedFlow(entry.getValue())).append('\n');
            } else {
                text.append('\n');
                entry.getValue()
                        .forEach(item -> text.append(
                                indent.isEmpty()
                                        ? typed(item, "  - ", "    ")
                                        : indent + "  - " + typedFlow(item) + "\n"));
            }
        });
        return text.toString();
    }

    private static String typedFlow(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(YamlText::typedFlow).collect(Collectors.joining(", ", "[", "]"));
        }
        if (node.isObject()) {
            return node.propertyStream()
                    .map(entry -> entry.getKey() + ": " + typedFlow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return UNPRINTABLE
                .matcher(node.toString())
                .replaceAll(match ->
                        "\\\\u" + HexFormat.of().toHexDigits(match.group().charAt(0)));
    }

    /** On one line. */
    public static String flow(JsonNode node) {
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
    public static String block(JsonNode node, String indent) {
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
