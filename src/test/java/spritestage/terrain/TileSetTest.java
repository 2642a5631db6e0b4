package spritestage.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.testing.Grounds;
import spritestage.testing.Harm;

class TileSetTest {
    /** In the place of a mask, for a cell that has only the lower terrain. */
    private static final int BARE = -1;

    @Test
    void the256NeighbourhoodsComeTo47BlobTilesOr16CornerTiles() {
        assertThat(SetKind.BLOB.masks()).hasSize(47);
        assertThat(SetKind.CORNER.masks()).hasSize(16);
        for (SetKind kind : SetKind.values()) {
            TileSet set =
                    TileSet.of(Grounds.material("grass", 16, 1), Grounds.material("dirt", 16, 1), kind, Edge.DEFAULT);
            assertThat(set.tiles())
                    .extracting(TileSet.Tile::pixels)
                    .doesNotHaveDuplicates()
                    .hasSize(kind == SetKind.BLOB ? 48 : 16);
            assertThat(set.tile(kind.filled())).isEqualTo(set.upper().tile());
            assertThat(set.tiles())
                    .filteredOn(TileSet.Tile::bare)
                    .extracting(TileSet.Tile::pixels)
                    .containsExactly(set.lower().tile());
        }
    }

    /** Each tile is drawn with a margin of what it takes its neighbour to be. Both must see the same along the side that they share. */
    @ParameterizedTest
    @ValueSource(ints = {8, 15, 16, 32, 48})
    void everyLegalPairOfNeighboursJoins(int cell) {
        Pixels upper = Grounds.material("stone", cell, 1).tile();
        for (SetKind kind : SetKind.values()) {
            Set<List<Integer>> across = legalPairs(kind, 1, 0);
            Set<List<Integer>> down = legalPairs(kind, 0, 1);
            assertThat(across).hasSameSizeAs(down).hasSize(kind == SetKind.BLOB ? 1 + 2 * 13 + 13 * 13 : 64);
            for (Edge.Shape shape : Edge.Shape.values()) {
                EdgeMask masks = new EdgeMask(kind, upper, new Edge(shape, Edge.Rim.RAISED, cell));
                Map<Integer, Pixels> drawn = new HashMap<>(Map.of(BARE, Pixels.EMPTY));
                kind.masks().forEach(mask -> drawn.put(mask, masks.of(mask)));
                Rect left = new Rect(0, masks.margin, 2 * masks.margin, cell);
                Rect top = new Rect(masks.margin, 0, cell, 2 * masks.margin);

                assertThat(across)
                        .as("%s %s", kind, shape)
                        .allMatch(pair -> drawn.get(pair.get(0))
                                .crop(left.moved(cell, 0))
                                .equals(drawn.get(pair.get(1)).crop(left)));
                assertThat(down)
                        .as("%s %s", kind, shape)
                        .allMatch(pair -> drawn.get(pair.get(0))
                                .crop(top.moved(0, cell))
                                .equals(drawn.get(pair.get(1)).crop(top)));
                assertThat(drawn.get(kind.filled()).crop(left.moved(cell, 0)))
                        .isNotEqualTo(drawn.get(0).crop(left));
            }
        }
    }

    /** With the whole map's outline in view, rims and shadows come out as they do from the tiles alone. */
    @Property(tries = 12, seed = "22")
    void aPaintedMapIsWhatDrawingItWholeGives(
            @ForAll long seed, @ForAll SetKind kind, @ForAll Edge.Shape shape, @ForAll Edge.Rim rim) {
        Random random = new Random(seed);
        int cell = 8 + random.nextInt(30);
        Edge edge = new Edge(shape, rim, random.nextInt());
        Material upper = Grounds.material("grass", cell, 1);
        Material lower = Grounds.material("water", cell, 1);
        TestMap map = Grounds.map(9, random);
        Pixels bare = Pixels.paint(cell, cell, (x, y) -> 0);
        EdgeMask masks = new EdgeMask(kind, upper.tile(), edge);
        Rect inside = bare.bounds().moved(masks.margin, masks.margin);
        Pixels outline = map.draw(new TileSet(
                kind,
                Material.of("", List.of(bare.mapped(unused -> -1))),
                Material.of("", List.of(bare)),
                kind.masks().stream()
                        .map(mask -> new TileSet.Tile(masks.of(mask).crop(inside), mask, false, 1))
                        .toList()));
        int shift = masks.margin + (kind == SetKind.CORNER ? cell / 2 : 0);
        Pixels shifted = outline.crop(outline.bounds().grown(shift));
        EdgePainter painter = new EdgePainter(upper.tile(), lower.tile(), kind, edge);

        Pixels whole = Pixels.paint(
                outline.width(), outline.height(), (x, y) -> painter.colour(shifted, x + shift, y + shift));

        assertThat(map.draw(TileSet.of(upper, lower, kind, edge))).isEqualTo(whole);
    }

    @Test
    void decalsLieClearOfTheBorderAndAreAsCommonAsAsked() {
        Material grass = Grounds.material("grass", 32, 2);
        Pixels flower = Decals.cutOut(
                        Harm.on(Harm.enlarged(Harm.padded(Grounds.picture("flower"), 4), 12), Harm.MAGENTA),
                        32,
                        Progress.NONE)
                .art();

        Material meadow = Decals.scattered(grass, List.of(flower), 0.3, 5);

        assertThat(flower.bounds()).isEqualTo(new Rect(0, 0, 4, 5));
        assertThat(meadow.fills())
                .hasSize(4)
                .allMatch(fill -> SeamlessTileTest.border(fill.pixels()).equals(SeamlessTileTest.border(grass.tile())));
        assertThat(IntStream.range(0, 1000)
                        .filter(i -> Palette.of(meadow.fillAt(i % 40, i / 40)).contains(0xfff2c14e))
                        .count())
                .isBetween(250L, 350L);
        assertThat(Decals.scattered(grass, List.of(flower), 0.3, 5))
                .isEqualTo(meadow)
                .isNotEqualTo(Decals.scattered(grass, List.of(flower), 0.3, 6));
    }

    /** The masks of two neighbours, for every way of painting the twelve cells around them. */
    private static Set<List<Integer>> legalPairs(SetKind kind, int dx, int dy) {
        return IntStream.range(0, 1 << 12)
                .mapToObj(painted ->
                        List.of(maskAt(kind, painted, 3 + dx, 1, 1), maskAt(kind, painted, 3 + dx, 1 + dx, 1 + dy)))
                .collect(Collectors.toSet());
    }

    private static int maskAt(SetKind kind, int painted, int width, int x, int y) {
        BiPredicate<Integer, Integer> isPainted = (column, row) -> (painted >> (row * width + column) & 1) == 1;
        if (kind == SetKind.CORNER) {
            return kind.reduced(Neighbour.mask(
                    at -> isPainted.test(x + Math.max(0, at.dx()), y + Math.max(0, at.dy()))));
        }
        return isPainted.test(x, y)
                ? kind.reduced(Neighbour.mask(at -> isPainted.test(x + at.dx(), y + at.dy())))
                : BARE;
    }
}
