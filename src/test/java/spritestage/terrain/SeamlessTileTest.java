package spritestage.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixelate.TexturePixels;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.testing.Grounds;
import spritestage.testing.Harm;

class SeamlessTileTest {
    @Property(tries = 40, seed = "22")
    void anyPictureGivesTilesOfTheCellWithOneBorderAndNoNewColour(@ForAll long seed) {
        Random random = new Random(seed);
        int cell = 8 + random.nextInt(33);
        Pixels picture = Grounds.picture(List.of("grass", "stone", "water").get(random.nextInt(3)))
                .crop(new Rect(0, 0, 2 + random.nextInt(70), 2 + random.nextInt(70)));

        SeamlessTile made = SeamlessTile.of(picture, new TileRecipe(cell, 3, null, 1.0), Progress.NONE);

        assertThat(made.variants()).doesNotHaveDuplicates().allSatisfy(variant -> {
            assertThat(variant.bounds()).isEqualTo(new Rect(0, 0, cell, cell));
            assertThat(Palette.of(variant)).isSubsetOf(Palette.of(picture));
            assertThat(border(variant)).isEqualTo(border(made.tile()));
        });
    }

    @Test
    void aTileThatIsSeamlessAlreadyIsKept() {
        Pixels tile = Grounds.material("stone", 32, 1).tile();

        assertThat(make(tile, 32).tile()).isEqualTo(tile);
        assertThat(make(tile.enlarged(16), 32).tile()).isEqualTo(tile);
        assertThat(make(tile, 64).tile()).isEqualTo(Pixels.grid(List.of(tile, tile, tile, tile), 2));
        assertThat(make(tile, 32).warnings()).isEmpty();
    }

    @Test
    void aGeneratedPictureGivesItsOwnPixelsWithoutItsLighting() {
        Pixels large = Harm.enlarged(Grounds.picture("dirt").crop(new Rect(0, 0, 64, 64)), 8.3);
        Pixels picture = Harm.compressed(
                Pixels.paint(
                        large.width(),
                        large.height(),
                        (x, y) -> Argb.scaled(large.at(x, y), 0.6 + 0.7 * x / large.width())),
                92);

        SeamlessTile made = make(picture, 32);

        assertThat(made.pixelSize()).isCloseTo(8.3, within(0.1));
        assertThat(made.warnings()).isEmpty();
        assertThat(Palette.of(made.tile())).hasSizeLessThanOrEqualTo(16);
        assertThat(Seams.score(made.tile())).isLessThan(1.3);
        Pixels quarters = made.tile().shrunk(4, 1);
        assertThat(Argb.distance(quarters.at(0, 0), quarters.at(3, 0))).isLessThan(12);
    }

    @Property(tries = 24, seed = "22")
    void thePixelsOfAnEnlargedTextureAreFound(@ForAll long seed) {
        Random random = new Random(seed);
        Pixels art = (random.nextInt(6) == 0
                        ? Grounds.bricks(48, 16)
                        : Grounds.picture(
                                List.of("grass", "stone", "water", "dirt").get(random.nextInt(4))))
                .crop(new Rect(0, 0, 48, 48));
        double factor = random.nextDouble(4, 12);
        boolean harmed = random.nextBoolean() && !art.equals(Grounds.bricks(48, 16));
        Pixels picture = harmed
                ? Harm.compressed(Harm.blurred(Harm.drifted(art, factor, random), factor / 10), 90)
                : Harm.enlarged(art, factor);

        TexturePixels found = TexturePixels.of(picture, null);

        assertThat(Harm.isUndone(art, found.art()))
                .as("%s at %s, %s", found, factor, harmed)
                .isTrue();
        assertThat(found.origin()).isEqualTo(harmed ? TexturePixels.Origin.GRID : TexturePixels.Origin.DRAWN);
    }

    @Test
    void aPhotographIsShrunkAndSaysSo() {
        Pixels cloud = Harm.blurred(Harm.noisy(Pixels.paint(300, 260, (x, y) -> 0xff708060), 120, new Random(1)), 5);

        SeamlessTile made = make(cloud, 32);

        assertThat(Seams.score(made.tile())).isLessThan(1.3);
        assertThat(Message.texts(made.warnings()))
                .singleElement()
                .asString()
                .contains("no pixel grid", "shrunk 4.1 times");
    }

    @Test
    void bricksStayWholeAcrossTheEdge() {
        SeamlessTile fitting = make(Grounds.bricks(100, 16), 32);
        SeamlessTile stretched = make(Grounds.bricks(100, 12), 32);

        assertThat(gapsBetweenCourses(fitting.tile())).containsExactly(8, 8, 8, 8);
        assertThat(fitting.warnings()).isEmpty();
        assertThat(gapsBetweenCourses(stretched.tile())).hasSizeGreaterThan(3).allMatch(gap -> gap == 5 || gap == 6);
        assertThat(Message.texts(stretched.warnings()))
                .singleElement()
                .asString()
                .contains("36×36", "stretched");
    }

    @Test
    void aBlankPartOfThePictureIsNotTakenForItsBestCrop() {
        Pixels grass = Grounds.picture("grass");

        Pixels tile = make(Pixels.paint(112, 112, (x, y) -> x < 44 && y < 44 ? 0xff5ba34e : grass.at(x, y)), 32)
                .tile();

        assertThat(tile.bounds().tiles(16))
                .allMatch(quarter -> Palette.of(tile.crop(quarter)).size() > 1);
    }

    @Test
    void whatCannotBeDoneIsSaid() {
        Pixels flat = Pixels.paint(40, 40, (x, y) -> 0xff336699);

        assertThat(Message.texts(SeamlessTile.of(flat, new TileRecipe(16, 4, null, null), Progress.NONE)
                        .warnings()))
                .singleElement()
                .asString()
                .contains("only 1 different tile");
        assertThat(Message.texts(
                        make(Grounds.picture("grass").keyed(0xff5ba34e), 16).warnings()))
                .anyMatch(text -> text.contains("transparent pixels"));
        assertThatThrownBy(() -> make(flat.keyed(0xff336699), 16)).hasMessageContaining("next to nothing");
        assertThatThrownBy(() -> SeamlessTile.of(flat, new TileRecipe(16, 1, null, 100.0), Progress.NONE))
                .hasMessageContaining("Lower the pixel size");
    }

    static Pixels border(Pixels tile) {
        return Pixels.paint(
                tile.width(),
                tile.height(),
                (x, y) -> tile.bounds().grown(-1).contains(new Rect(x, y, 1, 1)) ? 0 : tile.at(x, y));
    }

    /** From each line of mortar to the next, round the tile's edge. */
    private static List<Integer> gapsBetweenCourses(Pixels tile) {
        int[] lines = IntStream.range(0, tile.height())
                .filter(y -> IntStream.range(0, tile.width()).allMatch(x -> tile.at(x, y) == 0xff302820))
                .toArray();
        return IntStream.range(0, lines.length)
                .mapToObj(i -> Math.floorMod(lines[(i + 1) % lines.length] - lines[i], tile.height()))
                .toList();
    }

    private static SeamlessTile make(Pixels picture, int cell) {
        return SeamlessTile.of(picture, TileRecipe.of(cell), Progress.NONE);
    }
}
