package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import spritestage.io.json.Json;
import spritestage.message.Text;

/** A number with at most three decimals, or a word that stands for one. */
public record Range(double least, double most, boolean whole, Map<String, Double> named) implements ValueType<Double> {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,12}(\\.\\d*)?|\\.\\d+)");

    public static Range of(double least, double most) {
        return new Range(least, most, false, Map.of());
    }

    @Override
    public Optional<Double> parse(String text) {
        return Optional.ofNullable(named.get(text.toLowerCase(Locale.ROOT)))
                .or(() -> Optional.of(text.replace('−', '-'))
                        .filter(NUMBER.asMatchPredicate())
                        .map(Double::valueOf)
                        .filter(value -> value >= least && value <= most && (!whole || value == Math.rint(value)))
                        .map(this::nearest));
    }

    /** The allowed value that is nearest to a number. */
    public double nearest(double value) {
        return Double.parseDouble(Text.number(Math.max(least, Math.min(most, whole ? Math.rint(value) : value))));
    }

    @Override
    public String format(Double value) {
        return Text.number(value);
    }

    @Override
    public String describe() {
        return (whole ? "a whole number from " : "a number from ") + Text.number(least) + " to " + Text.number(most)
                + (named.isEmpty() ? "" : ", or " + String.join(", ", new TreeSet<>(named.keySet())));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode number = Json.object()
                .put("type", whole ? "integer" : "number")
                .<ObjectNode>set("minimum", Json.number(least))
                .set("maximum", Json.number(most));
        return named.isEmpty()
                ? number
                : Schemas.either(number, Schemas.words(List.copyOf(new TreeSet<>(named.keySet()))));
    }

    @Override
    public Optional<Range> range() {
        return Optional.of(this);
    }
}
