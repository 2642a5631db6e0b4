package spritestage.terrain;

import java.util.Arrays;
import java.util.function.Predicate;

/** The sides and corners of a tile, clockwise from the top, as Tiled counts them. A set of them is a mask of bits. */
public enum Neighbour {
    TOP(0, -1, 1),
    TOP_RIGHT(1, -1, 2),
    RIGHT(1, 0, 4),
    BOTTOM_RIGHT(1, 1, 8),
    BOTTOM(0, 1, 16),
    BOTTOM_LEFT(-1, 1, 32),
    LEFT(-1, 0, 64),
    TOP_LEFT(-1, -1, 128);

    private final int dx;
    private final int dy;
    private final int bit;

    Neighbour(int dx, int dy, int bit) {
        this.dx = dx;
        this.dy = dy;
        this.bit = bit;
    }

    public static int mask(Predicate<Neighbour> included) {
        return Arrays.stream(values())
                .filter(included)
                .mapToInt(neighbour -> neighbour.bit)
                .sum();
    }

    static Neighbour at(int dx, int dy) {
        return Arrays.stream(values())
                .filter(neighbour -> neighbour.dx == dx && neighbour.dy == dy)
                .findFirst()
                .orElseThrow();
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public boolean isCorner() {
        return dx != 0 && dy != 0;
    }

    public boolean isIn(int mask) {
        return (mask & bit) != 0;
    }
}
