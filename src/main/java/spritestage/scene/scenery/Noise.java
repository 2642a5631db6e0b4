package spritestage.scene.scenery;

import java.util.function.IntToDoubleFunction;

/** Random numbers that depend only on where they are asked for, so the scenery is the same everywhere. */
public final class Noise {
    private Noise() {}

    /** From 0 up to 1. */
    public static double at(int x, int y, int seed) {
        int hash = x * 0x27d4eb2d + y * 0x165667b1 + seed * 0x9e3779b9;
        hash = (hash ^ hash >>> 15) * 0x85ebca6b;
        hash = (hash ^ hash >>> 13) * 0xc2b2ae35;
        return ((hash >>> 8) ^ (hash & 0xffff)) / (double) (1 << 24);
    }

    /** Soft patches of about this size, which repeat after {@code period} of them. */
    static double patches(int x, int y, int size, int period, int seed) {
        int column = Math.floorDiv(x, size);
        int row = Math.floorDiv(y, size);
        double across = ease((x - column * size) / (double) size);
        double down = ease((y - row * size) / (double) size);
        IntToDoubleFunction line = r -> at(Math.floorMod(column, period), Math.floorMod(r, period), seed) * (1 - across)
                + at(Math.floorMod(column + 1, period), Math.floorMod(r, period), seed) * across;
        return line.applyAsDouble(row) * (1 - down) + line.applyAsDouble(row + 1) * down;
    }

    private static double ease(double share) {
        return share * share * (3 - 2 * share);
    }
}
