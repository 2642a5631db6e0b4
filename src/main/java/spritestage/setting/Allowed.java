package spritestage.setting;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import spritestage.message.Text;
import spritestage.message.UserException;

/** The values that a setting can take. A value is text, in a project as on the command line. */
public sealed interface Allowed {
    /** The value of a setting that is left to the program. */
    String AUTO = "auto";

    String NONE = "none";

    /** The value as it is stored, or nothing if it is not allowed. */
    Optional<String> read(String text);

    /** What is allowed, to follow "It takes". */
    String describe();

    default String require(String setting, String text) {
        return read(text.strip())
                .orElseThrow(() -> new UserException(
                        setting + " cannot be " + Text.quote(text) + ". It takes " + describe() + "."));
    }

    /** On or off. */
    record Switch() implements Allowed {
        @Override
        public Optional<String> read(String text) {
            return text.matches("(?i)on|true|yes|1")
                    ? Optional.of("on")
                    : Optional.of("off").filter(off -> text.matches("(?i)off|false|no|0"));
        }

        @Override
        public String describe() {
            return "on or off (or true or false)";
        }
    }

    /** One of a few words. */
    record OneOf(List<String> words) implements Allowed {
        public OneOf(String... words) {
            this(List.of(words));
        }

        @Override
        public Optional<String> read(String text) {
            return words.stream().filter(text::equalsIgnoreCase).findFirst();
        }

        @Override
        public String describe() {
            return "one of " + String.join(", ", words);
        }
    }

    /** A number, or a word that stands for a value. */
    record Range(double least, double most, boolean whole, Map<String, String> words) implements Allowed {
        public static Range of(double least, double most) {
            return new Range(least, most, false, Map.of());
        }

        public static Range whole(int least, int most) {
            return new Range(least, most, true, Map.of());
        }

        public Range orAuto() {
            return new Range(least, most, whole, Map.of(AUTO, AUTO));
        }

        @Override
        public Optional<String> read(String text) {
            return Optional.ofNullable(words.get(text.toLowerCase(Locale.ROOT)))
                    .or(() -> Optional.of(text.replace('−', '-'))
                            .filter(digits -> digits.matches("[-+]?(\\d{1,12}(\\.\\d*)?|\\.\\d+)"))
                            .map(Double::valueOf)
                            .filter(value -> value >= least && value <= most && (!whole || value == Math.rint(value)))
                            .map(Text::number));
        }

        /** The allowed value that is nearest to a number. */
        public String nearest(double value) {
            return Text.number(Math.max(least, Math.min(most, whole ? Math.rint(value) : value)));
        }

        @Override
        public String describe() {
            return (whole ? "a whole number from " : "a number from ") + Text.number(least) + " to " + Text.number(most)
                    + (words.isEmpty() ? "" : ", or " + String.join(", ", new TreeSet<>(words.keySet())));
        }
    }

    /** A colour, or none. */
    record Colour() implements Allowed {
        @Override
        public Optional<String> read(String text) {
            String lower = text.toLowerCase(Locale.ROOT).replaceFirst("^#(\\w)(\\w)(\\w)$", "#$1$1$2$2$3$3");
            return lower.equals(NONE)
                    ? Optional.of(NONE)
                    : Optional.of(lower.startsWith("#") ? lower : "#" + lower)
                            .filter(hex -> hex.matches("#[0-9a-f]{6}"));
        }

        @Override
        public String describe() {
            return "a colour as #rrggbb, or none";
        }
    }

    /** Two numbers. */
    record Place(double most) implements Allowed {
        @Override
        public Optional<String> read(String text) {
            List<String> parts = Pattern.compile("\\s*,\\s*")
                    .splitAsStream(text)
                    .map(part -> Range.of(-most, most).read(part).orElse(""))
                    .toList();
            return text.equalsIgnoreCase(AUTO)
                    ? Optional.of(AUTO)
                    : Optional.of(String.join(",", parts)).filter(place -> parts.size() == 2 && !parts.contains(""));
        }

        @Override
        public String describe() {
            return "a place as X,Y in metres, each within " + Text.number(most) + ", or auto";
        }
    }

    /** The name of something in the sheet, which may since have gone. */
    record Name(String of) implements Allowed {
        @Override
        public Optional<String> read(String text) {
            return Optional.of(text).filter(name -> !name.isEmpty());
        }

        @Override
        public String describe() {
            return "the name of a " + of;
        }
    }
}
