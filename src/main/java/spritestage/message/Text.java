package spritestage.message;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small pieces of the sentences that people are shown. */
public final class Text {
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");
    private static final Pattern LINE_BREAKS = Pattern.compile("\\R");
    private static final int LONGEST_QUOTE = 120;
    private static final int LONGEST_LIST = 6;

    private Text() {}

    /** "1 frame", "3 frames". */
    public static String count(long number, String noun) {
        String plural = noun.endsWith("x") || noun.endsWith("s") ? noun + "es" : noun + "s";
        return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? noun : plural);
    }

    /** A name from a file or a server, quoted, on one line and of a readable length. */
    public static String quote(String name) {
        return '"' + oneLine(name.length() > LONGEST_QUOTE ? name.substring(0, LONGEST_QUOTE) + "…" : name) + '"';
    }

    /** The first few names, quoted, and how many more there are. */
    public static String quoteAll(Collection<String> names) {
        return quoteAll(names, LONGEST_LIST);
    }

    public static String quoteAll(Collection<String> names, int most) {
        String first = names.stream().limit(most).map(Text::quote).collect(Collectors.joining(", "));
        return names.size() > most ? first + " and " + (names.size() - most) + " more" : first;
    }

    /** "a", "a and b", "a, b and c". */
    public static String list(List<?> items) {
        String head =
                items.stream().limit(items.size() - 1L).map(String::valueOf).collect(Collectors.joining(", "));
        return (head.isEmpty() ? "" : head + " and ") + items.get(items.size() - 1);
    }

    /** Replaces what a terminal would take as a command, and what reorders the text around it. */
    public static String printable(String text) {
        return CONTROLS.matcher(text).replaceAll("\uFFFD");
    }

    /** As {@link #printable}, with each line break shown as a sign, so that a name cannot pass for a line of output. */
    public static String oneLine(String text) {
        return printable(LINE_BREAKS.matcher(text).replaceAll("↵"));
    }

    /** A number with at most three decimals and no trailing zeros. */
    public static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    public static String size(long width, long height) {
        return width + "×" + height;
    }
}
