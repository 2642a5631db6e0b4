package spritestage.setting;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;

/** A whole number. */
public record WholeRange(int least, int most) implements ValueType<Integer> {
    @Override
    public Optional<Integer> parse(String text) {
        return numbers().parse(text).map(Double::intValue);
    }

    @Override
    public String format(Integer value) {
        return value.toString();
    }

    @Override
    public String describe() {
        return numbers().describe();
    }

    @Override
    public ObjectNode schema() {
        return numbers().schema();
    }

    @Override
    public Optional<Range> range() {
        return Optional.of(numbers());
    }

    public Range numbers() {
        return new Range(least, most, true, Map.of());
    }
}
