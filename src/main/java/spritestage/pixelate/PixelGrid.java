package spritestage.pixelate;

import java.util.stream.Stream;
import spritestage.pixels.Rect;

/**
 * The picture's own pixels.
 *
 * @param area the part of the picture that the cuts are measured in
 * @param across the cuts between columns, with the blur of brightness
 * @param chromaAcross the same cuts with the blur of colour, which JPEG makes wider
 */
record PixelGrid(
        Rect area, AxisGrid across, AxisGrid down, AxisGrid chromaAcross, AxisGrid chromaDown, GridEvidence evidence) {
    double pitch() {
        return (across.pitch() + down.pitch()) / 2;
    }

    /** How far the picture typically is from what the cells show, in levels of 255. */
    double noise() {
        return Math.sqrt((across.error() + down.error() + chromaAcross.error() + chromaDown.error()) / 2);
    }

    /** Whether the cells have sharp edges, and little within them. */
    boolean isCrisp() {
        return noise() < 4 && blur() < 0.45;
    }

    /** Whether JPEG's coarse chroma has left so little of each cell that its colour is uncertain. */
    boolean isSmeared() {
        return pitch() < 4.5
                && blur() > 0.28 * pitch()
                && blur() > 1.05 * (across.blur().width() + down.blur().width()) / 2;
    }

    boolean isBlocky() {
        return Stream.of(across, down, chromaAcross, chromaDown)
                .allMatch(axis -> axis.blur().enlargement() == Enlargement.BLOCKY);
    }

    /** The widest blur, in the picture's pixels. */
    double blur() {
        return Math.max(
                        across.blur().width() + down.blur().width(),
                        chromaAcross.blur().width() + chromaDown.blur().width())
                / 2;
    }
}
