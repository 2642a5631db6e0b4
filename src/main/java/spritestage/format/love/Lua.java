package spritestage.format.love;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes JSON as a Lua value. Null becomes nil. */
final class Lua {
    private static final Pattern NAME = Pattern.compile(
            "(?!(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\\z)[A-Za-z_]\\w*");
    private static final Pattern ESCAPED = Pattern.compile("[\\p{Cntrl}\"\\\\]");
    private static final int LINE = 120;

    private Lua() {}

    static String of(JsonNode node) {
        if (!node.isContainerNode()) {
            return node.isNull() ? "nil" : node.isTextual() ? quoted(node.textValue()) : node.toString();
        }
        List<String> items = node.isArray()
                ? node.valueStream().map(Lua::of).toList()
                : node.propertyStream()
                        .filter(field -> !field.getValue().isNull())
                        .map(field -> key(field.getKey()) + " = " + of(field.getValue()))
                        .toList();
        String line = String.join(", ", items);
        return items.isEmpty()
                ? "{}"
                : line.length() <= LINE
                        ? "{ " + line + " }"
                        : "{\n" + (String.join(",\n", items) + ",").indent(2) + "}";
    }

    private static String key(String name) {
        return NAME.matcher(name).matches() ? name : "[" + quoted(name) + "]";
    }

    private static String quoted(String text) {
        return '"'
                + ESCAPED.matcher(text)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(escaped(found.group().charAt(0))))
                + '"';
    }

    private static String escaped(char character) {
        return Character.isISOControl(character)
                ? String.format(Locale.ROOT, "\\%03d", (int) character)
                : "\\" + character;
    }
}
