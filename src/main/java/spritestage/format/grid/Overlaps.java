package spritestage.format.grid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import spritestage.message.Progress;
import spritestage.pixels.Rect;

/** Merges rectangles until none overlaps another. */
final class Overlaps {
    /** A merged rectangle may reach one that a sweep has passed, so a chain of such merges takes a sweep for each link. */
    private static final int MOST_SWEEPS = 16;

    private Overlaps() {}

    /** The order is that of the last sweep. It decides which of two equally near sprites gets a speck. */
    static List<Rect> merged(List<Rect> pieces) {
        List<Rect> current = pieces;
        for (int sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
            List<Rect> swept = sweep(current);
            if (swept.size() == current.size()) {
                return swept;
            }
            current = swept;
        }
        return sweep(mergeChains(current));
    }

    /** From the top down, each piece takes in the earlier ones that it overlaps. They come out as the sweep leaves them behind. */
    private static List<Rect> sweep(List<Rect> pieces) {
        List<Rect> sorted =
                pieces.stream().sorted(Comparator.comparingInt(Rect::y)).toList();
        NavigableSet<Integer> tops = new TreeSet<>(Set.of(Integer.MAX_VALUE));
        ColumnIndex index = indexFor(pieces);
        List<Rect> grown = new ArrayList<>();
        for (Rect piece : sorted) {
            Progress.stopIfCancelled();
            tops.add(piece.y());
            Rect whole = piece;
            for (Deque<Integer> stack : index.sharingColumnsWith(piece)) {
                while (!stack.isEmpty()) {
                    int other = stack.pop();
                    if (grown.get(other).bottom() > piece.y()) {
                        whole = whole.union(grown.set(other, Rect.EMPTY));
                    }
                }
            }
            index.add(grown.size(), whole);
            grown.add(whole);
        }
        grown.removeIf(Rect::isEmpty);
        grown.sort(Comparator.comparingInt(piece -> requireNonNull(tops.ceiling(piece.bottom()))));
        return grown;
    }

    /** Taken by their lower edges, the pieces that one overlaps are on top of their stacks, however far it grows. */
    private static List<Rect> mergeChains(List<Rect> pieces) {
        ColumnIndex index = indexFor(pieces);
        List<Rect> grown = new ArrayList<>();
        for (Rect piece :
                pieces.stream().sorted(Comparator.comparingInt(Rect::bottom)).toList()) {
            Progress.stopIfCancelled();
            Rect whole = piece;
            for (Rect searched = Rect.EMPTY; !searched.equals(whole); ) {
                searched = whole;
                for (Deque<Integer> stack : index.sharingColumnsWith(searched)) {
                    while (!stack.isEmpty()
                            && (grown.get(stack.element()).isEmpty()
                                    || grown.get(stack.element()).bottom() > whole.y())) {
                        whole = whole.union(grown.set(stack.pop(), Rect.EMPTY));
                    }
                }
            }
            index.add(grown.size(), whole);
            grown.add(whole);
        }
        grown.removeIf(Rect::isEmpty);
        return grown;
    }

    private static ColumnIndex indexFor(List<Rect> pieces) {
        return new ColumnIndex(pieces.stream().mapToInt(Rect::right).max().orElse(0));
    }
}
