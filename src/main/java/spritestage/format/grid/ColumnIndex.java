package spritestage.format.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import spritestage.pixels.Rect;

/**
 * Finds the rectangles that share a column with another, in a time that does not depend on their widths. Two spans
 * overlap when one holds the other's first column, so each is filed in a segment tree both by its span and by its start.
 */
final class ColumnIndex {
    private final int leaves;
    private final Map<Integer, Deque<Integer>> bySpan = new HashMap<>();
    private final Map<Integer, Deque<Integer>> byStart = new HashMap<>();

    /** For rectangles that lie between column 0 and this width. */
    ColumnIndex(int width) {
        leaves = Integer.highestOneBit(Math.max(1, width)) * 2;
    }

    void add(int id, Rect area) {
        forSpan(
                area,
                node -> bySpan.computeIfAbsent(node, unused -> new ArrayDeque<>())
                        .push(id));
        forStart(
                area,
                node -> byStart.computeIfAbsent(node, unused -> new ArrayDeque<>())
                        .push(id));
    }

    /** Stacks of the ids that share a column with the area, the latest on top. An id may be in several. The caller pops those that it is done with. */
    List<Deque<Integer>> sharingColumnsWith(Rect area) {
        List<Deque<Integer>> stacks = new ArrayList<>();
        forStart(area, node -> Optional.ofNullable(bySpan.get(node)).ifPresent(stacks::add));
        forSpan(area, node -> Optional.ofNullable(byStart.get(node)).ifPresent(stacks::add));
        return stacks;
    }

    /** The nodes that hold the area's first column. */
    private void forStart(Rect area, IntConsumer action) {
        for (int node = leaves + area.x(); node > 0; node /= 2) {
            action.accept(node);
        }
    }

    /** The fewest nodes that make up the area's columns. */
    private void forSpan(Rect area, IntConsumer action) {
        for (int from = leaves + area.x(), to = leaves + area.right(); from < to; from = (from + 1) / 2, to /= 2) {
            if (from % 2 == 1) {
                action.accept(from);
            }
            if (to % 2 == 1) {
                action.accept(to - 1);
            }
        }
    }
}
