package spritestage.format.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.read;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.testing.Fixtures;

class DetectionTest {
    private static final List<Pixels> HERO_FRAMES = canvases(read(Fixtures.HERO).sheet());
    private static final List<Pixels> TIGHT = tight(HERO_FRAMES.subList(0, 12));
    private static final int W = TIGHT.get(0).width();
    private static final int H = TIGHT.get(0).height();

    @Test
    void framesThatTouchAreFound() {
        Detection found = detect("s", grid(TIGHT.subList(0, 6), 6, 0, 0));
        assertThat(found.best()).isEqualTo(new Grid(W, H, 6, 1));
        assertThat(found.sure()).isTrue();
    }

    @Test
    void anUncutRowOfSquaresIsDoubted() {
        assertThat(detect("s", Pixels.paint(16, 8, (x, y) -> x > 0 && x < 7 && y > 0 && y < 7 ? 0 : -1))
                        .doubt())
                .hasValueSatisfying(doubt -> assertThat(doubt.text()).contains("8×8"));
    }

    @Test
    void aSheetPaddedToAPowerOfTwoIsFound() {
        Pixels sheet = grid(TIGHT, 6, 0, 0);
        Pixels padded = sheet.crop(
                new Rect(0, 0, 2 * Integer.highestOneBit(sheet.width()), 2 * Integer.highestOneBit(sheet.height())));
        assertThat(detect("s", padded).best().cellSize()).isEqualTo(new GridOptions.CellSize(W, H));
    }

    @Test
    void marginAndSpacingMayDifferByAxis() {
        Grid truth = new Grid(W, H, new Gap(0, 9), new Gap(3, 0), 4, 3);
        Pixels image = Pixels.paint(
                4 * W + 9,
                3 * H + 9,
                (x, y) -> IntStream.range(0, 12)
                        .map(i -> TIGHT.get(i)
                                .at(
                                        x - truth.cell(i % 4, i / 4).x(),
                                        y - truth.cell(i % 4, i / 4).y()))
                        .sum());
        Grid found = detect("s", image).best();
        assertThat(IntStream.range(0, 12))
                .allMatch(i -> found.cell(i % 4, i / 4).contains(image.visibleBounds(truth.cell(i % 4, i / 4))));
        assertThat(found.count()).isEqualTo(12);
        assertThat(Placement.given(image, GridOptions.DEFAULT.withCut(truth))).contains(truth);
    }

    @ParameterizedTest
    @CsvSource({"torch (16x32),16,32", "torch_16×32,16,32", "boom_2x1,32,32", "walk_strip8,8,32", "tiles 16px,16,16"})
    void aSizeInTheNameIsUsed(String name, int width, int height) {
        Pixels dots =
                Pixels.paint(64, 32, (x, y) -> x % 8 > 1 && x % 8 < 6 && y % 16 > 3 && y % 16 < 12 ? 0xff800000 : 0);
        assertThat(detect(name, dots).best().cellSize()).isEqualTo(new GridOptions.CellSize(width, height));
    }

    @Test
    void aNameThatCutsThroughTheArtGivesWay() {
        Pixels image = grid(HERO_FRAMES.subList(0, 8), 4, 0, 0);
        assertThat(detect("hero_8x8", image).best())
                .isEqualTo(detect("hero", image).best());
    }

    @Test
    void oneSpriteIsOneCellWithNoDoubt() {
        assertThat(HERO_FRAMES.subList(0, 10))
                .map(frame -> detect("s", frame))
                .allMatch(found -> found.best().count() == 1 && found.sure());
    }

    @Property(seed = "1", tries = 150)
    void anyImageGetsAGridThatLiesInsideIt(@ForAll long seed) {
        Random random = new Random(seed);
        int share = random.nextInt(4);
        Pixels image = Pixels.paint(
                1 + random.nextInt(70),
                1 + random.nextInt(70),
                (x, y) -> random.nextInt(3) < share ? random.nextInt() | 0xff000000 : 0);
        assertThat(detect("s " + random.nextInt(20) + "x" + random.nextInt(20), image)
                        .guesses())
                .isNotEmpty()
                .allMatch(grid -> image.bounds().contains(grid.cell(grid.columns() - 1, grid.rows() - 1)));
    }

    private static Detection detect(String name, Pixels image) {
        return GridDetector.detect(Path.of(name + ".png"), image, GridOptions.DEFAULT, Progress.NONE);
    }

    private static List<Pixels> tight(List<Pixels> frames) {
        Rect art = frames.stream()
                .map(frame -> frame.visibleBounds(frame.bounds()))
                .reduce(Rect.EMPTY, Rect::union);
        return frames.stream().map(frame -> frame.crop(art)).toList();
    }
}
