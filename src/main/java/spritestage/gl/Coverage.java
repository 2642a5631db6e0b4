package spritestage.gl;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Rect;
import spritestage.scene.PlaneScene;
import spritestage.scene.Stamp;
import spritestage.sheet.Box;

/**
 * Which pixels the cutouts in front have already filled, a bit for each. Most of a crowd is hidden, and finding that out
 * here, 64 pixels at a time, costs far less than having the driver test each one.
 */
final class Coverage {
    /** The masks of a clip with very many frames would cost more to make than they save. */
    private static final long BUDGET_PIXELS = 1 << 20;

    private final int height;
    /** Each row has a spare word at either end, which counts as filled. */
    private final int wordsPerRow;

    private final long[] filled;
    private final IdentityHashMap<Stamp, Mask> masks = new IdentityHashMap<>();
    private long maskPixels;

    /** A stamp's solid pixels at one scale, in strips that are 64 wide. */
    private record Mask(int scale, List<long[]> strips) {}

    Coverage(int width, int height) {
        this.height = height;
        this.wordsPerRow = (width + 63) / 64 + 2;
        this.filled = new long[wordsPerRow * height];
        for (int row = 0; row < filled.length; row += wordsPerRow) {
            filled[row] = -1;
            filled[row + wordsPerRow - 1] = -1;
            filled[row + wordsPerRow - 2] = width % 64 == 0 ? 0 : -1L << width % 64;
        }
    }

    /** Adds a sprite behind those so far, and returns the part of it that shows, in its own texels. */
    Box add(PlaneScene.Sprite sprite, Rect area) {
        Mask mask = maskOf(sprite, area);
        if (mask == null) {
            return Box.of(sprite.stamp().image().bounds().grown(1));
        }
        Rect shown = Rect.EMPTY;
        for (int strip = 0; strip < mask.strips.size(); strip++) {
            shown = shown.union(fill(mask.strips.get(strip), area.x() + 64 * strip, area.y())
                    .moved(64 * strip, 0));
        }
        double scale = mask.scale;
        return new Box(shown.x() / scale, shown.y() / scale, shown.width() / scale, shown.height() / scale);
    }

    private Rect fill(long[] rows, int x, int y) {
        int word = (x >> 6) + 1;
        if (word < 0 || word >= wordsPerRow - 1) {
            return Rect.EMPTY;
        }
        int shift = x & 63;
        long columns = 0;
        int first = -1;
        int last = -1;
        int end = Math.min(rows.length, height - y);
        for (int row = Math.max(0, -y), at = (y + row) * wordsPerRow + word; row < end; row++, at += wordsPerRow) {
            // Shifting in two steps gives zero where a shift by 64 would give the value back.
            long fresh = rows[row] & ~(filled[at] >>> shift | filled[at + 1] << 1 << (63 - shift));
            if (fresh != 0) {
                filled[at] |= fresh << shift;
                filled[at + 1] |= fresh >>> 1 >>> (63 - shift);
                columns |= fresh;
                first = first < 0 ? row : first;
                last = row;
            }
        }
        int left = Long.numberOfTrailingZeros(columns);
        return columns == 0
                ? Rect.EMPTY
                : new Rect(left, first, 64 - Long.numberOfLeadingZeros(columns) - left, last - first + 1);
    }

    /** Null where it is not known exactly which pixels the sprite fills. */
    private @Nullable Mask maskOf(PlaneScene.Sprite sprite, Rect area) {
        Stamp stamp = sprite.stamp();
        int scale = (int) sprite.scale();
        if (scale != sprite.scale() || stamp.set().smooth() || sprite.look().opacity() < 1) {
            return null;
        }
        Mask mask = masks.get(stamp);
        if (mask == null && maskPixels + area.area() <= BUDGET_PIXELS) {
            maskPixels += area.area();
            long[][] strips = new long[(area.width() + 63) / 64][area.height()];
            for (int y = 0; y < area.height(); y++) {
                for (int x = 0; x < area.width(); x++) {
                    int texel = stamp.image()
                            .at(
                                    (stamp.flipX() ? area.width() - 1 - x : x) / scale,
                                    (stamp.flipY() ? area.height() - 1 - y : y) / scale);
                    strips[x >> 6][y] |= (long) (texel >>> 31) << x;
                }
            }
            mask = new Mask(scale, List.of(strips));
            masks.put(stamp, mask);
        }
        return mask != null && mask.scale == scale ? mask : null;
    }
}
