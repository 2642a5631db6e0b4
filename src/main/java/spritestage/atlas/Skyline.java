package spritestage.atlas;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Fills a page from the top. It keeps only the outline of what is placed, and gives the highest gap in that outline the
 * piece that fits it best, so its time grows with the pieces times their different sizes.
 */
final class Skyline {
    private final int height;
    private final boolean rotation;
    private final List<Segment> segments = new ArrayList<>();
    private final List<Deque<Piece>> sizes;
    private final List<Piece.Placed> placed = new ArrayList<>();

    /** A horizontal segment of the outline. */
    private record Segment(int x, int y, int width) {}

    private Skyline(List<Deque<Piece>> sizes, int width, int height, boolean rotation) {
        this.height = height;
        this.rotation = rotation;
        this.sizes = sizes;
        segments.add(new Segment(0, 0, width));
    }

    /** A queue for each size, in the order first met. */
    static List<Deque<Piece>> bySize(List<Piece> pieces) {
        Map<Piece, Deque<Piece>> bySize = new LinkedHashMap<>();
        pieces.forEach(
                piece -> bySize.computeIfAbsent(new Piece(0, piece.width(), piece.height()), size -> new ArrayDeque<>())
                        .add(piece));
        return new ArrayList<>(bySize.values());
    }

    /** Places as many as fit. Of pieces that fit equally well, the earlier goes first. */
    static List<Piece.Placed> fill(List<Piece> pieces, int width, int height, boolean rotation) {
        return fillFrom(bySize(pieces), width, height, rotation);
    }

    /** As {@link #fill}, taking what it places out of the queues, and each emptied queue out of the list. */
    static List<Piece.Placed> fillFrom(List<Deque<Piece>> sizes, int width, int height, boolean rotation) {
        Skyline skyline = new Skyline(sizes, width, height, rotation);
        while (!skyline.sizes.isEmpty() && skyline.fillHighestGap()) {
            skyline.joinLevelSegments();
        }
        return skyline.placed;
    }

    private boolean fillHighestGap() {
        int at = 0;
        for (int i = 1; i < segments.size(); i++) {
            at = segments.get(i).y < segments.get(at).y ? i : at;
        }
        Segment gap = segments.get(at);
        int left = (at == 0 ? height : segments.get(at - 1).y) - gap.y;
        int right = (at == segments.size() - 1 ? height : segments.get(at + 1).y) - gap.y;
        int best = -1;
        int bestScore = -1;
        boolean turned = false;
        for (int i = 0; i < sizes.size(); i++) {
            Piece piece = sizes.get(i).element();
            int upright = score(piece.width(), piece.height(), gap, left, right);
            int onSide = rotation ? score(piece.height(), piece.width(), gap, left, right) : -1;
            if (Math.max(upright, onSide) > bestScore) {
                best = i;
                bestScore = Math.max(upright, onSide);
                turned = onSide > upright;
            }
        }
        if (best < 0) {
            segments.set(at, new Segment(gap.x, gap.y + Math.min(left, right), gap.width));
            return segments.size() > 1;
        }
        Piece piece = sizes.get(best).remove();
        if (sizes.get(best).isEmpty()) {
            sizes.remove(best);
        }
        place(piece, turned, at, left >= right);
        return true;
    }

    /** Below zero if it does not fit. Filling the gap's width counts most, then matching the height of a neighbouring segment. */
    private int score(int across, int down, Segment gap, int left, int right) {
        if (across > gap.width || down > height - gap.y) {
            return -1;
        }
        if (across == gap.width) {
            return 2 + (down == left ? 1 : 0) + (down == right ? 1 : 0);
        }
        return down == Math.max(left, right) ? 1 : 0;
    }

    private void place(Piece piece, boolean turned, int at, boolean againstLeft) {
        Segment gap = segments.remove(at);
        int across = turned ? piece.height() : piece.width();
        int rest = gap.width - across;
        Piece.Placed spot = new Piece.Placed(piece, againstLeft ? gap.x : gap.x + rest, gap.y, turned);
        placed.add(spot);
        segments.add(at, new Segment(spot.x(), spot.bottom(), across));
        if (rest > 0) {
            segments.add(againstLeft ? at + 1 : at, new Segment(againstLeft ? spot.right() : gap.x, gap.y, rest));
        }
    }

    private void joinLevelSegments() {
        for (int i = segments.size() - 1; i > 0; i--) {
            Segment before = segments.get(i - 1);
            if (before.y == segments.get(i).y) {
                segments.set(i - 1, new Segment(before.x, before.y, before.width + segments.remove(i).width));
            }
        }
    }
}
