package spritestage.app.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.setting.Schemas;

/** How one type of an edit's components is read from JSON, written, and described. */
record ParameterType(
        Supplier<ObjectNode> schema,
        BiFunction<JsonValue, Context, Object> reader,
        BiFunction<Object, Context, JsonNode> writer) {
    static <T> ParameterType of(
            Class<T> type,
            Supplier<ObjectNode> schema,
            BiFunction<JsonValue, Context, T> reader,
            BiFunction<T, Context, JsonNode> writer) {
        return new ParameterType(schema, reader::apply, (value, context) -> writer.apply(type.cast(value), context));
    }

    /** For a type that refers to nothing in the sheet. */
    static <T> ParameterType plain(
            Class<T> type, Supplier<ObjectNode> schema, Function<JsonValue, T> reader, Function<T, JsonNode> writer) {
        return of(type, schema, (json, context) -> reader.apply(json), (value, context) -> writer.apply(value));
    }

    /** A set is written in order. */
    ParameterType many(boolean asSet, boolean mayBeEmpty) {
        return new ParameterType(
                () -> Schemas.list(schema.get()).put("minItems", mayBeEmpty ? 0 : 1),
                (json, context) -> {
                    if (!json.isPresent() || (!mayBeEmpty && json.items().isEmpty())) {
                        throw json.expected(
                                mayBeEmpty ? "a list" : "a list of at least one" + (asSet ? ", or be left out" : ""));
                    }
                    List<Object> items = json.items().stream()
                            .map(item -> reader.apply(item, context))
                            .toList();
                    return asSet ? Set.copyOf(items) : items;
                },
                (values, context) -> {
                    Stream<JsonNode> items =
                            ((Collection<?>) values).stream().map(value -> writer.apply(value, context));
                    return Json.object()
                            .arrayNode()
                            .addAll((asSet ? items.sorted(Comparator.comparingInt(JsonNode::asInt)) : items).toList());
                });
    }
}
