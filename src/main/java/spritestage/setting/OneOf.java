package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import spritestage.message.Choices;

/** One of a few values. A constant is written as {@link Choices} spells it. */
public record OneOf<T>(List<T> values) implements ValueType<T> {
    public static <E extends Enum<E>> OneOf<E> of(Class<E> type) {
        return new OneOf<>(List.of(type.getEnumConstants()));
    }

    @Override
    public Optional<T> parse(String text) {
        return values.stream()
                .filter(value -> format(value).equalsIgnoreCase(text))
                .findFirst();
    }

    @Override
    public String format(T value) {
        return value instanceof Enum<?> constant ? Choices.name(constant) : String.valueOf(value);
    }

    @Override
    public String describe() {
        return "one of " + String.join(", ", words());
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = Schemas.words(words());
        values.stream()
                .filter(Integer.class::isInstance)
                .forEach(number -> schema.withArrayProperty("enum").add((Integer) number));
        return schema;
    }

    @Override
    public List<String> words() {
        return values.stream().map(this::format).toList();
    }
}
