package spritestage.pixelate;

import org.jspecify.annotations.Nullable;

/**
 * The values that a pixelation used, whether they were guessed or given, for showing beside each control.
 *
 * @param backdropColour the flat colour, or a checkerboard's lighter one; null for the other kinds
 * @param gridFound whether the picture has pixels of its own, of that size; if not, it was only shrunk
 * @param colours how many visible colours the art has
 * @param ownSide the subject's longer side, before it was fitted into a cell
 */
public record Findings(
        BackdropKind backdrop,
        @Nullable Integer backdropColour,
        int tolerance,
        double pixelSize,
        boolean gridFound,
        int colours,
        int ownSide) {
    /** What lay behind the subject. */
    public enum BackdropKind {
        NONE,
        TRANSPARENT,
        FLAT,
        CHECKERBOARD
    }
}
