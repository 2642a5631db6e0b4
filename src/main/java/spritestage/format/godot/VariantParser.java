package spritestage.format.godot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * Reads the text of a Godot scene or resource. Its values become JSON, in which a constructor such as
 * {@code Vector2(1, 2)} is <code>{"Vector2": [1, 2]}</code>, and every other single value is text.
 */
final class VariantParser {
    /** No constructor that is read has more, and a packed array may have millions. */
    private static final int MOST_ARGUMENTS = 8;

    private static final String WORD_ENDS = "[]{}(),:=;\"";

    private final Path file;
    private final String text;
    private int at;
    private int line = 1;

    VariantParser(Path file, String text) {
        this.file = file;
        this.text = text;
    }

    /** The line of whatever comes next. */
    int line() {
        atEnd();
        return line;
    }

    /** Passes over spaces and comments. */
    boolean atEnd() {
        for (boolean comment = false; at < text.length(); next()) {
            char c = text.charAt(at);
            comment = c == ';' || (comment && c != '\n' && c != '\r');
            if (!comment && !Character.isWhitespace(c)) {
                return false;
            }
        }
        return true;
    }

    boolean sees(char wanted) {
        return !atEnd() && text.charAt(at) == wanted;
    }

    boolean takes(char wanted) {
        boolean seen = sees(wanted);
        if (seen) {
            next();
        }
        return seen;
    }

    String word() {
        if (atEnd()) {
            throw broken("it ends too early");
        }
        int start = at;
        while (at < text.length()
                && !Character.isWhitespace(text.charAt(at))
                && WORD_ENDS.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        if (at == start) {
            throw broken(Text.quote(text.substring(at, at + 1)) + " is out of place");
        }
        return text.substring(start, at);
    }

    /** A property's name and the equals sign after it. */
    String key() {
        StringBuilder key = new StringBuilder(takes('"') ? string() : "");
        for (char c = next(); c != '='; c = next()) {
            if (c == '\n') {
                line--;
                throw broken("a property has no value");
            }
            key.append(c);
        }
        return key.toString().strip();
    }

    JsonNode value() {
        return value(1);
    }

    private JsonNode value(int depth) {
        if (depth > Json.MAX_DEPTH) {
            throw broken("it is nested deeper than the limit of " + Json.MAX_DEPTH + " levels");
        }
        if (takes('[')) {
            return items(']', Integer.MAX_VALUE, depth);
        }
        if (takes('{')) {
            return dictionary(depth);
        }
        // These mark a string as a name or a node's path.
        if (sees('&') || sees('^') || sees('@')) {
            next();
        }
        return takes('"') ? TextNode.valueOf(string()) : wordOrConstructor(depth);
    }

    private JsonNode wordOrConstructor(int depth) {
        String word = word();
        // A typed collection, such as Array[int]([1, 2]), is its one argument.
        boolean typed = text.startsWith("[", at);
        if (typed) {
            value(depth + 1);
        }
        if (!takes('(')) {
            return word.equals("null") ? NullNode.getInstance() : TextNode.valueOf(word);
        }
        ArrayNode arguments = items(')', MOST_ARGUMENTS, depth);
        return typed && !arguments.isEmpty() ? arguments.get(0) : Json.object().set(word, arguments);
    }

    private ArrayNode items(char end, int mostKept, int depth) {
        ArrayNode items = Json.object().arrayNode();
        while (!takes(end)) {
            JsonNode item = value(depth + 1);
            if (items.size() < mostKept) {
                items.add(item);
            }
            // The arguments of Object() are keys and values.
            if (!takes(',') && !takes(':') && !sees(end)) {
                throw unclosed(end);
            }
        }
        return items;
    }

    private JsonNode dictionary(int depth) {
        ObjectNode fields = Json.object();
        while (!takes('}')) {
            String key = value(depth + 1).asText();
            if (!takes(':')) {
                throw broken("the key " + Text.quote(key) + " has no value");
            }
            fields.set(key, value(depth + 1));
            if (!takes(',') && !sees('}')) {
                throw unclosed('}');
            }
        }
        return fields;
    }

    /** The rest of a string, after its opening quote. */
    private String string() {
        StringBuilder string = new StringBuilder();
        for (char c = next(); c != '"'; c = next()) {
            string.appendCodePoint(c == '\\' ? escaped(next()) : c);
        }
        return string.toString();
    }

    private int escaped(char letter) {
        return switch (letter) {
            case 'b' -> '\b';
            case 't' -> '\t';
            case 'n' -> '\n';
            case 'f' -> '\f';
            case 'r' -> '\r';
            case 'u' -> codePoint(4);
            case 'U' -> codePoint(6);
            default -> letter;
        };
    }

    private int codePoint(int digits) {
        int value = 0;
        for (int i = 0; i < digits; i++) {
            int digit = Character.digit(next(), 16);
            value = value * 16 + digit;
            if (digit < 0 || value > Character.MAX_CODE_POINT) {
                throw broken("an escape is not that of a character");
            }
        }
        return value;
    }

    private char next() {
        if (at == text.length()) {
            throw broken("it ends too early");
        }
        char c = text.charAt(at++);
        if (c == '\n') {
            line++;
        }
        return c;
    }

    private UserException unclosed(char end) {
        return broken(atEnd() ? "it ends too early" : "a comma or \"" + end + "\" is missing");
    }

    UserException broken(String cause) {
        return UserException.in(
                file,
                "line " + line + ": the Godot file is broken (" + cause
                        + "). Mend it there, or save it again from Godot.");
    }
}
