package spritestage.format.options;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A grid's margin or spacing, across and down. */
public record Gap(int x, int y) {
    public static final Gap NONE = new Gap(0, 0);

    private static final Pattern TEXT = Pattern.compile("\\s*(-?\\d{1,9})\\s*(?:[,xX×\\s]\\s*(-?\\d{1,9})\\s*)?");

    public static Gap of(int both) {
        return new Gap(both, both);
    }

    /** Reads {@code 2} or {@code 2,0}. */
    public static Optional<Gap> parse(String text) {
        Matcher gap = TEXT.matcher(text);
        return gap.matches()
                ? Optional.of(new Gap(
                        Integer.parseInt(gap.group(1)),
                        Integer.parseInt(requireNonNullElse(gap.group(2), gap.group(1)))))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return x == y ? Integer.toString(x) : x + "," + y;
    }
}
