package spritestage.terrain;

import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/**
 * Where the upper terrain lies in each tile of a set. Within {@link #margin} of a side, the answer depends only on that
 * side and its corners, which the neighbour shares. So tiles join by construction, and each knows what lies just beyond it.
 */
final class EdgeMask {
    /** How many pixels beyond a tile its mask is known, which is also the widest that a rim may be. */
    final int margin;

    private final SetKind kind;
    private final int cell;

    /** How far a blob's edge lies inside its tile, beyond the margin. */
    private final double inset;

    private final boolean square;

    /** How far the edge is pushed outwards at each pixel. It repeats with the tile. */
    private final double[] bumps;

    EdgeMask(SetKind kind, Pixels upper, Edge edge) {
        this.kind = kind;
        cell = upper.width();
        margin = cell < 16 ? 1 : Math.max(2, cell / 16);
        inset = Math.max(0.6, cell / 9.0);
        square = edge.shape() == Edge.Shape.SQUARE;
        // The edge must stay clear of the margin, and of the middle of a blob.
        double most = (kind == SetKind.BLOB ? inset : Math.min(1.3 * inset, cell / 2.0 - margin)) - 0.01;
        double[] relief = relief(upper);
        bumps = new double[cell * cell];
        for (int i = 0; i < bumps.length; i++) {
            double x = (i % cell + 0.5) / cell;
            double y = (Math.floorDiv(i, cell) + 0.5) / cell;
            double bump = switch (edge.shape()) {
                case ROUGH -> 0.55 * waves(x, y, 3, edge.seed()) + 0.4 * waves(x, y, 7, edge.seed()) + 0.45 * relief[i];
                case TUFTED ->
                    0.4 * waves(x, y, 3, edge.seed()) + 0.85 * waves(x, y, Math.max(4, cell * 2 / 5), edge.seed());
                case SMOOTH -> 0.45 * waves(x, y, 2, edge.seed());
                case SQUARE -> 0;
            };
            bumps[i] = most * Math.max(-1, Math.min(1, bump));
        }
    }

    /** The tile with its margin on every side, opaque where the upper terrain lies. */
    Pixels of(int mask) {
        boolean[][] reached = new boolean[3][3];
        Arrays.stream(Neighbour.values()).forEach(at -> reached[at.dx() + 1][at.dy() + 1] = at.isIn(mask));
        int side = cell + 2 * margin;
        return Pixels.paint(side, side, (column, row) -> {
            int x = column - margin;
            int y = row - margin;
            double depth = kind == SetKind.BLOB ? blobDepth(reached, x, y) : cornerDepth(reached, x, y);
            return depth + bumps[Math.floorMod(y, cell) * cell + Math.floorMod(x, cell)] > 0 ? -1 : 0;
        });
    }

    /** How far inside the upper terrain a pixel is. Each quarter is filled, an edge, or an inner or outer corner. */
    private double blobDepth(boolean[][] reached, int x, int y) {
        int column = 2 * x < cell ? 0 : 2;
        int row = 2 * y < cell ? 0 : 2;
        double u = fromSide(x, column);
        double v = fromSide(y, row);
        if (reached[column][1] && reached[1][row]) {
            return reached[column][row] ? cell : length(u, v) - inset;
        }
        if (reached[column][1] || reached[1][row]) {
            return (reached[column][1] ? v : u) - inset;
        }
        double half = cell / 2.0 - margin;
        return Math.max(-inset, half - inset - length(Math.max(0, half - u), Math.max(0, half - v)));
    }

    private double cornerDepth(boolean[][] reached, int x, int y) {
        double half = cell / 2.0 - margin;
        int count = 0;
        double toReached = Double.POSITIVE_INFINITY;
        double toBare = Double.POSITIVE_INFINITY;
        for (int column = 0; column <= 2; column += 2) {
            for (int row = 0; row <= 2; row += 2) {
                boolean own = reached[column][row];
                // Two corners of one terrain are joined along their side.
                double u = own == reached[2 - column][row] && own != reached[column][2 - row] ? 0 : fromSide(x, column);
                double v = own == reached[column][2 - row] && own != reached[2 - column][row] ? 0 : fromSide(y, row);
                count += own ? 1 : 0;
                toReached = own ? Math.min(toReached, length(u, v)) : toReached;
                toBare = own ? toBare : Math.min(toBare, length(u, v));
            }
        }
        return count > 2 ? toBare - half : half - toReached;
    }

    /** The distance of a pixel from the first or the last side, less the margin. */
    private double fromSide(int place, int side) {
        return Math.max(0, Math.min(cell - 2 * margin, (side == 0 ? place + 0.5 : cell - place - 0.5) - margin));
    }

    private double length(double u, double v) {
        return square ? Math.max(u, v) : Math.sqrt(u * u + v * v);
    }

    /** Smooth noise from -1 to 1 over the unit square, with so many swells across it. */
    private static double waves(double x, double y, int swells, int seed) {
        double sum = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) (x * swells) + corner % 2;
            int row = (int) (y * swells) + corner / 2;
            double height = new SplittableRandom(Objects.hash(seed, swells, column % swells, 1000 * (row % swells)))
                    .nextDouble(-1, 1);
            sum += height * eased(1 - Math.abs(x * swells - column)) * eased(1 - Math.abs(y * swells - row));
        }
        return sum;
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }

    /** From about -1 in the texture's cracks to 1 on its light parts. */
    private static double[] relief(Pixels tile) {
        int cell = tile.width();
        double[] light = new double[cell * cell];
        for (int i = 0; i < light.length; i++) {
            for (int near = 0; near < 9; near++) {
                light[i] += Argb.distance(
                                0xff000000,
                                tile.at(
                                        Math.floorMod(i % cell + near % 3 - 1, cell),
                                        Math.floorMod(i / cell + near / 3 - 1, cell)))
                        / 9.0;
            }
        }
        double mean = Arrays.stream(light).average().orElseThrow();
        double spread = Arrays.stream(light)
                .map(value -> Math.abs(value - mean))
                .average()
                .orElseThrow();
        return Arrays.stream(light)
                .map(value -> (value - mean) / (2 * spread + 12))
                .toArray();
    }
}
