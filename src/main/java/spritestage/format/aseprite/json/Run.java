package spritestage.format.aseprite.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import spritestage.format.aseprite.Tag;
import spritestage.sheet.NumberedName;

/** Frames that follow each other, with one stem and rising numbers: one exported sprite, layer or tag. */
record Run(String stem, List<Integer> positions, List<Integer> numbers) {
    private static final Pattern LAYER = Pattern.compile("\\(([^()]*)\\)");

    static List<Run> split(List<NumberedName> names) {
        List<Run> runs = new ArrayList<>();
        for (int position = 0; position < names.size(); position++) {
            NumberedName name = names.get(position);
            NumberedName before = position == 0 ? name : names.get(position - 1);
            if (!name.stem().equals(before.stem()) || name.number() <= before.number() || !before.isNumbered()) {
                runs.add(new Run(name.stem(), new ArrayList<>(), new ArrayList<>()));
            }
            Run run = runs.get(runs.size() - 1);
            run.positions.add(position);
            // An item of one frame has no number.
            run.numbers.add(Math.max(0, name.number()));
        }
        return runs;
    }

    /** Whether it counts from 0 with no gap. */
    boolean isWhole() {
        return lastNumber() == numbers.size() - 1;
    }

    int lastNumber() {
        return numbers.get(numbers.size() - 1);
    }

    boolean reaches(Tag tag) {
        return tag.from() >= 0 && tag.to() <= lastNumber();
    }

    Run renumbered() {
        return new Run(
                stem, positions, IntStream.range(0, positions.size()).boxed().toList());
    }

    /** The part whose numbers a tag covers. */
    Run within(Tag tag) {
        int from = indexOf(tag.from());
        int to = Math.max(from, indexOf(tag.to() + 1));
        return new Run(stem, positions.subList(from, to), numbers.subList(from, to));
    }

    /** The layer, which Aseprite's default names put in brackets. */
    Optional<String> layer() {
        return LAYER.matcher(stem).results().map(match -> match.group(1)).reduce((first, last) -> last);
    }

    /** The stem less its layer. */
    String title() {
        return LAYER.matcher(stem).replaceAll("").strip();
    }

    private int indexOf(int number) {
        int found = Collections.binarySearch(numbers, number);
        return found >= 0 ? found : -found - 1;
    }
}
