package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A value of another type, or a word that stands for having none. */
public record OrWord<T>(ValueType<T> type, String word) implements ValueType<Optional<T>> {
    /** The program chooses. */
    public static <T> OrWord<T> auto(ValueType<T> type) {
        return new OrWord<>(type, "auto");
    }

    public static <T> OrWord<T> none(ValueType<T> type) {
        return new OrWord<>(type, "none");
    }

    @Override
    public Optional<Optional<T>> parse(String text) {
        // A clip may be called Auto.
        boolean isWord = type instanceof AnyText ? text.equals(word) : text.equalsIgnoreCase(word);
        Optional<T> value = isWord ? Optional.empty() : type.parse(text);
        return isWord || value.isPresent() ? Optional.of(value) : Optional.empty();
    }

    @Override
    public String format(Optional<T> value) {
        return value.map(type::format).orElse(word);
    }

    @Override
    public String describe() {
        return type.describe() + (word.isEmpty() ? "" : ", or " + word);
    }

    @Override
    public ObjectNode schema() {
        return Schemas.either(type.schema(), Schemas.words(List.of(word)));
    }

    @Override
    public Optional<Range> range() {
        return type.range();
    }

    @Override
    public List<String> words() {
        return type.words().isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(word), type.words().stream()).toList();
    }
}
