package spritestage.character;

import java.util.Arrays;
import java.util.List;
import spritestage.setting.OneOf;
import spritestage.setting.Range;
import spritestage.setting.Setting;
import spritestage.sheet.Direction;
import spritestage.sheet.Point;

/**
 * How a character is seen, and what it is baked into.
 *
 * @param zoom the pixels in a unit, in a cell of 48
 * @param light the degrees from the camera that the light comes from, with less than 0 on the left
 */
public record BakeCamera(double pitch, double zoom, double light, Style style, int facings, int cell) {
    public static final Setting<Integer> FACINGS =
            new Setting.Plain<>("facings", "Facings", new OneOf<>(List.of(4, 8, 16)), 8);
    public static final Setting<Integer> CELL =
            new Setting.Plain<>("cell", "Cell", new OneOf<>(List.of(32, 48, 64, 128)), 48);
    public static final Setting<Style> STYLE =
            new Setting.Plain<>("style", "Style", OneOf.of(Style.class), Style.OUTLINED);

    public static final Range PITCH = Range.of(0, 60);
    public static final Range ZOOM = Range.of(0.25, 4);
    public static final Range LIGHT = Range.of(-90, 90);

    /** How much shading there is. */
    public enum Style {
        FLAT,
        LIT,
        OUTLINED
    }

    /** The shared camera, and what a skin's {@code bake} overrides in it. */
    static BakeCamera read(Yaml shared, Yaml own) {
        shared.allowing("version", "pitch", "zoom", "light", "default_style");
        own.allowing("style", "facings", "cell");
        return new BakeCamera(
                shared.get("pitch").within(PITCH, 14.0),
                shared.get("zoom").within(ZOOM, 1.0),
                shared.get("light").within(LIGHT, -35.0),
                own.get("style").choice(shared.get("default_style").choice(Style.OUTLINED)),
                own.get("facings").within(FACINGS.type(), FACINGS.usual()),
                own.get("cell").within(CELL.type(), CELL.usual()));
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
        return zoom * cell / CELL.usual();
    }
}
