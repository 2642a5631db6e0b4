package spritestage.terrain;

import java.util.ArrayList;
import java.util.List;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/**
 * A tile that repeats with no seam, and what was guessed on the way to it.
 *
 * @param variants the tile, and then others that have its border and another middle
 * @param pixelSize how many of the picture's pixels made one of the tile's
 */
public record SeamlessTile(List<Pixels> variants, double pixelSize, List<Message> warnings) {
    /** The same picture and recipe give the same tiles on every machine. */
    public static SeamlessTile of(Pixels picture, TileRecipe recipe, Progress progress) {
        Rect visible = picture.visibleBounds(picture.bounds());
        if (Math.min(visible.width(), visible.height()) < 2) {
            throw new UserException("The picture has next to nothing in it. Choose one that is filled with ground.");
        }
        progress.report("Finding the picture's pixels", 0, 2);
        int cell = recipe.cell();
        Swatch swatch = Swatch.of(visible.equals(picture.bounds()) ? picture : picture.crop(visible), recipe);
        progress.report("Joining the edges", 1, 2);
        Quilt quilt = new Quilt(swatch.art(), cell);
        List<Pixels> variants = quilt.variants(quilt.tile(), recipe.variants());
        List<Message> warnings = new ArrayList<>(swatch.warnings());
        if (!Seams.isSeamless(variants.get(0))) {
            warnings.add(
                    Message.of(
                            "The tile's edges still show when it is repeated. Try another pixel size, or a more even picture."));
        }
        if (!variants.stream().allMatch(Pixels::isOpaque)) {
            warnings.add(Message.of(
                    "The tile has transparent pixels, as the picture does. Whatever lies under it will show."));
        }
        if (variants.size() < recipe.variants()) {
            warnings.add(Message.of("The picture gives only " + Text.count(variants.size(), "different tile")
                    + ". A larger picture gives more."));
        }
        return new SeamlessTile(variants, swatch.pixelSize(), warnings);
    }

    public Pixels tile() {
        return variants.get(0);
    }

    /** The variants side by side. */
    public Pixels strip() {
        return Pixels.grid(variants, variants.size());
    }
}
