package spritestage.pixels;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;

/** An immutable image of straight-alpha ARGB. A pixel with no alpha is always zero, so equal pictures are equal. */
public final class Pixels {
    public static final Pixels EMPTY = new Pixels(0, 0, new int[0]);

    private final int width;
    private final int height;
    private final int[] argb;

    private Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** Wraps an array of rows without copying it, which the caller must not touch again. */
    public static Pixels adopt(int width, int height, int[] argb) {
        if (argb.length != (long) width * height) {
            throw new IllegalArgumentException(argb.length + " pixels are not " + Text.size(width, height));
        }
        for (int i = 0; i < argb.length; i++) {
            argb[i] = clean(argb[i]);
        }
        return new Pixels(width, height, argb);
    }

    /** As {@link #adopt}, for a decoder that has passed each colour through {@link #clean} already. */
    static Pixels adoptClean(int width, int height, int[] argb) {
        return new Pixels(width, height, argb);
    }

    /** Zero for a colour with no alpha. It has no branch, so that the compiler can vectorise it. */
    static int clean(int colour) {
        return colour & (-(colour >>> 24) >> 31);
    }

    /** An image whose colour at each x and y is the function's. */
    public static Pixels paint(int width, int height, IntBinaryOperator colourAt) {
        int[] argb = new int[Math.multiplyExact(width, height)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[y * width + x] = colourAt.applyAsInt(x, y);
            }
        }
        return adopt(width, height, argb);
    }

    /** Images of one size in rows of so many, with no gaps. */
    public static Pixels grid(List<Pixels> cells, int columns) {
        Pixels first = cells.get(0);
        int width = columns * first.width;
        int height = (cells.size() + columns - 1) / columns * first.height;
        int[] argb = new int[width * height];
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).copyInto(argb, width, height, i % columns * first.width, i / columns * first.height);
        }
        return new Pixels(width, height, argb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    /** The colour at a place, which is transparent outside the image. */
    public int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : argb[y * width + x];
    }

    /** A read-only view of the rows, from the top. */
    public IntBuffer buffer() {
        return IntBuffer.wrap(argb).asReadOnlyBuffer();
    }

    /** Puts a row into an array as the bytes R, G, B, A of each pixel, from an offset. */
    public void copyRow(int y, byte[] rgba, int offset) {
        int[] row = Arrays.copyOfRange(argb, y * width, (y + 1) * width);
        for (int x = 0; x < row.length; x++) {
            row[x] = Argb.withRedAndBlueSwapped(row[x]);
        }
        ByteBuffer.wrap(rgba, offset, Integer.BYTES * width)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .put(row);
    }

    /** A part of the image. Whatever of the area lies outside it is transparent. */
    public Pixels crop(Rect area) {
        if (area.equals(bounds())) {
            return this;
        }
        int[] cropped = new int[Math.multiplyExact(area.width(), area.height())];
        copyInto(cropped, area.width(), area.height(), -area.x(), -area.y());
        return new Pixels(area.width(), area.height(), cropped);
    }

    /** Copies this image into the rows of a larger one, with its corner at x and y, and clipped to fit. */
    public void copyInto(int[] target, int targetWidth, int targetHeight, int x, int y) {
        Rect shared = bounds().moved(x, y).intersection(new Rect(0, 0, targetWidth, targetHeight));
        for (int row = shared.y(); row < shared.bottom(); row++) {
            System.arraycopy(
                    argb, (row - y) * width + shared.x() - x, target, row * targetWidth + shared.x(), shared.width());
        }
    }

    /** The smallest rectangle around the visible pixels of an area. */
    public Rect visibleBounds(Rect within) {
        Rect area = within.intersection(bounds());
        int left = area.right();
        int right = area.x();
        int top = -1;
        int bottom = -1;
        for (int y = area.y(); y < area.bottom(); y++) {
            int row = y * width;
            int first = area.x();
            while (first < area.right() && argb[row + first] == 0) {
                first++;
            }
            if (first == area.right()) {
                continue;
            }
            int end = area.right();
            while (end > right && argb[row + end - 1] == 0) {
                end--;
            }
            left = Math.min(left, first);
            right = end;
            top = top < 0 ? y : top;
            bottom = y + 1;
        }
        return top < 0 ? Rect.EMPTY : new Rect(left, top, right - left, bottom - top);
    }

    public boolean isOpaque() {
        return Arrays.stream(argb).allMatch(colour -> colour >>> 24 == 0xff);
    }

    public Pixels mirrored() {
        return paint(width, height, (x, y) -> at(width - 1 - x, y));
    }

    /** With its rows as its columns. */
    public Pixels transposed() {
        return paint(height, width, (x, y) -> argb[x * width + y]);
    }

    public Pixels turnedClockwise() {
        return paint(/* width= */ height, /* height= */ width, (x, y) -> at(y, height - 1 - x));
    }

    public Pixels turnedCounterClockwise() {
        return paint(/* width= */ height, /* height= */ width, (x, y) -> at(width - 1 - y, x));
    }

    /** With its edge pixels repeated outwards. */
    public Pixels extruded(int by) {
        return by == 0
                ? this
                : paint(
                        width + 2 * by,
                        height + 2 * by,
                        (x, y) -> at(
                                Math.max(0, Math.min(width - 1, x - by)), Math.max(0, Math.min(height - 1, y - by))));
    }

    public Pixels enlarged(int factor) {
        return factor == 1 ? this : paint(width * factor, height * factor, (x, y) -> at(x / factor, y / factor));
    }

    /** The largest factor by which some smaller image was enlarged to make this one. Zero for an empty image. */
    public int enlargement() {
        int factor = greatestDivisor(width, height);
        for (int y = 0; y < height && factor > 1; y++) {
            for (int x = 0; x < width && factor > 1; x++) {
                if (at(x, y) != at(x - 1, y)) {
                    factor = greatestDivisor(factor, x);
                }
                if (at(x, y) != at(x, y - 1)) {
                    factor = greatestDivisor(factor, y);
                }
            }
        }
        return factor;
    }

    /** The top left pixel of each square of this side. */
    public Pixels reduced(int factor) {
        return paint(width / factor, height / factor, (x, y) -> at(x * factor, y * factor));
    }

    public static int greatestDivisor(int a, int b) {
        return b == 0 ? a : greatestDivisor(b, a % b);
    }

    /** Each new pixel is the mean of those that it covers, weighted by alpha so that edges keep their colour. */
    public Pixels shrunk(int newWidth, int newHeight) {
        return paint(newWidth, newHeight, (x, y) -> {
            int left = (int) ((long) x * width / newWidth);
            int top = (int) ((long) y * height / newHeight);
            int right = (int) ((x + 1L) * width / newWidth);
            int bottom = (int) ((y + 1L) * height / newHeight);
            return mean(new Rect(left, top, Math.max(1, right - left), Math.max(1, bottom - top)));
        });
    }

    /** Shrunk, if need be, until neither side is longer than this. */
    public Pixels within(int side) {
        long longest = Math.max(width, height);
        return longest <= side
                ? this
                : shrunk((int) Math.max(1, width * (long) side / longest), (int)
                        Math.max(1, height * (long) side / longest));
    }

    public Pixels mapped(IntUnaryOperator colourOf) {
        return paint(width, height, (x, y) -> colourOf.applyAsInt(argb[y * width + x]));
    }

    /** Makes one colour transparent. */
    public Pixels keyed(int background) {
        return mapped(colour -> colour == background ? 0 : colour);
    }

    private int mean(Rect area) {
        long alpha = 0;
        long red = 0;
        long green = 0;
        long blue = 0;
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int colour = at(x, y);
                long weight = Argb.alpha(colour);
                alpha += weight;
                red += weight * Argb.red(colour);
                green += weight * Argb.green(colour);
                blue += weight * Argb.blue(colour);
            }
        }
        return alpha == 0
                ? 0
                : Argb.of(
                        (int) (alpha / area.area()), (int) (red / alpha), (int) (green / alpha), (int) (blue / alpha));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pixels that
                && width == that.width
                && height == that.height
                && Arrays.equals(argb, that.argb);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(argb);
    }

    @Override
    public String toString() {
        return "Pixels[" + Text.size(width, height) + "]";
    }
}
