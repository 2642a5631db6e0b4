package spritestage.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;

/** A value in a JSON file that knows where it is, so that a wrong one is reported with its file and place. */
public record JsonValue(JsonNode node, Path file, String place) {
    /** Far past any image, yet safe to add together. */
    private static final int LARGEST_NUMBER = 1 << 29;

    /** Half of a character, which JSON can escape but no file that we write can hold. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    public JsonValue get(String field) {
        return new JsonValue(node.path(field), file, place.isEmpty() ? field : place + "." + field);
    }

    /** The same value, known by a name that means more to a person than its path. */
    public JsonValue called(String name) {
        return new JsonValue(node, file, name);
    }

    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    public <T> @Nullable T ifPresent(Function<JsonValue, T> reader) {
        return isPresent() ? reader.apply(this) : null;
    }

    /** The items of an array. An absent one is empty. */
    public List<JsonValue> items() {
        if (isPresent() && !node.isArray()) {
            throw expected("a list");
        }
        return IntStream.range(0, node.size())
                .mapToObj(i -> new JsonValue(node.get(i), file, place + "[" + i + "]"))
                .toList();
    }

    /** The fields of an object, in the order of the text. An absent one is empty. */
    public <T> Map<String, T> fields(Function<JsonValue, T> reader) {
        if (isPresent() && !node.isObject()) {
            throw expected("an object");
        }
        Map<String, T> fields = new LinkedHashMap<>();
        node.fieldNames().forEachRemaining(name -> fields.put(name, reader.apply(get(name))));
        return fields;
    }

    public String text() {
        if (!isPresent() || !node.isValueNode()) {
            throw expected("text");
        }
        String text = node.asText();
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return LONE_SURROGATE.matcher(text).replaceAll("\uFFFD");
            }
        }
        return text;
    }

    public String text(String absent) {
        return isPresent() ? text() : absent;
    }

    /** A number, which some exporters put in quotes. */
    public double number() {
        double value = node.isNumber() || node.isTextual() ? node.asDouble(Double.NaN) : Double.NaN;
        if (Double.isNaN(value) || Math.abs(value) > LARGEST_NUMBER) {
            throw expected("a number of a reasonable size");
        }
        return value;
    }

    public double number(double absent) {
        return isPresent() ? number() : absent;
    }

    public int integer() {
        double value = number();
        if (value != Math.rint(value)) {
            throw expected("a whole number");
        }
        return (int) value;
    }

    public int integer(int absent) {
        return isPresent() ? integer() : absent;
    }

    public boolean flag(boolean absent) {
        if (!isPresent()) {
            return absent;
        }
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw expected("true or false");
        };
    }

    public double[] numbers(int count) {
        if (!node.isArray() || node.size() != count) {
            throw expected("a list of " + count + " numbers");
        }
        return items().stream().mapToDouble(JsonValue::number).toArray();
    }

    /** A file's path, which may be relative to the folder. */
    public Path path(Path folder) {
        try {
            return folder.resolve(text()).normalize();
        } catch (InvalidPathException e) {
            throw expected("a file's path");
        }
    }

    /** The constant that is written as this text. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        return Choices.find(type, text()).orElseThrow(() -> expected("one of " + Choices.list(type)));
    }

    /** Refuses a file of one of our own formats that a later release wrote. */
    public int version(int newest) {
        int version = get("version").integer();
        if (version > newest) {
            throw UserException.in(
                    file,
                    "was written by a newer SpriteStage (format version " + version + "; this one reads up to " + newest
                            + "). It was left untouched. Update SpriteStage to open it.");
        }
        if (version < 1) {
            throw get("version").expected("1 or more");
        }
        return version;
    }

    public UserException expected(String kind) {
        String found =
                isPresent() ? "is " + Text.quote(node.isValueNode() ? node.asText() : node.toString()) : "is missing";
        return fault(found + ", but should be " + kind);
    }

    public UserException fault(String what) {
        return new WrongValueException(file, (place.isEmpty() ? "its content" : Text.printable(place)) + " " + what);
    }

    /** Refuses anything but an object that has no other fields than these. */
    public void requireOnly(List<String> known) {
        if (!node.isObject()) {
            throw expected("an object with the fields " + String.join(", ", known));
        }
        node.fieldNames().forEachRemaining(name -> {
            if (!known.contains(name)) {
                throw get(name).fault("is not known there. The fields are " + String.join(", ", known));
            }
        });
    }

    /** A value that is not what it should be. */
    public static final class WrongValueException extends UserException {
        private static final long serialVersionUID = 1;

        private final String complaint;

        private WrongValueException(Path file, String complaint) {
            super(file + ": " + complaint + ". Correct it there, or write the file again.");
            this.complaint = complaint;
        }

        /** Which value is wrong and why, without the file or a full stop. */
        public String complaint() {
            return complaint;
        }
    }
}
