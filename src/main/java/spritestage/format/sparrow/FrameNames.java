package spritestage.format.sparrow;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.sheet.NumberedName;

/** Takes frames' names apart, knowing that Adobe Animate joins four digits to a name that may itself end in one. */
final class FrameNames {
    private static final int DIGITS = 4;
    private static final int LAST_NUMBER = 9999;
    private static final Pattern NUMBER = Pattern.compile("[0-9]{4}");

    private FrameNames() {}

    /**
     * {@code attack10000} is frame 0 of {@code attack1}. But {@code attack00012} and {@code tile10457} have one long
     * number, so digits are given to the name only where a count starts after them, and did not run up to them.
     */
    static List<NumberedName> split(List<String> names) {
        List<NumberedName> plain = names.stream().map(NumberedName::of).toList();
        Set<String> restarted = new HashSet<>();
        Set<String> countedOn = new HashSet<>();
        for (NumberedName name : plain) {
            if (name.number() > LAST_NUMBER && name.number() % (LAST_NUMBER + 1) <= 1) {
                restarted.add(name.stem());
            } else if (name.number() == LAST_NUMBER) {
                countedOn.add(name.stem());
            }
        }
        restarted.removeAll(countedOn);
        return IntStream.range(0, names.size())
                .mapToObj(i -> split(
                        names.get(i),
                        plain.get(i),
                        restarted.contains(plain.get(i).stem())))
                .toList();
    }

    private static NumberedName split(String name, NumberedName plain, boolean restarted) {
        int start = name.length() - DIGITS;
        if (start < 1 || !NUMBER.matcher(name.substring(start)).matches()) {
            return plain;
        }
        // A font's frames are named by one character, which may be a separator.
        boolean keepsItsEnd = Character.isDigit(name.charAt(start - 1))
                ? restarted
                : plain.stem().isEmpty();
        return keepsItsEnd
                ? new NumberedName(name.substring(0, start), Integer.parseInt(name.substring(start)))
                : plain;
    }
}
