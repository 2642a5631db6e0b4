package spritestage.sheet;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;

/**
 * What a shape has besides its place.
 *
 * @param value a box's
 * @param angle a point's, in degrees clockwise from pointing right, above -180 and up to 180
 * @param behind whether what is attached to a point is drawn behind the sprite
 */
public record ShapeData(@Nullable GameValue value, double angle, boolean behind) {
    public static final ShapeData NONE = new ShapeData(null, 0, false);

    public ShapeData {
        double turned = Math.IEEEremainder(angle, 360);
        angle = turned == -180 ? 180 : turned + 0.0;
    }

    /** The shape's name, with its value or its depth, on one short line. */
    public String label(Shape shape) {
        return StringUtils.abbreviate(
                Text.oneLine(shape.name()
                        + (value == null ? "" : ": " + GameValue.shown(value))
                        + (behind ? ", behind" : "")),
                "…",
                24);
    }
}
