package spritestage.pixelate;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/**
 * The pixels of a picture that has no subject and no backdrop, such as a patch of ground.
 *
 * @param art one pixel for each of the picture's own, or the picture itself if it has none
 * @param pixelSize how many of the picture's pixels make one of the art's
 */
public record TexturePixels(Pixels art, Origin origin, double pixelSize) {
    /** A grid is looked for in the middle of a picture, up to this side. */
    private static final int LARGEST_SEARCHED = 2048;

    private static final int LARGEST_DRAWN = 256;

    /** Where the art's pixels came from. */
    public enum Origin {
        /** They have the colours that they were drawn with. */
        DRAWN,
        /** They were read from a grid, and their colours are noisy. */
        GRID,
        /** The picture has no pixels of its own, so it is yet to be shrunk. */
        NONE
    }

    /** With no pixel size, it is measured. */
    public static TexturePixels of(Pixels picture, @Nullable Double pixelSize) {
        Pixelation.requireFit(picture);
        if (pixelSize != null && pixelSize == 1) {
            return exact(picture, 1);
        }
        Optional<WholeEnlargement> whole = WholeEnlargement.of(picture, BackdropTones.NONE)
                .flatMap(found -> pixelSize == null ? Optional.of(found) : found.withFactor(pixelSize));
        if (whole.isPresent()) {
            return exact(whole.get().undone(picture), whole.get().factor());
        }
        Rect middle = new Rect(
                        (picture.width() - LARGEST_SEARCHED) / 2,
                        (picture.height() - LARGEST_SEARCHED) / 2,
                        LARGEST_SEARCHED,
                        LARGEST_SEARCHED)
                .intersection(picture.bounds());
        Pixels searched = middle.equals(picture.bounds()) ? picture : picture.crop(middle);
        TextureGrid grid = new TextureGrid(searched);
        if (pixelSize == null && !grid.isBlocky() && seemsFinished(searched)) {
            return exact(picture, 1);
        }
        return grid.find(pixelSize)
                .map(cells ->
                        new TexturePixels(cells.colours(), cells.exact() ? Origin.DRAWN : Origin.GRID, cells.pitch()))
                .or(() -> grid.isBlocky() ? fitted(searched, pixelSize) : Optional.empty())
                .orElseGet(() -> pixelSize == null && FinishedArt.hasFewColours(searched)
                        ? exact(picture, 1)
                        : new TexturePixels(picture, Origin.NONE, requireNonNullElse(pixelSize, 1.0)));
    }

    /** A grey or paletted photograph has no more colours than pixel art may, so a large picture must have far fewer. */
    private static boolean seemsFinished(Pixels picture) {
        return Math.max(picture.width(), picture.height()) > LARGEST_DRAWN
                ? FinishedArt.hasFewColours(picture)
                : FinishedArt.seemsSo(picture, picture.bounds());
    }

    private static TexturePixels exact(Pixels art, int pixelSize) {
        boolean paletted = Colours.count(art, Recipe.MAX_COLOURS + 1) <= Recipe.MAX_COLOURS;
        return new TexturePixels(art, paletted ? Origin.DRAWN : Origin.GRID, pixelSize);
    }

    /** The slower search, for an enlargement of art so plain that many of its cuts do not show. */
    private static Optional<TexturePixels> fitted(Pixels picture, @Nullable Double pixelSize) {
        GridSearch search = new GridSearch(picture, BackdropTones.NONE, picture.bounds());
        return (pixelSize == null
                        ? search.find().filter(grid -> grid.evidence().isSharp())
                        : search.findNear(pixelSize))
                .map(grid -> {
                    CellColours cells = new CellColours(picture, grid);
                    return new TexturePixels(
                            cells.colours(), cells.areExact() ? Origin.DRAWN : Origin.GRID, grid.pitch());
                });
    }
}
