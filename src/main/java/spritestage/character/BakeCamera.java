package spritestage.character;

import java.util.Arrays;
import java.util.List;
import spritestage.setting.Allowed;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;

/**
 * How a character is seen, and what it is baked into.
 *
 * @param zoom the pixels in a unit, in a cell of 48
 * @param light the degrees from the camera that the light comes from, with less than 0 on the left
 */
public record BakeCamera(double pitch, double zoom, double light, Style style, int facings, int cell) {
    public static final List<String> FACINGS = List.of("4", "8", "16");
    public static final List<String> CELLS = List.of("32", "48", "64", "128");

    public static final Allowed.Range PITCH = Allowed.Range.of(0, 60);
    public static final Allowed.Range ZOOM = Allowed.Range.of(0.25, 4);
    public static final Allowed.Range LIGHT = Allowed.Range.of(-90, 90);

    private static final int USUAL_CELL = 48;

    /** How much shading there is. */
    public enum Style {
        FLAT,
        LIT,
        OUTLINED
    }

    /** The shared camera, and what a skin's {@code bake} says over it. */
    static BakeCamera read(Yaml shared, Yaml own) {
        shared.allowing("version", "pitch", "zoom", "light", "default_style");
        own.allowing("style", "facings", "cell");
        return new BakeCamera(
                shared.get("pitch").within(PITCH, 14),
                shared.get("zoom").within(ZOOM, 1),
                shared.get("light").within(LIGHT, -35),
                own.get("style").choice(shared.get("default_style").choice(Style.OUTLINED)),
                oneOf(own.get("facings"), FACINGS, 8),
                oneOf(own.get("cell"), CELLS, USUAL_CELL));
    }

    public List<Direction> directions() {
        return Arrays.stream(Direction.values())
                .filter(direction -> direction.turnTo(Direction.DOWN) % (16 / facings) == 0)
                .toList();
    }

    /** Where the feet are in each cell. A little room is left below for a foot that steps towards the camera. */
    public Point pivot() {
        return new Point(cell / 2.0, cell - cell / 16.0);
    }

    double scale() {
        return zoom * cell / USUAL_CELL;
    }

    private static int oneOf(Yaml value, List<String> allowed, int absent) {
        if (value.isPresent() && !allowed.contains(value.text())) {
            throw value.expected("one of " + String.join(", ", allowed));
        }
        return value.isPresent() ? Integer.parseInt(value.text()) : absent;
    }
}
