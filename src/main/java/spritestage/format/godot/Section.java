package spritestage.format.godot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import spritestage.format.read.Probe;
import spritestage.format.read.RepeatedKeys;
import spritestage.format.read.SheetBuilder;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Progress;

/**
 * One part of a Godot scene or resource: a heading in square brackets, and the properties under it.
 *
 * @param tag the heading's first word, such as {@code sub_resource} or {@code node}
 */
record Section(String tag, ObjectNode heading, ObjectNode properties, Path file, int line) {
    /** Every section of a file, in order. */
    static List<Section> allIn(Probe file, SheetBuilder sheet) {
        VariantParser text = new VariantParser(file.path(), file.text());
        RepeatedKeys repeated = new RepeatedKeys();
        List<Section> sections = new ArrayList<>();
        while (text.takes('[')) {
            Progress.stopIfCancelled();
            int start = text.line();
            Section section = new Section(text.word(), Json.object(), Json.object(), file.path(), start);
            while (!text.takes(']')) {
                section.heading.set(text.key(), text.value());
            }
            while (!text.atEnd() && !text.sees('[')) {
                int line = text.line();
                String key = text.key();
                if (section.properties.replace(key, text.value()) != null) {
                    repeated.add(key, line);
                }
            }
            sections.add(section);
        }
        repeated.warnOf(file.path(), sheet);
        return sections;
    }

    /** An attribute of the heading, which is empty when it is absent. */
    String attribute(String name) {
        return at(heading).get(name).text("");
    }

    JsonValue get(String property) {
        return at(properties).get(property);
    }

    /** The arguments of a property such as {@code Vector2(1, 2)}, which are zeros when it is absent. */
    double[] numbers(String property, String constructor, int count) {
        JsonValue value = get(property);
        if (!value.isPresent()) {
            return new double[count];
        }
        JsonValue arguments =
                value.get(constructor).isPresent() ? value.get(constructor) : value.get(constructor + "i");
        if (!arguments.isPresent()) {
            throw value.expected("a " + constructor);
        }
        return arguments.called(value.place()).numbers(count);
    }

    /** The section as a whole, to report a fault in. */
    JsonValue place() {
        return at(heading);
    }

    private JsonValue at(JsonNode node) {
        return new JsonValue(node, file, "line " + line + ": " + tag);
    }
}
