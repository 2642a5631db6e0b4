package spritestage.document.edit;

import java.util.ArrayList;
import java.util.List;

/** Changed copies of lists. */
final class Lists {
    private Lists() {}

    /** A position past either end means that end. */
    static <T> List<T> inserted(List<T> list, int position, List<T> items) {
        List<T> copy = new ArrayList<>(list);
        copy.addAll(Math.max(0, Math.min(position, list.size())), items);
        return copy;
    }

    static <T> List<T> without(List<T> list, int position) {
        List<T> copy = new ArrayList<>(list);
        copy.remove(position);
        return copy;
    }
}
