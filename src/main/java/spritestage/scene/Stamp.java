package spritestage.scene;

import org.joml.Matrix3x2d;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Rect;

/** One image of a set, placed in texels from the origin that it stands on, y down. */
public record Stamp(SpriteSet set, int index, double left, double top, boolean flipX, boolean flipY) {
    /** An image that stands on the middle of its bottom edge. */
    public static Stamp standing(SpriteSet set, int index) {
        Pixels image = set.images().get(index);
        return new Stamp(set, index, Math.floor(image.width() / -2.0), -image.height(), false, false);
    }

    public Pixels image() {
        return set.images().get(index);
    }

    public boolean has(Plane plane) {
        return set.has(plane, index);
    }

    /** From the texels of its image to those from its origin. */
    public Matrix3x2d fromImage() {
        return new Matrix3x2d()
                .translate(left + (flipX ? image().width() : 0), top + (flipY ? image().height() : 0))
                .scale(flipX ? -1 : 1, flipY ? -1 : 1);
    }

    /** Where it lies in a picture, in whole pixels. */
    public Rect area(double x, double y, double scale) {
        return new Rect(
                (int) Math.round(x + left * scale),
                (int) Math.round(y + top * scale),
                (int) Math.round(image().width() * scale),
                (int) Math.round(image().height() * scale));
    }
}
