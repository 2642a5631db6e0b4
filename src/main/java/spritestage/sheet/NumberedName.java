package spritestage.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A frame's name taken apart: {@code walk_03.png} is the stem {@code walk} and the number 3.
 *
 * @param number the trailing number, or {@link #NONE}
 */
public record NumberedName(String stem, int number) {
    public static final int NONE = -1;

    /** By stem, then by number, so that 2 comes before 10. */
    public static final Comparator<NumberedName> NATURAL_ORDER = Comparator.comparing(
                    NumberedName::stem, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(NumberedName::stem)
            .thenComparingInt(NumberedName::number);

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(png|gif|jpe?g|bmp|webp|tga|psd|ase|aseprite)$");
    private static final String SEPARATORS = " _-./:#";
    private static final int MOST_DIGITS = 9;

    /** Less an image's extension. */
    public static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    public static NumberedName of(String name) {
        String bare = withoutExtension(name);
        // Windows numbers a batch of renamed files as "walk (1)".
        boolean bracketed = bare.endsWith(")");
        int end = bracketed ? bare.length() - 1 : bare.length();
        int start = end;
        while (start > 0
                && end - start < MOST_DIGITS
                && bare.charAt(start - 1) >= '0'
                && bare.charAt(start - 1) <= '9') {
            start--;
        }
        if (start == end || (bracketed && !bare.startsWith("(", start - 1))) {
            return new NumberedName(bare, NONE);
        }
        int stemEnd = bracketed ? start - 1 : start;
        while (stemEnd > 0 && SEPARATORS.indexOf(bare.charAt(stemEnd - 1)) >= 0) {
            stemEnd--;
        }
        return new NumberedName(bare.substring(0, stemEnd), Integer.parseInt(bare.substring(start, end)));
    }

    public boolean isNumbered() {
        return number != NONE;
    }

    /** The positions of the names that share each stem, in numeric order. Stems come in the order first met. */
    public static Map<String, List<Integer>> group(List<NumberedName> names) {
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            groups.computeIfAbsent(names.get(i).stem(), stem -> new ArrayList<>())
                    .add(i);
        }
        groups.values()
                .forEach(group ->
                        group.sort(Comparator.comparingInt(i -> names.get(i).number())));
        return groups;
    }
}
