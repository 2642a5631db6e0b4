package spritestage.io.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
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
        if (node.isTextual()) {
            quote(node.textValue(), out);
            return;
        }
        if (!node.isContainerNode()) {
            // A node's own toString sets a whole serialiser up for each value.
            out.append(
                    node.isIntegralNumber()
                                    || node.isBoolean()
                                    || node.isNull()
                                    || (node.isDouble() && Double.isFinite(node.doubleValue()))
                            ? node.asText()
                            : node.toString());
            return;
        }
        boolean outermost = out.isEmpty();
        boolean inline = node.isEmpty()
                || (!outermost && !spread && node.valueStream().noneMatch(child -> holdsObjects(node, child)));

        String inner = lineStart + "  ";
        Iterator<String> names = node.fieldNames();
        out.append(node.isObject() ? '{' : '[');
        String separator = inline ? "" : inner;
        for (JsonNode child : node) {
            out.append(separator);
            if (names.hasNext()) {
                quote(names.next(), out);
                out.append(": ");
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

    private static void quote(String text, StringBuilder out) {
        JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
        out.append('"');
    }
}
