package spritestage.terrain;

import java.util.ArrayList;
import java.util.List;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;

/**
 * The tiles of one terrain over another.
 *
 * @param tiles one for each of the kind's masks, then the lower terrain if no mask shows it bare, then further fills
 */
public record TileSet(SetKind kind, Material upper, Material lower, List<Tile> tiles) {
    /**
     * One tile of a set.
     *
     * @param mask the sides and corners that the upper terrain reaches
     * @param bare whether it has only the lower terrain
     * @param weight how often it is chosen beside others of its mask
     */
    public record Tile(Pixels pixels, int mask, boolean bare, double weight) {}

    public static TileSet of(Material upper, Material lower, SetKind kind, Edge edge) {
        if (upper.tile().width() != lower.tile().width()) {
            throw new IllegalArgumentException("The two terrains have cells of different sizes");
        }
        EdgePainter painter = new EdgePainter(upper.tile(), lower.tile(), kind, edge);
        Material covering = new Material(
                upper.name(),
                upper.fills().stream()
                        .map(fill -> new Material.Fill(over(fill.pixels(), lower.tile()), fill.weight()))
                        .toList());
        List<Tile> tiles = new ArrayList<>();
        kind.masks()
                .forEach(mask -> tiles.add(new Tile(painter.tile(mask), mask, kind == SetKind.CORNER && mask == 0, 1)));
        lower.fills().stream()
                .skip(kind == SetKind.CORNER ? 1 : 0)
                .forEach(fill -> tiles.add(new Tile(fill.pixels(), 0, true, fill.weight())));
        covering.fills().stream()
                .skip(1)
                .forEach(fill -> tiles.add(new Tile(fill.pixels(), kind.filled(), false, fill.weight())));
        return new TileSet(kind, covering, lower, List.copyOf(tiles));
    }

    public int cell() {
        return upper.tile().width();
    }

    public int columns() {
        return kind == SetKind.BLOB ? 8 : 4;
    }

    /** The tiles in rows, with no gaps. */
    public Pixels image() {
        return Pixels.grid(tiles.stream().map(Tile::pixels).toList(), columns());
    }

    /** The first tile of one of the kind's masks. */
    public Pixels tile(int mask) {
        return tiles.stream().filter(tile -> tile.mask == mask).findFirst().orElseThrow().pixels;
    }

    private static Pixels over(Pixels top, Pixels bottom) {
        return Pixels.paint(top.width(), top.height(), (x, y) -> Argb.over(top.at(x, y), bottom.at(x, y)));
    }
}
