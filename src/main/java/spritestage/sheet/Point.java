package spritestage.sheet;

/** A place on a frame's untrimmed canvas, or a distance, in pixels with y down. */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point {
        // Adding zero turns -0.0, which a record would tell from 0.0, into 0.0.
        x += 0.0;
        y += 0.0;
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    /** Turned clockwise about the origin. */
    public Point turned(double degrees) {
        double sin = Math.sin(Math.toRadians(degrees));
        double cos = Math.cos(Math.toRadians(degrees));
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    /** Rounded to a multiple of the unit. */
    public Point snapped(double unit) {
        return new Point(Math.round(x / unit) * unit, Math.round(y / unit) * unit);
    }

    public Point mirrored() {
        return new Point(-x, y);
    }
}
