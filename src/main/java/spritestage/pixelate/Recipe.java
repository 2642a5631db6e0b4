package spritestage.pixelate;

import org.jspecify.annotations.Nullable;

/**
 * How a picture becomes pixel art. Whatever is null is guessed from the picture.
 *
 * @param tolerance how far a colour's red, green or blue may be from the backdrop's, and still be backdrop
 * @param pixelSize how many of the picture's pixels make one of the art's; 1 keeps them all
 * @param colours the most colours that the art may have
 * @param cell the side of the square canvas that the subject is fitted into; with null it is only trimmed
 */
public record Recipe(
        Backdrop backdrop,
        @Nullable Integer tolerance,
        @Nullable Double pixelSize,
        @Nullable Integer colours,
        @Nullable Integer cell) {
    public static final int MAX_TOLERANCE = 255;
    public static final int MAX_PIXEL_SIZE = 512;
    public static final int MAX_COLOURS = 256;
    public static final int MAX_CELL = 1024;
    public static final Recipe AUTO = new Recipe(Backdrop.AUTO, null, null, null, null);

    public Recipe {
        requireWithin("The tolerance", tolerance, 0, MAX_TOLERANCE);
        requireWithin("The pixel size", pixelSize, 1, MAX_PIXEL_SIZE);
        requireWithin("The number of colours", colours, 1, MAX_COLOURS);
        requireWithin("The cell's size", cell, 1, MAX_CELL);
    }

    public Recipe withBackdrop(Backdrop backdrop) {
        return new Recipe(backdrop, tolerance, pixelSize, colours, cell);
    }

    public Recipe withTolerance(@Nullable Integer tolerance) {
        return new Recipe(backdrop, tolerance, pixelSize, colours, cell);
    }

    public Recipe withPixelSize(@Nullable Double pixelSize) {
        return new Recipe(backdrop, tolerance, pixelSize, colours, cell);
    }

    public Recipe withColours(@Nullable Integer colours) {
        return new Recipe(backdrop, tolerance, pixelSize, colours, cell);
    }

    public Recipe withCell(@Nullable Integer cell) {
        return new Recipe(backdrop, tolerance, pixelSize, colours, cell);
    }

    /** Refuses a value that is given, and is out of its range. */
    public static void requireWithin(String what, @Nullable Number value, int least, int most) {
        if (value != null && !(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ".");
        }
    }
}
