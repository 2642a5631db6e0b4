package spritestage.scene.scenery;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.sheet.Point;

/** The plan of the diorama's ground, in squares of a metre. Places are east and south of its middle. */
public final class Island {
    /** Nothing on it is further from the middle. */
    public static final double RADIUS = 9;

    /** A digit is a lawn that many half metres up. Letters are masonry: a for half a metre, b for one. */
    private static final List<String> PLAN = List.of(
            "   112222000  ",
            " 1111222cddb0 ",
            "1111111a0000x0",
            "0111100000000x",
            "00110000000000",
            "00000000000000",
            "00000000000000",
            "000000000~~~00",
            " 0x00000~~~~0 ",
            "  00000000000 ");

    static final int COLUMNS = PLAN.get(0).length();
    static final int ROWS = PLAN.size();

    private Island() {}

    /** What a square is made of. */
    enum Ground {
        AIR,
        LAWN,
        MASONRY,
        CRATE,
        WATER
    }

    /** Infinite past the edge. */
    public static double heightAt(Point place) {
        int column = (int) Math.floor(place.x() + COLUMNS / 2.0);
        int row = (int) Math.floor(place.y() + ROWS / 2.0);
        return ground(column, row) == Ground.AIR ? Double.POSITIVE_INFINITY : height(column, row);
    }

    static Ground ground(int column, int row) {
        char square = square(column, row);
        return switch (square) {
            case ' ' -> Ground.AIR;
            case 'x' -> Ground.CRATE;
            case '~' -> Ground.WATER;
            default -> Character.isDigit(square) ? Ground.LAWN : Ground.MASONRY;
        };
    }

    static double height(int column, int row) {
        return switch (ground(column, row)) {
            case AIR -> Double.NEGATIVE_INFINITY;
            case LAWN -> (square(column, row) - '0') / 2.0;
            case MASONRY -> (square(column, row) - 'a' + 1) / 2.0;
            case CRATE -> 1;
            case WATER -> -0.25;
        };
    }

    /** How far a texel of the plan is outside the path, which runs across the island with a branch to the steps. */
    static double offPath(int x, int y) {
        double east = (double) x / Scenery.TEXELS_PER_METRE - COLUMNS / 2.0;
        double south = (double) y / Scenery.TEXELS_PER_METRE - ROWS / 2.0;
        double across = Math.abs(south - 0.3 + 0.22 * east - 0.35 * Math.sin(east * 0.8)) - 0.7;
        double branch = south < 0 && south > -2.2 ? Math.abs(east - 0.1 + 0.2 * south) - 0.5 : Double.MAX_VALUE;
        double square = Math.hypot(east - 0.3, south - 0.1) - 1.5;
        return Math.min(square, Math.min(across, branch)) * Scenery.TEXELS_PER_METRE;
    }

    /** The whole island from above, darker at the foot of anything that stands higher. */
    static Pixels plan() {
        int side = Scenery.TEXELS_PER_METRE;
        return Pixels.paint(COLUMNS * side, ROWS * side, (x, y) -> {
            double height = height(x / side, y / side);
            int colour = switch (ground(x / side, y / side)) {
                case AIR -> 0;
                case LAWN -> height > 0 ? Scenery.grass(x, y) : Scenery.lawn(x, y, offPath(x, y));
                case MASONRY -> Scenery.masonry(x, y);
                case CRATE -> Scenery.crate(x % side, y % side);
                case WATER -> Scenery.water(x, y);
            };
            IntPredicate overlooked = reach -> IntStream.range(0, 9)
                    .anyMatch(i -> height(
                                    Math.floorDiv(x + (i % 3 - 1) * reach, side),
                                    Math.floorDiv(y + (i / 3 - 1) * reach, side))
                            > height);
            return Argb.scaled(colour, overlooked.test(1) ? 0.76 : overlooked.test(3) ? 0.89 : 1);
        });
    }

    private static char square(int column, int row) {
        return row < 0 || row >= ROWS || column < 0 || column >= COLUMNS
                ? ' '
                : PLAN.get(row).charAt(column);
    }
}
