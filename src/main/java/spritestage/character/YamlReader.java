package spritestage.character;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Parses one YAML file into a tree in which every single value is text, and notes the line of each. */
final class YamlReader {
    private static final int MAX_DEPTH = 16;
    /** The place of every value below a key repeats that key. */
    private static final int LONGEST_KEY = 1024;

    private static final YAMLFactory FACTORY = new YAMLFactory();

    private final String file;
    private final YAMLParser parser;
    private final Map<String, Integer> lines = new HashMap<>();

    private YamlReader(String file, YAMLParser parser) {
        this.file = file;
        this.parser = parser;
    }

    /** The name stands for the file in messages. */
    static Yaml read(String file, String text) {
        try (YAMLParser parser = FACTORY.createParser(text)) {
            YamlReader reader = new YamlReader(file, parser);
            return new Yaml(file, reader.lines, parser.nextToken() == null ? Json.object() : reader.value("", 0));
        } catch (IOException e) {
            int line = e instanceof JacksonException known && known.getLocation() != null
                    ? Math.max(1, known.getLocation().getLineNr())
                    : 1;
            String cause = Text.printable(
                    String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
            throw new CharacterFileException(
                    file,
                    line,
                    "",
                    "the YAML is broken here or just after (" + cause
                            + "). Check its indentation, brackets and quotes.");
        }
    }

    private JsonNode value(String pointer, int depth) throws IOException {
        lines.putIfAbsent(pointer, line());
        if (depth > MAX_DEPTH) {
            throw fault("it is nested deeper than the limit of " + MAX_DEPTH + " levels. Flatten it.");
        }
        if (parser.isCurrentAlias()) {
            throw fault(
                    "the alias *" + Text.printable(parser.getText())
                            + " is past the limit, which is no aliases, since they can expand without end. Write the value out.");
        }
        return switch (parser.currentToken()) {
            case START_ARRAY -> list(pointer, depth);
            case START_OBJECT -> map(pointer, depth);
            case VALUE_NULL -> NullNode.getInstance();
            default -> parser.getText().isEmpty() ? NullNode.getInstance() : TextNode.valueOf(parser.getText());
        };
    }

    private JsonNode list(String pointer, int depth) throws IOException {
        ArrayNode list = Json.object().arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            list.add(value(pointer + "/" + list.size(), depth + 1));
        }
        return list;
    }

    private JsonNode map(String pointer, int depth) throws IOException {
        ObjectNode map = Json.object();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String name = parser.currentName();
            if (name.length() > LONGEST_KEY) {
                throw fault(
                        "the key " + Text.quote(name) + " is longer than the limit of 1,024 characters. Shorten it.");
            }
            if (map.has(name)) {
                throw fault(Text.quote(name) + " is given twice. Remove one.");
            }
            lines.put(pointer + "/" + name, line());
            parser.nextToken();
            map.set(name, value(pointer + "/" + name, depth + 1));
        }
        return map;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private UserException fault(String causeAndFix) {
        return new CharacterFileException(file, line(), "", causeAndFix);
    }
}
