package spritestage.pixelate;

import spritestage.pixels.Pixels;

/**
 * How much allowance to make for the harm that was done to a picture.
 *
 * @param tolerance how far a pixel of the backdrop may be from the backdrop's colour
 * @param bleed the share of a neighbour's colour that may be mixed into a pixel of the backdrop
 * @param noise the distance in Oklab within which two colours were one
 */
record Damage(int tolerance, double bleed, double noise) {
    private static final double GRAIN = 0.02;

    /** For art whose colours are as they were drawn. */
    static Damage exact(BackdropTones tones) {
        return new Damage(tones.spread() == 0 ? 0 : tones.tolerance(), 0, 0);
    }

    /** For a picture that keeps its size, whose own colours are not to be merged if it is finished art. */
    static Damage ofPicture(Pixels picture, BackdropTones tones, boolean finished) {
        boolean paletted = Colours.count(picture, Recipe.MAX_COLOURS + 1) <= Recipe.MAX_COLOURS;
        return FinishedArt.hasFewColours(picture) || (paletted && tones.spread() == 0)
                ? exact(tones)
                : new Damage(tones.tolerance(), 0.1, finished || !tones.isPainted() ? 0 : GRAIN);
    }

    /** For a picture with no grid, where JPEG leaves more noise beside the subject than at the border. */
    static Damage ofPainting(BackdropTones tones) {
        return new Damage(tones.tolerance() + (tones.isKeyColour() ? 24 : 6), tones.isKeyColour() ? 0.2 : 0.1, GRAIN);
    }

    /** For the cells of a grid. They are steadier than the pixels in them, so the backdrop's noise is measured again. */
    static Damage ofCells(Pixels cells, PixelGrid grid, BackdropTones tones) {
        int spread = new Border(cells).spreadWithin(tones, tones.tolerance());
        double blur = grid.blur() / grid.pitch();
        // A key colour is unlike the subject, so more of what resembles it can safely go.
        boolean key = tones.isKeyColour();
        return new Damage(
                6 + 2 * spread + (int) (4 * grid.noise() / grid.pitch() + (key ? 50 * blur : 0)),
                Math.min(0.35, (key ? 0.8 : 0.4) * blur),
                Math.min(0.03, 0.012 + 0.003 * grid.noise()));
    }
}
