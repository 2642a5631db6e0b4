package spritestage.pixelate;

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

    /** Whether each cell is one flat colour with sharp edges. */
    boolean isCrisp() {
        return noise() < 1 && blur() < 0.4;
    }

    /** Whether the art was enlarged smoothly and hardly blurred, which leaves each cell's own colour at its centre. */
    boolean isInterpolated() {
        return across.blur().enlargement().overshoots() && down.blur().enlargement().overshoots()
                && chromaAcross.blur().sigma() + chromaDown.blur().sigma() < 0.3 * pitch();
    }

    /** The widest blur, in the picture's pixels. */
    double blur() {
        return Math.max(
                        across.blur().width() + down.blur().width(),
                        chromaAcross.blur().width() + chromaDown.blur().width())
                / 2;
    }
}
