package spritestage.terrain;

import java.util.ArrayList;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Palette;
import spritestage.pixelate.TexturePixels;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** A picture as pixel art at the tile's scale: evenly lit, with a small palette, and with any pattern fitted to the cell. */
record Swatch(Pixels art, double pixelSize, List<Message> warnings) {
    /** A picture with no pixels of its own is shrunk until it is this many tiles across. */
    private static final int TILES_ACROSS = 2;

    /** Its pattern is measured at this many times that size. */
    private static final int OVERSAMPLING = 3;

    /** Only the middle of art that is more tiles across than this is used. */
    private static final int MOST_TILES_ACROSS = 6;

    private static final int USUAL_COLOURS = 16;

    /** The distance in Oklab within which two noisy colours were one. */
    private static final double NOISE = 0.015;

    static Swatch of(Pixels picture, TileRecipe recipe) {
        int cell = recipe.cell();
        Double given = recipe.pixelSize();
        int shortSide = Math.min(picture.width(), picture.height());
        // A picture of the tile's own size is at its scale already, however blocky it is.
        TexturePixels found = TexturePixels.of(picture, given == null && shortSide <= cell ? Double.valueOf(1) : given);
        boolean gridless = found.origin() == TexturePixels.Origin.NONE;
        double shrink = !gridless ? 1 : given != null ? given : Math.max(1, (double) shortSide / (TILES_ACROSS * cell));
        if (Math.min(found.art().width(), found.art().height()) < 2 * shrink) {
            throw new UserException(
                    "The picture is less than two pixels across at that pixel size. Lower the pixel size.");
        }
        double fineness = Math.min(shrink, OVERSAMPLING);
        Pixels fine = scaled(
                middle(found.art(), (int) (MOST_TILES_ACROSS * cell * shrink)),
                fineness / shrink,
                fineness / shrink,
                true);
        boolean drawn = found.origin() == TexturePixels.Origin.DRAWN;
        Pixels even = drawn ? fine : EvenLight.of(fine);
        double usualSpan = cell * fineness;
        double across = Repetition.spanNear(even, usualSpan);
        double down = Repetition.spanNear(even.transposed(), usualSpan);
        Pixels sized = scaled(even, cell / across, cell / down, gridless);

        List<Message> warnings = new ArrayList<>();
        if (gridless && given == null && shrink > 1) {
            warnings.add(Message.of(
                    "The picture has no pixel grid, so it was shrunk " + Text.number(Math.round(shrink * 10) / 10.0)
                            + " times. Give a pixel size for a finer or coarser tile."));
        }
        if (!gridless
                && given == null
                && Math.min(found.art().width(), found.art().height()) > 2 * MOST_TILES_ACROSS * cell) {
            warnings.add(
                    Message.of(
                            "The picture has "
                                    + Text.size(found.art().width(), found.art().height())
                                    + " pixels of its own, so the tile shows only a small part of it. Give a larger pixel size to fit more in."));
        }
        if (!gridless && (across != usualSpan || down != usualSpan)) {
            warnings.add(Message.of("Its pattern repeats every " + Text.size(Math.round(across), Math.round(down))
                    + " pixels, so it was stretched to fit the cell."));
        }
        Integer colours = recipe.colours();
        Pixels art = colours != null
                ? Palette.reduce(sized, 0, colours)
                : drawn ? sized : Palette.reduce(sized, NOISE, USUAL_COLOURS);
        return new Swatch(art, gridless ? shrink : found.pixelSize(), warnings);
    }

    private static Pixels middle(Pixels art, int side) {
        Rect area =
                new Rect((art.width() - side) / 2, (art.height() - side) / 2, side, side).intersection(art.bounds());
        return area.equals(art.bounds()) ? art : art.crop(area);
    }

    /** Without smoothing, no colour is added. */
    private static Pixels scaled(Pixels art, double across, double down, boolean smooth) {
        if (across == 1 && down == 1) {
            return art;
        }
        int width = (int) Math.max(2, Math.round(art.width() * across));
        int height = (int) Math.max(2, Math.round(art.height() * down));
        return smooth
                ? art.shrunk(width, height)
                : Pixels.paint(
                        width,
                        height,
                        (x, y) -> art.at(
                                Math.min(art.width() - 1, (int) ((x + 0.5) / across)),
                                Math.min(art.height() - 1, (int) ((y + 0.5) / down))));
    }
}
