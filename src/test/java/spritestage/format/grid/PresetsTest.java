package spritestage.format.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class PresetsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"32,48,1,12,8", "16,20,3,12,8", "24,32,2,12,8", "40,24,1,3,4", "32,48,1,4,4"})
    void rpgMakerSheetsHaveAnyCellAndEnlargement(int width, int height, int scale, int columns, int rows) {
        Pixels sheet = grid(
                        IntStream.range(0, columns * rows)
                                .mapToObj(i -> figure(i, width, height))
                                .toList(),
                        columns,
                        0,
                        0)
                .enlarged(scale);
        Imported cut = cut(sheet, layout(GridOptions.ClipLayout.RPG_MAKER).withCharacter(rows == 8 ? 2 : 1));
        assertThat(cut.grid()).isEqualTo(new Grid(width * scale, height * scale, columns, rows));
        assertThat(canvases(cut.sheet()).get(0))
                .isEqualTo(figure(rows == 8 ? 3 : 0, width, height).enlarged(scale));
        assertThat(cut.problems()).isEmpty();
    }

    @Test
    void theRowsThatMirrorEachOtherTellRpgMaker2000sOrder() {
        Pixels side = figure(1, 48, 64);
        Pixels sheet = grid(
                Stream.of(figure(0, 48, 64), side, figure(2, 48, 64), side.mirrored())
                        .flatMap(cell -> Collections.nCopies(3, cell).stream())
                        .toList(),
                3,
                0,
                0);
        assertThat(played(cut(sheet, layout(GridOptions.ClipLayout.RPG_MAKER)).sheet(), "idle-down"))
                .containsExactly(7);
    }

    @Test
    void aRowOrderIsSetByHand() {
        Pixels sheet = grid(pictures(IntStream.range(0, 12).toArray()), 3, 0, 0);
        GridOptions order = GridOptions.cells(Fixtures.WIDTH, Fixtures.HEIGHT)
                .withRowOrder(GridOptions.parseRowOrder("n, east,front"));
        assertThat(played(
                        cut(sheet, order.withClips(GridOptions.ClipLayout.RPG_ACTOR))
                                .sheet(),
                        "idle-right"))
                .containsExactly(4);
        assertThat(clipNames(cut(sheet, order).sheet())).containsExactly("up", "right", "down", "row-4");
        assertThat(played(
                        cut(sheet, order.withClips(GridOptions.ClipLayout.COLUMNS))
                                .sheet(),
                        "down"))
                .containsExactly(2, 5, 8, 11);
        Invocation.of("inspect", folder.resolve("s.png"), "--row-order", "down,sideways")
                .failed(2, "\"sideways\"");
    }

    @Test
    void aPlaceOnASheetOfEightIsOneOfItsCharacters() {
        Grid eight = new Grid(24, 32, 12, 8);
        assertThat(RpgMaker.characterAt(eight, new Rect(150, 130, 1, 1))).contains(7);
        assertThat(RpgMaker.characterAt(eight.withCounts(3, 4), new Rect(5, 5, 1, 1)))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 192})
    void lpcOversizeRowsAreCutWholeAndStandOnTheirFeet(int cell) {
        Pixels body = figure(0, 64, 64);
        int inset = (cell - 64) / 2;
        Pixels usual = grid(Collections.nCopies(13 * 21, body), 13, 0, 0);
        Pixels large = grid(Collections.nCopies(24, body.crop(new Rect(-inset, -inset, cell, cell))), 6, 0, 0);
        Sheet sheet = cut(
                        Pixels.paint(
                                Math.max(usual.width(), large.width()),
                                usual.height() + large.height(),
                                (x, y) -> usual.at(x, y) | large.at(x, y - usual.height())),
                        layout(GridOptions.ClipLayout.LPC))
                .sheet();
        assertThat(clipNames(sheet))
                .contains("walk-down", "stand-down")
                .endsWith("slash-oversize-right")
                .noneMatch(name -> name.startsWith("jump"));
        assertThat(sheet.clipNamed("slash-oversize-up").orElseThrow().frames())
                .hasSize(6)
                .map(sheet::frame)
                .allMatch(frame ->
                        frame.art().width() == cell && sheet.pivotOf(frame).equals(new Point(cell / 2.0, inset + 64)));
        assertThat(clipNames(cut(large, layout(GridOptions.ClipLayout.LPC)).sheet()))
                .containsExactly("slash-up", "slash-left", "slash-down", "slash-right");
    }

    /** An oval that fills most of its cell, in a pattern of its own. */
    private static Pixels figure(int number, int width, int height) {
        return Pixels.paint(
                width,
                height,
                (x, y) -> Math.hypot((x + 0.5) / width - 0.5, (y + 0.5) / height - 0.5) < 0.4
                        ? 0xff000000 | (0x402010 + 0x010203 * ((x * 5 + y + number * 7) % 23))
                        : 0);
    }

    private static GridOptions layout(GridOptions.ClipLayout layout) {
        return GridOptions.DEFAULT.withClips(layout);
    }

    private Imported cut(Pixels image, GridOptions options) {
        return read(write(folder.resolve("s.png"), image), ImportOptions.DEFAULT.withGrid(options));
    }
}
