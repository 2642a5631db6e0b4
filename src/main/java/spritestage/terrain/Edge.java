package spritestage.terrain;

/** How one terrain ends over another. The seed gives the same shape other bumps. */
public record Edge(Shape shape, Rim rim, int seed) {
    public static final Edge DEFAULT = new Edge(Shape.ROUGH, Rim.RAISED, 1);

    /** The line along which it ends. */
    public enum Shape {
        /** Uneven, and following the texture's own stones or clumps. */
        ROUGH,
        /** Spiky, as grass is. */
        TUFTED,
        SMOOTH,
        SQUARE
    }

    /** What is drawn along that line. */
    public enum Rim {
        /** An outline, and a shadow on the ground below it. */
        RAISED,
        /** A bank around it, whose shadow falls on it, as for water or a worn path. */
        SUNKEN,
        NONE
    }
}
