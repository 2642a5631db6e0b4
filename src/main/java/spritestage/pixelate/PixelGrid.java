package spritestage.pixelate;

import spritestage.pixels.Rect;

/**
 * The picture's own pixels.
 *
 * @param area the part of the picture that the cuts are measured in
 * @param across the cuts between columns, with the blur of brightness
 * @param chromaAcross the same cuts with the blur of colour, which JPEG makes wider
 * @param clarity how many times worse the picture is explained by cells that are moved by half: 1 is no grid at all
 */
record PixelGrid(
        Rect area, AxisGrid across, AxisGrid down, AxisGrid chromaAcross, AxisGrid chromaDown, double clarity) {
    double pitch() {
        return (across.pitch() + down.pitch()) / 2;
    }

    /** How far the picture typically is from what the cells show, in levels of 255. */
    double noise() {
        return Math.sqrt((across.error() + down.error() + chromaAcross.error() + chromaDown.error()) / 2);
    }

    /** The widest blur, in the picture's pixels. */
    double blur() {
        return Math.max(
                        across.blur().width() + down.blur().width(),
                        chromaAcross.blur().width() + chromaDown.blur().width())
                / 2;
    }
}
