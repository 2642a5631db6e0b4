package spritestage.format.unity;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.file.Path;
import java.util.Iterator;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import spritestage.format.read.Probe;
import spritestage.format.read.RepeatedKeys;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Makes a tree of a {@code .meta} file's YAML, in which every single value is text. */
final class MetaYaml {
    private final Path file;
    private final Iterator<Event> events;
    private final SheetBuilder sheet;
    private final RepeatedKeys repeated = new RepeatedKeys();
    private int line = 1;

    private MetaYaml(Probe file, SheetBuilder sheet) {
        // The parser copies a value at each refill, and one value can be megabytes long.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(Math.max(1024, file.text().length() / 8))
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        this.file = file.path();
        this.events = new Parse(settings).parseString(file.text()).iterator();
        this.sheet = sheet;
    }

    static JsonValue read(Probe file, SheetBuilder sheet) {
        MetaYaml yaml = new MetaYaml(file, sheet);
        try {
            return new JsonValue(yaml.root(), file.path(), "");
        } catch (MarkedYamlEngineException e) {
            yaml.line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(yaml.line);
            throw yaml.broken(e.getProblem());
        } catch (YamlEngineException | NumberFormatException e) {
            throw yaml.broken("it has a character that YAML does not allow");
        }
    }

    private JsonNode root() {
        Event event = events.next();
        while (!(event instanceof NodeEvent) && events.hasNext()) {
            event = events.next();
        }
        JsonNode root = node(event, "", 1);
        repeated.warnOf(file, sheet);
        return root;
    }

    private JsonNode node(Event start, String key, int depth) {
        line = start.getStartMark().map(mark -> mark.getLine() + 1).orElse(line);
        if (depth > Json.MAX_DEPTH) {
            throw broken("it is nested deeper than the limit of " + Json.MAX_DEPTH + " levels");
        }
        if (start instanceof ScalarEvent scalar) {
            return scalar.getValue().isEmpty() ? NullNode.getInstance() : TextNode.valueOf(scalar.getValue());
        }
        return switch (start.getEventId()) {
            case SequenceStart -> sequence(key, depth);
            case MappingStart -> mapping(key, depth);
            default -> throw broken("it has an alias, which Unity never writes");
        };
    }

    private JsonNode sequence(String key, int depth) {
        ArrayNode items = Json.object().arrayNode();
        while (events.next() instanceof NodeEvent item) {
            items.add(node(item, "", depth + 1));
            if (key.equals("sprites")) {
                sheet.expectFrames(items.size());
            }
        }
        return items;
    }

    private JsonNode mapping(String key, int depth) {
        ObjectNode fields = Json.object();
        while (events.next() instanceof NodeEvent start) {
            String field = node(start, "", depth + 1).asText();
            // This table has sprites' names for its keys, and is not read.
            if (fields.has(field) && !key.equals("nameFileIdTable")) {
                repeated.add(field, line);
            }
            fields.set(field, node(events.next(), field, depth + 1));
        }
        return fields;
    }

    private UserException broken(String cause) {
        return UserException.in(
                file,
                "line " + line + ": the YAML is broken (" + Text.oneLine(cause)
                        + "). Mend it there, or slice the image again in Unity.");
    }
}
