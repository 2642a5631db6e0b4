package spritestage.document.merge;

import java.util.Arrays;
import spritestage.sheet.Art;
import spritestage.sheet.Drawing;

/** A frame's thumbnail, freed of its brightness and contrast so that a recoloured frame stays close to its old self. */
final class Likeness {
    /** Two drawings that have nothing to do with each other lie about 0.7 apart. */
    static final double ALIKE = 0.3;

    private static final int CELLS = 64;

    /** Keeps the faint noise of a flat picture from counting as its shape. */
    private static final double FLAT = 4;

    private static final double COLOUR_WEIGHT = 0.3 / (3 * 255);
    private static final double ASPECT_WEIGHT = 0.5;
    private static final double SIZE_WEIGHT = 0.01;

    private final float[] shape = new float[CELLS];
    private final int[] colour;
    private final double logWidth;
    private final double logHeight;

    private Likeness(int[] greys, int[] colour, int width, int height) {
        double mean = Arrays.stream(greys, 0, CELLS).average().orElseThrow();
        double spread = Arrays.stream(greys, 0, CELLS)
                        .mapToDouble(grey -> Math.abs(grey - mean))
                        .sum()
                / CELLS;
        for (int i = 0; i < CELLS; i++) {
            shape[i] = (float) ((greys[i] - mean) / (spread + FLAT));
        }
        this.colour = colour;
        this.logWidth = Math.log(Math.max(1, width));
        this.logHeight = Math.log(Math.max(1, height));
    }

    /** Of the visible pixels, wherever they lie. */
    static Likeness of(Drawing drawing) {
        int[] samples = drawing.samples();
        return new Likeness(
                samples,
                Arrays.copyOfRange(samples, CELLS, CELLS + 3),
                drawing.area().width(),
                drawing.area().height());
    }

    /** Of the whole canvas, which is the steadier when a drawing grows or shrinks where it stands. */
    static Likeness ofCanvas(Art art) {
        int[] greys = art.fingerprint().greys();
        int mean = Arrays.stream(greys).sum() / CELLS;
        return new Likeness(greys, new int[] {mean, mean, mean}, art.width(), art.height());
    }

    double distanceTo(Likeness other) {
        float apart = 0;
        for (int i = 0; i < CELLS; i++) {
            apart += Math.abs(shape[i] - other.shape[i]);
        }
        double wider = other.logWidth - logWidth;
        double taller = other.logHeight - logHeight;
        return apart / (2.0 * CELLS)
                + COLOUR_WEIGHT
                        * (Math.abs(colour[0] - other.colour[0])
                                + Math.abs(colour[1] - other.colour[1])
                                + Math.abs(colour[2] - other.colour[2]))
                + ASPECT_WEIGHT * Math.abs(wider - taller)
                + SIZE_WEIGHT * Math.abs(wider + taller);
    }
}
