package spritestage.sheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.io.json.Json;
import spritestage.message.UserException;

/** Any JSON that a mark or a box hands to the game, such as a sound's name or damage. It is kept as compact text. */
public record GameValue(String json) {
    public static final int LONGEST = 4096;

    public GameValue {
        if (json.length() > LONGEST) {
            throw new UserException("A value is at most 4,096 characters long.");
        }
    }

    public static GameValue of(JsonNode node) {
        return new GameValue(node.toString());
    }

    /** What a person typed: JSON if it reads as that, and otherwise text. A blank is no value. */
    public static @Nullable GameValue typed(String text) {
        String plain = text.strip();
        return plain.isEmpty()
                ? null
                : of(Json.parseWhole(plain).filter(node -> !node.isNull()).orElse(TextNode.valueOf(plain)));
    }

    /** A value as {@link #typed} reads it back. */
    public static String shown(@Nullable GameValue value) {
        return value == null
                ? ""
                : value.text().filter(text -> value.equals(typed(text))).orElse(value.json);
    }

    /** A null node for no value. */
    public static JsonNode nodeOf(@Nullable GameValue value) {
        return value == null
                ? NullNode.getInstance()
                : Json.parseWhole(value.json).orElseThrow();
    }

    public Optional<String> text() {
        return Optional.ofNullable(nodeOf(this).textValue());
    }
}
