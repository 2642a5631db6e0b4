package spritestage.format.aseprite.json;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import spritestage.format.aseprite.Tag;

/** What the tags that share one name cover between them. */
final class SameNameTags {
    /** For each first frame, the furthest that any tag reaches which starts there or before. */
    private final NavigableMap<Integer, Integer> reach = new TreeMap<>();

    private final int longest;

    SameNameTags(List<Tag> tags) {
        longest = tags.stream().mapToInt(Tag::length).max().orElse(0);
        int furthest = Integer.MIN_VALUE;
        for (Tag tag : tags.stream().sorted(Comparator.comparingInt(Tag::from)).toList()) {
            furthest = Math.max(furthest, tag.to());
            reach.put(tag.from(), furthest);
        }
    }

    int longest() {
        return longest;
    }

    boolean covers(int frame) {
        Map.Entry<Integer, Integer> before = reach.floorEntry(frame);
        return before != null && before.getValue() >= frame;
    }
}
