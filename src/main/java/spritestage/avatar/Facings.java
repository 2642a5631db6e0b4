package spritestage.avatar;

import static spritestage.sheet.Direction.DOWN;
import static spritestage.sheet.Direction.LEFT;
import static spritestage.sheet.Direction.RIGHT;
import static spritestage.sheet.Direction.UP;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;

/** Tells which way each row of a sheet faces, from one picture of each. */
public final class Facings {
    static final List<Direction> RPG_MAKER_2000 = List.of(UP, RIGHT, DOWN, LEFT);
    public static final List<Direction> LPC = List.of(UP, LEFT, DOWN, RIGHT);
    /** How much better two side views match with one of them mirrored than without. */
    private static final double CLEARLY_MIRRORED = 0.2;
    /** Shading and what is carried differ between the two sides, but their outlines are nearly the same. */
    private static final double LEAST_OVERLAP = 0.8;
    /** The share of one view that may be in colours which another lacks. */
    private static final double MOST_NEW_COLOUR = 0.3;
    /** Sheets put the front before the back more often than not. */
    private static final double FOR_FRONT_FIRST = 1.15;
    /** The likeness of a front or back view to its own mirror image. */
    private static final double SYMMETRIC = 0.7;

    /** Each way to split four rows into a front and a back, and then two sides. */
    private static final List<List<Integer>> PAIRINGS = List.of(
            List.of(0, 3, 1, 2),
            List.of(0, 2, 1, 3),
            List.of(0, 1, 2, 3),
            List.of(2, 3, 0, 1),
            List.of(1, 3, 0, 2),
            List.of(1, 2, 0, 3));

    private final List<SpriteLook> looks;

    private Facings(List<Art> pictures) {
        looks = pictures.stream().map(SpriteLook::of).toList();
    }

    /**
     * The row that faces each way, where the pictures show one character from several sides: four rows in any order,
     * eight that go round, or a front, a side and a back. Otherwise nothing.
     *
     * @param usual the orders that sheets of this shape come in, which win wherever their side views fit
     */
    static Map<Direction, Integer> of(List<Art> pictures, List<List<Direction>> usual) {
        Facings facings = new Facings(pictures.stream().limit(8).toList());
        return facings.ofEight()
                .or(() -> facings.ofFour(usual))
                .or(facings::ofThree)
                .orElse(Map.of());
    }

    /** RPG Maker 2000 has another order than its successors. The rows that mirror each other tell which, or else its size of cell. */
    public static List<Direction> ofRpgMaker(List<Art> pictures) {
        boolean drawn = pictures.size() == 4 && pictures.stream().noneMatch(Art::isBlank);
        return (drawn
                        ? new Facings(pictures).usualOrder(List.of(Geometry.ROWS, RPG_MAKER_2000))
                        : Optional.<List<Direction>>empty())
                .orElse(
                        pictures.get(0).bounds().equals(new Rect(0, 0, 24, 32)) && pictures.size() == 4
                                ? RPG_MAKER_2000
                                : Geometry.ROWS);
    }

    static Map<Direction, Integer> inOrder(List<Direction> order) {
        Map<Direction, Integer> rows = new EnumMap<>(Direction.class);
        order.forEach(direction -> rows.put(direction, rows.size()));
        return rows;
    }

    private Optional<Map<Direction, Integer>> ofEight() {
        return isOneCharacter(8) && IntStream.of(1, 2, 3).allMatch(i -> mirroring(i, 8 - i) >= CLEARLY_MIRRORED)
                ? Optional.of(byFace(0, 4, 2, 6))
                : Optional.empty();
    }

    private Optional<Map<Direction, Integer>> ofFour(List<List<Direction>> usual) {
        if (!isOneCharacter(4)) {
            return Optional.empty();
        }
        // A front and a back mirror each other too when the character holds something, so the usual orders go first.
        return usualOrder(usual)
                .map(Facings::inOrder)
                .or(() -> PAIRINGS.stream()
                        .filter(rows -> mirroring(rows.get(2), rows.get(3)) >= CLEARLY_MIRRORED)
                        .max(Comparator.comparingDouble(rows -> mirroring(rows.get(2), rows.get(3))
                                + looks.get(rows.get(2))
                                        .likeness(looks.get(rows.get(3)).mirrored())))
                        .map(rows -> byFace(rows.get(0), rows.get(1), rows.get(2), rows.get(3))));
    }

    private Optional<List<Direction>> usualOrder(List<List<Direction>> usual) {
        ToDoubleFunction<List<Direction>> sides = order -> mirroring(order.indexOf(LEFT), order.indexOf(RIGHT));
        return usual.stream()
                .max(Comparator.comparingDouble(sides))
                .filter(order -> sides.applyAsDouble(order) >= CLEARLY_MIRRORED);
    }

    private Optional<Map<Direction, Integer>> ofThree() {
        if (!isOneCharacter(3)) {
            return Optional.empty();
        }
        int[] rows = IntStream.range(0, 3)
                .boxed()
                .sorted(Comparator.comparingDouble(this::symmetry))
                .mapToInt(i -> i)
                .toArray();
        int side = rows[0];
        int first = Math.min(rows[1], rows[2]);
        int second = Math.max(rows[1], rows[2]);
        double lesser = symmetry(rows[1]);
        boolean turns = lesser >= SYMMETRIC
                && lesser - symmetry(side) >= CLEARLY_MIRRORED
                && looks.get(first).likeness(looks.get(second)) < lesser - CLEARLY_MIRRORED / 2;
        return turns ? Optional.of(byFace(first, second, side, side)) : Optional.empty();
    }

    /** The front has colours that the back lacks, and a side view has them on the side that it faces. */
    private Map<Direction, Integer> byFace(int first, int second, int side, int otherSide) {
        boolean frontFirst = FOR_FRONT_FIRST * looks.get(first).faceAgainst(looks.get(second))
                >= looks.get(second).faceAgainst(looks.get(first));
        int front = frontFirst ? first : second;
        int back = frontFirst ? second : first;
        boolean right = looks.get(side).faceOffset(looks.get(front), looks.get(back)) > 0;
        Map<Direction, Integer> rows = new EnumMap<>(Map.of(DOWN, front, UP, back, right ? RIGHT : LEFT, side));
        if (otherSide != side) {
            rows.put(right ? LEFT : RIGHT, otherSide);
        }
        return rows;
    }

    private boolean isOneCharacter(int rows) {
        return looks.size() >= rows
                && IntStream.range(0, rows).allMatch(i -> looks.get(i).newColours(looks.get(0)) <= MOST_NEW_COLOUR);
    }

    private double mirroring(int one, int other) {
        SpriteLook look = looks.get(one);
        SpriteLook plain = looks.get(other);
        SpriteLook mirrored = plain.mirrored();
        double overlap = look.overlap(mirrored);
        return overlap < LEAST_OVERLAP
                ? 0
                : overlap - look.overlap(plain) + look.likeness(mirrored) - look.likeness(plain);
    }

    private double symmetry(int row) {
        return looks.get(row).likeness(looks.get(row).mirrored());
    }
}
