package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.HEIGHT;
import static spritestage.testing.Fixtures.MUSHROOM;
import static spritestage.testing.Fixtures.WIDTH;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.grid.Detection;
import spritestage.format.grid.GridDetector;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Sheet;
import spritestage.testing.RandomEdits;

class GridTest {
    private static final int MAGENTA = 0xffff00ff;

    @TempDir
    Path folder;

    @Test
    void cutsByCellOrByCountWithMarginAndSpacing() {
        Pixels image = grid(pictures(0, 1, 2, 3, 4, 5), 3, 2, 1);
        for (GridOptions.Cut cut : List.of(new GridOptions.CellSize(WIDTH, HEIGHT), new GridOptions.CellCount(3, 2))) {
            Imported imported = cut(
                    image,
                    GridOptions.DEFAULT.withCut(cut, Gap.of(2), Gap.of(1)).withClips(GridOptions.ClipLayout.COLUMNS));
            assertThat(canvases(imported.sheet())).isEqualTo(pictures(0, 1, 2, 3, 4, 5));
            assertThat(played(imported.sheet(), "column-2")).containsExactly(1, 4);
            assertThat(imported.problems()).isEmpty();
        }
    }

    @Test
    void leftoverArtIsWarnedOfOrKept() {
        Pixels image = grid(pictures(0, 1), 2, 0, 0).crop(new Rect(0, 0, 10, HEIGHT));
        assertThat(messages(cut(image, GridOptions.cells(WIDTH, HEIGHT)).problems()))
                .contains("right of the last whole cell");
        assertThat(messages(cut(image, GridOptions.DEFAULT.withCut(new GridOptions.CellCount(3, 1), null, null))
                        .problems()))
                .contains("do not divide");
        assertThat(cut(image, GridOptions.cells(WIDTH, HEIGHT).withCells(false, true))
                        .sheet()
                        .frames())
                .hasSize(2);
        assertThatThrownBy(() -> cut(image, GridOptions.cells(11, 1)))
                .hasMessageContainingAll("grid.png", "10×8", "11×1");
    }

    @Test
    void emptyCellsCanBeLeftOut() {
        Sheet sheet = cut(
                        grid(pictures(0, 1, 2), 2, 0, 0),
                        GridOptions.cells(WIDTH, HEIGHT)
                                .withClips(GridOptions.ClipLayout.ROWS)
                                .withCells(true, false))
                .sheet();
        assertThat(sheet.frames()).hasSize(3);
        assertThat(played(sheet, "row-2")).containsExactly(2);
    }

    @Test
    void aBackgroundIsKeyedOutExceptFromAnAvatar() {
        Pixels avatar = Png.read(MUSHROOM, Progress.NONE);
        Pixels opaque = avatar.mapped(colour -> colour == 0 ? MAGENTA : colour);
        Imported row = cut(opaque.crop(new Rect(0, 0, 144, 48)), GridOptions.DEFAULT);
        assertThat(canvases(row.sheet()).get(0)).isEqualTo(avatar.crop(new Rect(0, 0, 48, 48)));
        assertThat(messages(row.problems())).contains("#ff00ff");
        assertThat(canvases(cut(opaque, GridOptions.DEFAULT).sheet()).get(0).isOpaque())
                .isTrue();
    }

    @Test
    void presetsNameTheirClips() {
        Sheet actor = cut(
                        Png.read(MUSHROOM, Progress.NONE),
                        GridOptions.DEFAULT.withClips(GridOptions.ClipLayout.RPG_ACTOR))
                .sheet();
        assertThat(played(actor, "walk-right")).containsExactly(6, 7, 8, 7);
        assertThat(played(actor, "idle-up")).containsExactly(10);
        Sheet grown = cut(
                        grid(pictures(IntStream.range(0, 15).toArray()), 3, 0, 0),
                        GridOptions.cells(WIDTH, HEIGHT).withClips(GridOptions.ClipLayout.RPG_ACTOR))
                .sheet();
        assertThat(clipNames(grown)).startsWith("walk-down").endsWith("idle-up", "row-5");

        Sheet sixth = cut(
                        grid(pictures(IntStream.range(0, 96).toArray()), 12, 0, 0),
                        GridOptions.DEFAULT
                                .withCut(new GridOptions.CellCount(12, 8), null, null)
                                .withClips(GridOptions.ClipLayout.RPG_MAKER)
                                .withCharacter(6))
                .sheet();
        assertThat(canvases(sixth)).hasSize(12).startsWith(picture(51), picture(52), picture(53), picture(63));

        Sheet lpc = cut(
                        grid(Collections.nCopies(13 * 21, picture(0).crop(new Rect(0, 0, 64, 64))), 13, 0, 0),
                        GridOptions.DEFAULT.withClips(GridOptions.ClipLayout.LPC))
                .sheet();
        assertThat(played(lpc, "walk-down")).containsExactly(131, 132, 133, 134, 135, 136, 137, 138);
        assertThat(played(lpc, "idle-down")).containsExactly(130);
        assertThat(played(lpc, "hurt")).hasSize(6).startsWith(260);
    }

    @Test
    void islandsAreFoundInReadingOrderWithTheirSparks() {
        Pixels sparked = Pixels.paint(20, 22, (x, y) -> y >= 2 || (x == 3 && y == 0) ? MAGENTA : 0);
        Pixels block = Pixels.paint(15, 18, (x, y) -> 0xff00ff00);
        Pixels image = Pixels.paint(
                70, 60, (x, y) -> sparked.at(x - 40, y - 1) | block.at(x - 3, y - 6) | block.at(x - 21, y - 37));
        assertThat(canvases(cut(image, GridOptions.DEFAULT.withCut(new GridOptions.Islands(), null, null))
                        .sheet()))
                .containsExactly(block, sparked, block);
    }

    @Test
    void detectsNineInTenOfRandomLayouts() {
        List<List<Pixels>> characters = Stream.of("hero.json", "slime.json", "mushroom.png")
                .map(name -> canvases(read(Path.of("sample-sheets", name)).sheet()))
                .toList();
        Random random = new Random(1);
        int right = 0;
        for (int i = 0; i < 100; i++) {
            List<Pixels> all = RandomEdits.any(characters, random);
            int columns = 1 + random.nextInt(7);
            int spacing = i % 4 == 0 ? 1 : 0;
            int first = random.nextInt(all.size());
            List<Pixels> cells = IntStream.range(0, columns * (1 + random.nextInt(4)))
                    .mapToObj(n -> all.get((first + n) % all.size()))
                    .toList();
            Pixels image = grid(cells, columns, 0, spacing);
            Grid found = detect(i % 3 == 0 ? image.mapped(colour -> colour == 0 ? MAGENTA : colour) : image)
                    .best();
            right += found.columns() == columns
                            && found.count() == cells.size()
                            && found.cellWidth() == all.get(0).width()
                            && found.cellHeight() == all.get(0).height()
                    ? 1
                    : 0;
        }
        assertThat(right).isGreaterThanOrEqualTo(90);
    }

    @Test
    void extrudedEdgesShowTheMarginAndSpacing() {
        Random random = new Random(2);
        List<Pixels> tiles = IntStream.range(0, 12)
                .mapToObj(i -> {
                    int base = random.nextInt() & 0xe0e0e0;
                    Pixels tile = Pixels.paint(16, 16, (x, y) -> 0xff000000 | base | (random.nextInt() & 0x0f0f0f));
                    return Pixels.paint(
                            18,
                            18,
                            (x, y) -> tile.at(Math.max(0, Math.min(15, x - 1)), Math.max(0, Math.min(15, y - 1))));
                })
                .toList();
        assertThat(detect(grid(tiles, 4, 0, 0)).best()).isEqualTo(new Grid(16, 16, Gap.of(1), Gap.of(2), 4, 3));
    }

    @Test
    void anImageOfAnAvatarsSizeIsOneUnlessItsCellsArePlainlySmaller() {
        Random random = new Random(3);
        assertThat(cut(Pixels.paint(144, 192, (x, y) -> random.nextInt()), GridOptions.DEFAULT)
                        .grid())
                .isEqualTo(new Grid(48, 48, 3, 4));
        Pixels small = grid(Collections.nCopies(108, picture(0).crop(new Rect(-5, -4, 16, 16))), 9, 0, 0);
        assertThat(cut(small, GridOptions.DEFAULT).grid()).isEqualTo(new Grid(16, 16, 9, 12));
    }

    @Test
    void saysWhenItIsUnsure() {
        assertThat(messages(cut(Png.read(Path.of("sample-sheets/slime.png"), Progress.NONE), GridOptions.DEFAULT)
                        .problems()))
                .contains("is a guess", "islands");
        assertThat(read(MUSHROOM).problems()).isEmpty();
    }

    private Imported cut(Pixels image, GridOptions options) {
        return read(write(folder.resolve("grid.png"), image), ImportOptions.DEFAULT.withGrid(options));
    }

    private static Detection detect(Pixels image) {
        return GridDetector.detect(Path.of("sheet.png"), image, GridOptions.DEFAULT, Progress.NONE);
    }
}
