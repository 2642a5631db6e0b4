package spritestage.format.libgdx;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import spritestage.format.read.Probe;
import spritestage.format.read.RepeatedKeys;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Text;
import spritestage.message.UserException;

/** A line with a name, and the {@code key: value} lines under it: a page or a region. */
record Block(String name, Map<String, String> values, Path file, int line) {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,8}");

    /** Each page's own block, followed by those of its regions. A blank line ends a page. */
    static List<List<Block>> pages(Probe file, SheetBuilder sheet) {
        List<List<Block>> pages = new ArrayList<>();
        List<Block> page = new ArrayList<>();
        RepeatedKeys repeated = new RepeatedKeys();
        int number = 0;
        int regions = 0;
        for (Iterator<String> lines = file.text().lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            number++;
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                page = new ArrayList<>();
            } else if (colon < 0) {
                if (page.isEmpty()) {
                    pages.add(page);
                } else {
                    sheet.expectFrames(++regions);
                }
                page.add(new Block(line, new HashMap<>(), file.path(), number));
            } else if (!page.isEmpty()) {
                String key = line.substring(0, colon).strip();
                if (page.get(page.size() - 1)
                                .values
                                .put(key, line.substring(colon + 1).strip())
                        != null) {
                    repeated.add(key, number);
                }
            }
        }
        repeated.warnOf(file.path(), sheet);
        return pages;
    }

    String text(String key) {
        return values.getOrDefault(key, "");
    }

    /** As many numbers as there are defaults. */
    int[] numbers(String key, int... absent) {
        if (!values.containsKey(key)) {
            return absent;
        }
        List<String> parts =
                Arrays.stream(text(key).split(",", -1)).map(String::strip).toList();
        if (parts.size() != absent.length || !parts.stream().allMatch(NUMBER.asMatchPredicate())) {
            throw fault("has " + key + ": " + Text.quote(text(key)) + ", which should be "
                    + Text.count(absent.length, "whole number"));
        }
        return parts.stream().mapToInt(Integer::parseInt).toArray();
    }

    UserException fault(String what) {
        return UserException.in(
                file,
                "line " + line + ": " + Text.quote(name) + " " + what + ". Correct it there, or pack the atlas again.");
    }
}
