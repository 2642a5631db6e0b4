package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.HEIGHT;
import static spritestage.testing.Fixtures.WIDTH;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.options.ImportOptions;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.AseFile;

class AseTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;

    @TempDir
    Path folder;

    @Test
    void readsTimesTagsSlicesAndTheMarksOfLinkedCels() {
        Sheet sheet = sheet(new AseFile(WIDTH, HEIGHT, 32)
                .layer("art", AseFile.IMAGE, 0)
                .userData("a layer's")
                .tag("sway", 0, 2, 3, 2)
                .userData("a tag's")
                .slice("feet", 1, 1, 2, 3, 4, 1, 5)
                .cel(0, 0, 0, picture(0))
                .userData("event:hit")
                .nextFrame(70)
                .cel(0, -1, 3, picture(1))
                .nextFrame(30)
                .link(0, 0));
        assertThat(canvases(sheet))
                .containsExactly(picture(0), picture(1).crop(new Rect(1, -3, WIDTH, HEIGHT)), picture(0));
        assertThat(played(sheet, "sway")).containsExactly(2, 1, 0, 1, 2);
        assertThat(sheet.clips().get(0).steps()).extracting(Step::ms).containsExactly(30, 70, 120);
        assertThat(sheet.clips().get(0).steps())
                .extracting(Step::marks)
                .containsExactly(List.of("hit"), List.of(), List.of("hit"));
        assertThat(sheet.frames()).extracting(Frame::pivot).containsExactly(null, new Point(2, 7), new Point(2, 7));
    }

    @Test
    void aHiddenGroupHidesItsLayersUntilItIsSwitchedOn() {
        Path file = file(new AseFile(1, 1, 32)
                .layer("base", AseFile.IMAGE, 0)
                .layer("gear", AseFile.GROUP, 0, 0, 0, 255)
                .layer("hat", AseFile.IMAGE, 1)
                .layer("photo", AseFile.IMAGE, 0, 65, 0, 255)
                .dot(0, RED, 0)
                .dot(2, BLUE, 0)
                .dot(3, 0xffffffff, 0));
        assertThat(read(file).layers())
                .containsExactly(Map.entry("base", true), Map.entry("gear", false), Map.entry("gear/hat", true));
        assertThat(Stream.of(Map.<String, Boolean>of(), Map.of("gear", true), Map.of("gear", true, "hat", false))
                        .map(layers -> dot(read(file, ImportOptions.DEFAULT.withLayers(layers))
                                .sheet())))
                .containsExactly(RED, BLUE, RED);
        assertThat(messages(read(file, ImportOptions.DEFAULT.withLayers(Map.of("cape", true)))
                        .problems()))
                .contains("no layer \"cape\"");
    }

    @Test
    void aZIndexLiftsACelOverTheNextLayer() {
        assertThat(dot(sheet(new AseFile(1, 1, 32)
                        .layer("a", AseFile.IMAGE, 0)
                        .layer("b", AseFile.IMAGE, 0)
                        .dot(0, RED, 1)
                        .dot(1, BLUE, 0))))
                .isEqualTo(RED);
    }

    @Test
    void aGroupsOpacityCountsOnlyWhereGroupsBlend() {
        Supplier<AseFile> sprite = () -> new AseFile(1, 1, 32)
                .layer("group", AseFile.GROUP, 0, 1, 0, 128)
                .layer("a", AseFile.IMAGE, 1)
                .layer("b", AseFile.IMAGE, 1)
                .dot(1, RED, 0)
                .dot(2, BLUE, 0);
        assertThat(dot(sheet(sprite.get()))).isEqualTo(BLUE);
        assertThat(dot(sheet(sprite.get().groupsBlend()))).isEqualTo(0x800000ff);
    }

    /** The colour 0x4080c0 over 0xc08040, worked out from each mode's definition. */
    @ParameterizedTest
    @CsvSource({
        "0,4080c0",
        "1,304030",
        "2,d0c0d0",
        "4,408040",
        "5,c080c0",
        "10,800080",
        "16,ffffff",
        "17,800000",
        "18,ffff55"
    })
    void blendModesMixAsDefined(int mode, String expected) {
        assertThat(Argb.hex(dot(sheet(blended(mode, 0xffc08040, 0xff4080c0))))).isEqualTo("#" + expected);
    }

    @Test
    void saturationKeepsEqualChannelsEqualExceptInFilesFromBeforeItsCorrection() {
        int current = dot(sheet(blended(13, 0xff6060c0, 0xffe0f080).oldPalette(0, 0, 0)));
        int early = dot(
                sheet(blended(13, 0xff6060c0, 0xffe0f080).palette(0, 0, 0, 255).oldPalette(0, 0, 0)));
        assertThat(Argb.red(current)).isEqualTo(Argb.green(current));
        assertThat(Argb.red(early)).isGreaterThan(Argb.green(early));
    }

    @Test
    void theTransparentIndexIsOpaqueOnlyOnABackground() {
        IntFunction<Pixels> withFlags = flags -> canvases(sheet(new AseFile(2, 1, 8)
                        .transparentIndex(1)
                        .oldPalette(255, 0, 0, 0, 0, 255)
                        .layer("a", AseFile.IMAGE, 0, flags, 0, 255)
                        .cel(0, 0, 0, 0, 2, 1, new byte[] {0, 1})))
                .get(0);
        assertThat(withFlags.apply(1)).isEqualTo(Pixels.adopt(2, 1, new int[] {RED, 0}));
        assertThat(withFlags.apply(9)).isEqualTo(Pixels.adopt(2, 1, new int[] {RED, BLUE}));
    }

    @Test
    void greyTilesAreFlipped() {
        byte[] tiles = {0, 0, 0, 0, 0, 0, 0, 0, 1, -1, 2, -1, 3, -1, 4, -1};
        Pixels drawn = canvases(sheet(new AseFile(8, 2, 16)
                        .tileset(2, 2, tiles)
                        .layer("map", AseFile.TILEMAP, 0)
                        .tilemap(0, 4, 1, 1, 1 | AseFile.FLIP_X, 1 | AseFile.DIAGONAL, 0)))
                .get(0);
        assertThat(IntStream.range(0, 16).map(i -> Argb.red(drawn.at(i % 8, i / 8))))
                .containsExactly(1, 2, 2, 1, 1, 3, 0, 0, 3, 4, 4, 3, 2, 4, 0, 0);
    }

    private static AseFile blended(int mode, int below, int above) {
        return new AseFile(1, 1, 32)
                .layer("below", AseFile.IMAGE, 0)
                .layer("above", AseFile.IMAGE, 0, 1, mode, 255)
                .dot(0, below, 0)
                .dot(1, above, 0);
    }

    private Path file(AseFile sprite) {
        return write(folder.resolve("sprite.ase"), sprite.bytes());
    }

    private Sheet sheet(AseFile sprite) {
        return read(file(sprite)).sheet();
    }

    private static int dot(Sheet sheet) {
        return canvases(sheet).get(0).at(0, 0);
    }

    @Test
    void theBackgroundLayerIsDrawnFirstWhateverTheZIndex() {
        assertThat(canvases(sheet(new AseFile(1, 1, 32)
                                .layer("back", AseFile.IMAGE, 0, 9, 0, 255)
                                .layer("art", AseFile.IMAGE, 0)
                                .dot(0, BLUE, 0)
                                .dot(1, RED, -5)))
                        .get(0)
                        .at(0, 0))
                .isEqualTo(RED);
    }

    @Test
    void inComposedGroupsAZIndexCountsAmongSiblings() {
        // One step down takes the red cel under the group, however many layers that holds.
        AseFile file = new AseFile(1, 1, 32)
                .groupsBlend()
                .layer("a", AseFile.GROUP, 0)
                .layer("a1", AseFile.IMAGE, 1)
                .layer("a2", AseFile.IMAGE, 1)
                .layer("top", AseFile.IMAGE, 0)
                .dot(1, BLUE, 0)
                .dot(3, RED, -1);
        assertThat(canvases(sheet(file)).get(0).at(0, 0)).isEqualTo(BLUE);
    }
}
