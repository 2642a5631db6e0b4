package spritestage.io.yaml;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Parses one YAML file into a tree in which every single value is text, and notes the line of each. */
public final class YamlReader {
    private static final int MAX_DEPTH = 16;
    /** Keys are limited because the pointer of every value below a key repeats it. */
    private static final int LONGEST_KEY = 1024;

    private static final Set<String> NULLS = Set.of("~", "null", "Null", "NULL");

    private final Faults faults;
    private final Iterator<Event> events;
    private final Map<String, Integer> lines = new HashMap<>();

    /** The line of the latest event. */
    private int line = 1;

    /** A file's values, with the line of each by its JSON pointer. */
    public record Tree(JsonNode root, Map<String, Integer> lines) {}

    /** Makes the refusal of a file. */
    @FunctionalInterface
    public interface Faults {
        UserException at(int line, String causeAndFix);
    }

    private YamlReader(String text, Faults faults) {
        this.faults = faults;
        this.events =
                new Parse(LoadSettings.builder().build()).parseString(text).iterator();
    }

    public static Tree read(String text, Faults faults) {
        YamlReader reader = new YamlReader(text, faults);
        try {
            return new Tree(reader.firstDocument(), reader.lines);
        } catch (YamlEngineException | NumberFormatException e) {
            // The parser throws the second for an escape that is past Unicode's range.
            String cause = e instanceof MarkedYamlEngineException marked ? marked.getProblem() : e.getMessage();
            throw reader.fault("the YAML is broken here or just after (" + Text.printable(String.valueOf(cause))
                    + "). Check its indentation, brackets and quotes.");
        }
    }

    private JsonNode firstDocument() {
        while (events.hasNext()) {
            if (next() instanceof NodeEvent root) {
                return value(root, "", 0);
            }
        }
        return Json.object();
    }

    private JsonNode value(Event event, String pointer, int depth) {
        lines.putIfAbsent(pointer, line);
        if (depth > MAX_DEPTH) {
            throw fault("it is nested deeper than the limit of " + MAX_DEPTH + " levels. Flatten it.");
        }
        if (event instanceof AliasEvent alias) {
            throw fault(
                    "the alias *" + Text.printable(alias.getAlias().getValue())
                            + " is past the limit, which is no aliases, since they can expand without end. Write the value out.");
        }
        if (event instanceof ScalarEvent scalar) {
            String text = scalar.getValue();
            return text.isEmpty() || (scalar.isPlain() && NULLS.contains(text))
                    ? NullNode.getInstance()
                    : TextNode.valueOf(text);
        }
        return event.getEventId() == Event.ID.SequenceStart ? list(pointer, depth) : map(pointer, depth);
    }

    private JsonNode list(String pointer, int depth) {
        ArrayNode list = Json.object().arrayNode();
        while (next() instanceof NodeEvent item) {
            list.add(value(item, pointer + "/" + list.size(), depth + 1));
        }
        return list;
    }

    private JsonNode map(String pointer, int depth) {
        ObjectNode map = Json.object();
        while (next() instanceof NodeEvent key) {
            if (!(key instanceof ScalarEvent scalar)) {
                throw fault("a key here is a list, a map or an alias. Write a name before the colon.");
            }
            String name = scalar.getValue();
            if (name.length() > LONGEST_KEY) {
                throw fault(
                        "the key " + Text.quote(name) + " is longer than the limit of 1,024 characters. Shorten it.");
            }
            if (map.has(name)) {
                throw fault(Text.quote(name) + " is given twice. Remove one.");
            }
            lines.put(pointer + "/" + name, line);
            map.set(name, value(next(), pointer + "/" + name, depth + 1));
        }
        return map;
    }

    private Event next() {
        Event event = events.next();
        line = event.getStartMark().orElseThrow().getLine() + 1;
        return event;
    }

    private UserException fault(String causeAndFix) {
        return faults.at(line, causeAndFix);
    }
}
