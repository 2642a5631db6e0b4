package spritestage.pixels;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of whole pixels, y down. */
public record Rect(int x, int y, int width, int height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public long area() {
        return (long) width * height;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    public boolean contains(Rect other) {
        return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
    }

    public boolean hasSizeOf(Rect other) {
        return width == other.width && height == other.height;
    }

    public Rect moved(int dx, int dy) {
        return new Rect(x + dx, y + dy, width, height);
    }

    /** Larger by this much on every side. */
    public Rect grown(int by) {
        return new Rect(x - by, y - by, width + 2 * by, height + 2 * by);
    }

    /** Cut into squares of this side, row by row, with smaller pieces at the far edges. */
    public List<Rect> tiles(int side) {
        List<Rect> tiles = new ArrayList<>();
        for (int top = y; top < bottom(); top += side) {
            for (int left = x; left < right(); left += side) {
                tiles.add(new Rect(left, top, side, side).intersection(this));
            }
        }
        return tiles;
    }

    public Rect intersection(Rect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        Rect shared =
                new Rect(left, top, Math.min(right(), other.right()) - left, Math.min(bottom(), other.bottom()) - top);
        return shared.isEmpty() ? EMPTY : shared;
    }

    /** The smallest rectangle around both. An empty one has no place, and adds nothing. */
    public Rect union(Rect other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Rect(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
}
