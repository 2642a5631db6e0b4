package spritestage.sheet;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.message.Text;
import spritestage.message.UserException;

/** A length of time as a person gives it: in milliseconds, or in the sheet's ticks. */
public record Time(double amount, Unit unit) {
    private static final Pattern TEXT =
            Pattern.compile("(\\d{1,9}(?:[.,]\\d{1,9})?|[.,]\\d{1,9})\\s*(ms|s|f|t|ticks?)?");

    /** What times are counted in. */
    public enum Unit {
        MS,
        TICKS;

        /** So many milliseconds, in this unit. */
        public double count(double ms, int tickRate) {
            return this == MS ? ms : ms * tickRate / 1000;
        }

        /** Such as {@code 66.7 ms} or {@code 4f}. */
        public String format(double ms, int tickRate) {
            return Text.number(Math.round(count(ms, tickRate) * 10) / 10.0) + (this == MS ? " ms" : "f");
        }
    }

    public static Time ms(double amount) {
        return new Time(amount, Unit.MS);
    }

    /** Reads {@code 4f}, {@code 120ms} or {@code 1.5s}. A bare number is in the usual unit. */
    public static Optional<Time> parse(String text, Unit usual) {
        Matcher time = TEXT.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches() || time.group(1).matches("[1-9]\\d{0,2},\\d{3}")) {
            return Optional.empty();
        }
        BigDecimal amount = new BigDecimal(time.group(1).replace(',', '.'));
        return Optional.of(
                switch (requireNonNullElse(time.group(2), "")) {
                    case "" -> new Time(amount.doubleValue(), usual);
                    case "ms" -> ms(amount.doubleValue());
                    case "s" -> ms(amount.movePointRight(3).doubleValue());
                    default -> new Time(amount.doubleValue(), Unit.TICKS);
                });
    }

    /** As {@link #parse}, with the reason for a refusal. */
    public static Time typed(String text, Unit usual) {
        return parse(text, usual)
                .orElseThrow(() -> new UserException(
                        Text.quote(text.strip()) + " is not a time. Type one such as 120 ms, or 4f for four ticks."));
    }

    public double inMs(int tickRate) {
        return unit == Unit.MS ? amount : amount * 1000 / tickRate;
    }
}
