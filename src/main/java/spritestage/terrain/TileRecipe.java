package spritestage.terrain;

import org.jspecify.annotations.Nullable;
import spritestage.pixelate.Recipe;

/**
 * How a picture becomes a seamless tile. Whatever is null is guessed from the picture.
 *
 * @param variants how many tiles to make, all with the same border
 * @param pixelSize how many of the picture's pixels make one of the tile's
 */
public record TileRecipe(
        int cell,
        int variants,
        @Nullable Integer colours,
        @Nullable Double pixelSize) {
    public static final int MIN_CELL = 8;
    public static final int MAX_CELL = 256;
    public static final int MAX_VARIANTS = 16;

    public TileRecipe {
        Recipe.requireWithin("The cell's size", cell, MIN_CELL, MAX_CELL);
        Recipe.requireWithin("The number of variants", variants, 1, MAX_VARIANTS);
        Recipe.requireWithin("The number of colours", colours, 1, Recipe.MAX_COLOURS);
        Recipe.requireWithin("The pixel size", pixelSize, 1, Recipe.MAX_PIXEL_SIZE);
    }

    public static TileRecipe of(int cell) {
        return new TileRecipe(cell, 1, null, null);
    }
}
