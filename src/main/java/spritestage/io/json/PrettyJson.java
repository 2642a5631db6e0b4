package spritestage.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Iterator;

/** Lays JSON out with each innermost object on a line of its own, so that one edit changes one line. */
final class PrettyJson {
    private PrettyJson() {}

    static String of(JsonNode node, boolean spread) {
        StringBuilder out = new StringBuilder();
        append(node, "\n", spread, out);
        return out.append('\n').toString();
    }

    private static void append(JsonNode node, String lineStart, boolean spread, StringBuilder out) {
        boolean outermost = out.isEmpty();
        boolean inline = node.isEmpty()
                || (!outermost && !spread && node.valueStream().noneMatch(child -> holdsObjects(node, child)));
        if (!node.isContainerNode()) {
            out.append(node);
            return;
        }
        String inner = lineStart + "  ";
        Iterator<String> names = node.fieldNames();
        out.append(node.isObject() ? '{' : '[');
        String separator = inline ? "" : inner;
        for (JsonNode child : node) {
            out.append(separator);
            if (names.hasNext()) {
                out.append(TextNode.valueOf(names.next())).append(": ");
            }
            append(child, inner, spread, out);
            separator = inline ? ", " : "," + inner;
        }
        out.append(inline ? "" : lineStart).append(node.isObject() ? '}' : ']');
    }

    private static boolean holdsObjects(JsonNode parent, JsonNode child) {
        return parent.isArray()
                ? child.isObject()
                : child.valueStream().anyMatch(grandchild -> holdsObjects(child, grandchild));
    }
}
