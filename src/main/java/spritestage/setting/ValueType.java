package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The values that a setting can take, and how they are written in files and typed by people. */
public interface ValueType<T> {
    /** Nothing if the text is not an allowed value. */
    Optional<T> parse(String text);

    String format(T value);

    /** What is allowed, to follow "It takes". */
    String describe();

    /** A JSON Schema of the values as a script gives them. */
    ObjectNode schema();

    /** The numbers that are allowed, for a type that has them. */
    default Optional<Range> range() {
        return Optional.empty();
    }

    /** Every value as it is written, for a type that has only a few. */
    default List<String> words() {
        return List.of();
    }

    default boolean allows(T value) {
        return parse(format(value)).isPresent();
    }

    /** {@code subject} names the setting in the refusal. */
    default T require(String subject, String text) {
        return parse(text.strip())
                .orElseThrow(() -> new UserException(
                        subject + " cannot be " + Text.quote(text) + ". It takes " + describe() + "."));
    }
}
