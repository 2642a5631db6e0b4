package spritestage.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Reads JSON as tools and people write it, and writes JSON that diffs well. */
public final class Json {
    public static final int MAX_DEPTH = 64;

    /** Setting an ObjectMapper up takes a tenth of a short command, and a tree needs none. */
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    // A file's own size is the limit, so that any name which was read or written can be read
                    // again.
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern REPEATED_KEY = Pattern.compile("(?s)Duplicate field '(.*)'");

    private static final JsonFactory STRICT = new JsonFactory();

    private Json() {}

    public static ObjectNode object() {
        return NODES.objectNode();
    }

    public static JsonParser parser(String text) throws IOException {
        return PARSERS.createParser(text);
    }

    /** Parses a whole file, whose faults are then reported by their place in it. A repeated key is one. */
    public static JsonValue read(Path file) {
        return read(file, BoundedFiles.text(file));
    }

    public static JsonValue read(Path file, String text) {
        return read(file, text, Json::wholeTree);
    }

    /** Parses one line of a file that has a value on each. */
    public static JsonValue readLine(Path file, String line, int number) {
        return read(file, line, Json::wholeTree, number, "Mend it there.");
    }

    /** As {@link #read(Path)}, for a caller that builds the tree its own way. */
    public static JsonValue read(Path file, String text, TreeReader reader) {
        return read(file, text, reader, 1, "Mend it there, or export it again.");
    }

    private static JsonNode wholeTree(JsonParser parser) throws IOException {
        return tree(parser.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION));
    }

    /** The value that the parser is at, or its next if it is at none. At the end of the text, that is a missing node. */
    public static JsonNode tree(JsonParser parser) throws IOException {
        JsonToken token = parser.hasCurrentToken() ? parser.currentToken() : parser.nextToken();
        if (token == null) {
            return MissingNode.getInstance();
        }
        return switch (token) {
            case START_OBJECT -> {
                ObjectNode object = object();
                for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                    parser.nextToken();
                    object.set(name, tree(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode array = NODES.arrayNode();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(tree(parser));
                }
                yield array;
            }
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT ->
                switch (parser.getNumberType()) {
                    case INT -> NODES.numberNode(parser.getIntValue());
                    case LONG -> NODES.numberNode(parser.getLongValue());
                    default -> NODES.numberNode(parser.getBigIntegerValue());
                };
            case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private static JsonValue read(Path file, String text, TreeReader reader, int firstLine, String fix) {
        try (JsonParser parser = parser(text)) {
            JsonNode root = reader.read(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "more text follows its end");
            }
            return new JsonValue(root, file, "");
        } catch (IOException e) {
            throw new UserException(file + ": " + explain(e, firstLine, fix), e);
        }
    }

    /** Hands over the items of one list at the top of a file as they are parsed, and passes over everything else. */
    public static void eachItem(Path file, String text, String list, Consumer<JsonValue> each) {
        read(file, text, parser -> {
            parser.nextToken();
            for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY && field.equals(list)) {
                    while (parser.nextToken() == JsonToken.START_OBJECT) {
                        each.accept(new JsonValue(tree(parser), file, list));
                    }
                }
                parser.skipChildren();
            }
            return MissingNode.getInstance();
        });
    }

    /** Builds a tree from a parser that has not been started. */
    @FunctionalInterface
    public interface TreeReader {
        JsonNode read(JsonParser parser) throws IOException;
    }

    /** Parses bytes from a server. Anything that is not JSON gives a missing node. */
    public static JsonNode parseOrMissing(byte[] bytes) {
        try (JsonParser parser = PARSERS.createParser(bytes)) {
            return tree(parser);
        } catch (IOException e) {
            return MissingNode.getInstance();
        }
    }

    /** A whole number is written without a fraction. */
    public static JsonNode number(double value) {
        return value == (int) value ? IntNode.valueOf((int) value) : DoubleNode.valueOf(value);
    }

    public static ArrayNode texts(List<String> values) {
        return list(values, TextNode::valueOf);
    }

    public static <T> ArrayNode list(List<T> items, Function<T, ? extends JsonNode> writer) {
        ArrayNode array = NODES.arrayNode(items.size());
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    public static ArrayNode numbers(double... values) {
        ArrayNode array = NODES.arrayNode();
        Arrays.stream(values).forEach(value -> array.add(number(value)));
        return array;
    }

    /** With every value on a line of its own, for a small file whose lists people add to. */
    public static byte[] spread(JsonNode node) {
        return PrettyJson.of(node, true).getBytes(UTF_8);
    }

    /** As a file that diffs well. */
    public static byte[] pretty(JsonNode node) {
        return PrettyJson.of(node, false).getBytes(UTF_8);
    }

    private static String explain(IOException e, int firstLine, String fix) {
        if (e instanceof StreamConstraintsException) {
            return (firstLine > 1 ? "line " + firstLine + " " : "")
                    + (String.valueOf(e.getMessage()).contains("nesting")
                            ? "is nested deeper than the limit of " + MAX_DEPTH + " levels. "
                            : "holds a number of unreasonable length. ")
                    + fix;
        }
        if (e instanceof JsonProcessingException json && json.getLocation() != null) {
            String place = "line " + (firstLine - 1 + json.getLocation().getLineNr()) + ", column "
                    + json.getLocation().getColumnNr();
            Matcher repeated = REPEATED_KEY.matcher(json.getOriginalMessage());
            if (repeated.matches()) {
                return place + ": the key " + Text.quote(repeated.group(1))
                        + " is there twice, as a merge can leave it, and one of the two would be lost. Join them there, or delete one.";
            }
            String cause = json.getOriginalMessage().contains("end-of-input")
                    ? "it ends too early"
                    : json.getOriginalMessage()
                            .replaceFirst("(?s)(: | \\(code| \\(for).*", "")
                            .replaceAll("[()]", "");
            return place + ": the JSON is broken (" + Text.printable(cause) + "). " + fix;
        }
        return "is not JSON. Export it again.";
    }

    /** The value, if the whole of the text is one piece of strict JSON. */
    public static Optional<JsonNode> parseWhole(String text) {
        try (JsonParser parser = STRICT.createParser(text)) {
            JsonNode node = tree(parser);
            return node.isMissingNode() || parser.nextToken() != null ? Optional.empty() : Optional.of(node);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
