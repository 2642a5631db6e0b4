package spritestage.format.write;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import spritestage.message.Text;

/** The names that an export could not write as they are. */
public final class Renames {
    private static final int MOST_LISTED = 6;

    private final Map<String, Set<Change>> byKind = new LinkedHashMap<>();

    private record Change(String wanted, String written) {}

    /** The kind is a noun, such as "clip". A name that is written as it is goes unmentioned. */
    public void note(String kind, String wanted, String written) {
        if (!wanted.equals(written)) {
            byKind.computeIfAbsent(kind, unused -> new LinkedHashSet<>()).add(new Change(wanted, written));
        }
    }

    /** One for each kind. */
    List<String> warnings() {
        return byKind.entrySet().stream()
                .map(kind -> warning(kind.getKey(), kind.getValue()))
                .toList();
    }

    private static String warning(String kind, Set<Change> changes) {
        return "This format cannot hold every " + kind + " name as it is, so it changed "
                + changes.stream()
                        .limit(MOST_LISTED)
                        .map(change -> Text.quote(change.wanted) + " to " + Text.quote(change.written))
                        .collect(Collectors.joining(", "))
                + (changes.size() > MOST_LISTED ? " and " + (changes.size() - MOST_LISTED) + " more." : ".");
    }
}
