package spritestage.pixelate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Makes a painted backdrop transparent: what the border reaches of it, its fringe, and the holes that show it. */
final class BackdropRemoval {
    /** The share of a hole's rim that has the colours of the subject's outline. */
    private static final double OUTLINED = 0.8;

    private static final int OUTLINE_TOLERANCE = 40;
    private static final int MOST_OUTLINE_COLOURS = 64;

    private final int width;
    private final int height;
    private final int[] argb;
    private final BackdropTones tones;
    private final int tolerance;
    private final double fringe;
    private final boolean[] seen;
    private final int[] queue;

    private BackdropRemoval(Pixels art, BackdropTones tones, int tolerance, double fringe) {
        this.width = art.width();
        this.height = art.height();
        this.argb = new int[width * height];
        this.tones = tones;
        this.tolerance = tolerance;
        this.fringe = fringe;
        this.seen = new boolean[argb.length];
        this.queue = new int[argb.length];
        art.buffer().get(argb);
    }

    /** A pixel is fringe if it is backdrop with no more than the {@code fringe} share of a neighbour mixed in. */
    static Pixels strip(Pixels art, BackdropTones tones, int tolerance, double fringe) {
        return tones.isPainted() ? new BackdropRemoval(art, tones, tolerance, fringe).stripped() : art;
    }

    private Pixels stripped() {
        boolean[] backdrop = new boolean[argb.length];
        for (int i = 0; i < argb.length; i++) {
            backdrop[i] = tones.distance(argb[i]) <= tolerance || (fringe > 0 && isFringe(i));
        }
        List<int[]> enclosed = new ArrayList<>();
        for (int i = 0; i < argb.length; i++) {
            if (backdrop[i] && !seen[i]) {
                int[] region = flood(i, backdrop);
                if (Arrays.stream(region).anyMatch(this::isOnBorder)) {
                    clear(region);
                } else {
                    enclosed.add(region);
                }
            }
        }
        int[] outline = outlineColours();
        Rect subject = Pixels.adopt(width, height, argb.clone()).visibleBounds(new Rect(0, 0, width, height));
        enclosed.stream()
                .filter(region -> isHole(region, outline, subject))
                .toList()
                .forEach(this::clear);
        return Pixels.adopt(width, height, argb);
    }

    private boolean isFringe(int i) {
        int colour = argb[i];
        int distance = tones.distance(colour);
        if (distance > fringe * 0xff) {
            return false;
        }
        int behind = tones.nearest(colour);
        for (int y = Math.max(0, i / width - 1); y <= Math.min(height - 1, i / width + 1); y++) {
            for (int x = Math.max(0, i % width - 1); x <= Math.min(width - 1, i % width + 1); x++) {
                int beside = argb[y * width + x];
                if (distance <= fringe * Colours.difference(beside, behind)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[] flood(int start, boolean[] backdrop) {
        Progress.stopIfCancelled();
        int count = 0;
        queue[count++] = start;
        seen[start] = true;
        for (int next = 0; next < count; next++) {
            for (int side = 0; side < 4; side++) {
                int beside = neighbour(queue[next], side);
                if (backdrop[beside] && !seen[beside]) {
                    seen[beside] = true;
                    queue[count++] = beside;
                }
            }
        }
        return Arrays.copyOf(queue, count);
    }

    /**
     * Whether an enclosed patch of the backdrop's colour is a gap in the subject. White, grey and black are also the colours
     * of eyes, teeth and highlights, so such a patch must be outlined as the subject is, and not be where eyes are.
     */
    private boolean isHole(int[] region, int[] outline, Rect subject) {
        if (tones.isKeyColour()) {
            return Arrays.stream(region).anyMatch(i -> tones.distance(argb[i]) <= 2 * tolerance);
        }
        if (2
                        * Arrays.stream(region)
                                .filter(i -> tones.distance(argb[i]) <= tolerance)
                                .count()
                < region.length) {
            return false;
        }
        if (showsSquares(region)) {
            return true;
        }
        // Regions are flooded in reading order, so the first pixel is the highest.
        if (region[0] / width < subject.y() + 0.45 * subject.height() && region.length < 0.03 * subject.area()) {
            return false;
        }
        int[] rim = Arrays.stream(region)
                .flatMap(i -> IntStream.range(0, 4).map(side -> neighbour(i, side)))
                .filter(i -> !seen[i])
                .toArray();
        return Arrays.stream(rim).filter(i -> isAmong(argb[i], outline)).count() >= OUTLINED * rim.length;
    }

    private boolean showsSquares(int[] region) {
        return Colours.difference(tones.light(), tones.dark()) > 2 * tolerance
                && IntStream.of(tones.light(), tones.dark())
                        .allMatch(tone -> Arrays.stream(region)
                                        .filter(i -> Colours.difference(argb[i], tone) <= tolerance / 2)
                                        .count()
                                > 2 + region.length / 5);
    }

    /** An even sample of the colours along the subject's outer edge. */
    private int[] outlineColours() {
        int[] edge = IntStream.range(0, argb.length)
                .filter(i -> argb[i] != 0
                        && (argb[neighbour(i, 0)] == 0
                                || argb[neighbour(i, 1)] == 0
                                || argb[neighbour(i, 2)] == 0
                                || argb[neighbour(i, 3)] == 0))
                .toArray();
        int step = edge.length / MOST_OUTLINE_COLOURS + 1;
        return IntStream.iterate(0, i -> i < edge.length, i -> i + step)
                .map(i -> argb[edge[i]])
                .toArray();
    }

    private static boolean isAmong(int colour, int[] colours) {
        return Arrays.stream(colours).anyMatch(other -> Colours.difference(colour, other) <= OUTLINE_TOLERANCE);
    }

    /** The pixel on one of the four sides, or the pixel itself where the picture ends. */
    private int neighbour(int i, int side) {
        return switch (side) {
            case 0 -> i % width == 0 ? i : i - 1;
            case 1 -> i % width == width - 1 ? i : i + 1;
            case 2 -> i < width ? i : i - width;
            default -> i + width >= argb.length ? i : i + width;
        };
    }

    private boolean isOnBorder(int i) {
        return i < width || i + width >= argb.length || i % width == 0 || i % width == width - 1;
    }

    private void clear(int[] region) {
        for (int i : region) {
            argb[i] = 0;
        }
    }
}
