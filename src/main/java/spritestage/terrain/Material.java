package spritestage.terrain;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;

/**
 * One terrain, such as grass: square tiles of one size and border, any of which may fill a cell.
 *
 * @param fills the first is also the one that edges are drawn with
 */
public record Material(String name, List<Fill> fills) {
    private static final int MOST_FILLS = 32;

    /** One tile, and how often it is chosen beside the others. */
    public record Fill(Pixels pixels, double weight) {}

    public static Material of(String name, List<Pixels> variants) {
        return new Material(
                name, variants.stream().map(pixels -> new Fill(pixels, 1)).toList());
    }

    /** From one square tile, or from its variants side by side. */
    public static Material ofStrip(String name, Pixels strip) {
        int cell = strip.height();
        if (cell < TileRecipe.MIN_CELL
                || cell > TileRecipe.MAX_CELL
                || strip.width() % cell != 0
                || strip.width() > MOST_FILLS * cell) {
            throw new UserException("It is " + Text.size(strip.width(), cell) + ", but a tile is a square of "
                    + TileRecipe.MIN_CELL + " to " + TileRecipe.MAX_CELL + " pixels, or up to " + MOST_FILLS
                    + " of them side by side. Make it into a tile first.");
        }
        return of(name, strip.bounds().tiles(cell).stream().map(strip::crop).toList());
    }

    public Pixels tile() {
        return fills.get(0).pixels;
    }

    /** Whether each fill continues the first with no seam. */
    public boolean repeats() {
        return fills.stream().allMatch(fill -> Seams.joins(tile(), fill.pixels));
    }

    /** The mean colour, by which an editor marks it. */
    public int colour() {
        return tile().shrunk(1, 1).at(0, 0);
    }

    /** The fill of a map's cell, which is always the same one. */
    public Pixels fillAt(int x, int y) {
        double left = new SplittableRandom((long) x << 32 | y)
                .nextDouble(fills.stream().mapToDouble(Fill::weight).sum());
        for (Fill fill : fills) {
            left -= fill.weight;
            if (left < 0) {
                return fill.pixels;
            }
        }
        return tile();
    }

    /** Its fills side by side. */
    public Pixels strip() {
        return Pixels.grid(fills.stream().map(Fill::pixels).toList(), fills.size());
    }

    public Pixels repeated(int columns, int rows) {
        return Pixels.grid(
                IntStream.range(0, columns * rows)
                        .mapToObj(i -> fillAt(i % columns, i / columns))
                        .toList(),
                columns);
    }
}
