package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.PictureFiles;
import spritestage.testing.RandomEdits;

/** The WebP files were made by libwebp from pictures 0 to 2 of the fixtures. */
class PictureFormatsTest {
    private static final Pixels OPAQUE = picture(0).mapped(colour -> colour | 0xff000000);
    private static final ImportOptions AS_IT_IS = ImportOptions.DEFAULT.withKey(ColourKey.NONE);
    private static final Path WEBP = Path.of("src/test/resources/webp");

    @TempDir
    Path folder;

    @Test
    void eachStillFormatIsKnownByItsContentAndReadExactly() {
        assertThat(only(PictureFiles.encode(OPAQUE, "bmp"))).isEqualTo(OPAQUE);
        assertThat(only(PictureFiles.psd(OPAQUE))).isEqualTo(OPAQUE);
        assertThat(only(PictureFiles.encode(picture(0), "tga"))).isEqualTo(picture(0));
        assertThat(only(BoundedFiles.bytes(WEBP.resolve("still.webp"), 1))).isEqualTo(picture(0));
        assertThat(only(PictureFiles.encode(Pixels.paint(8, 8, (x, y) -> 0xff808080), "jpeg"))
                        .at(3, 3))
                .isEqualTo(0xff808080);
    }

    @Test
    void aTgaKeepsAlphaThatItDoesNotDeclare() {
        byte[] tga = PictureFiles.encode(picture(0), "tga");
        tga[17] &= (byte) 0xf0;
        assertThat(only(tga)).isEqualTo(picture(0));
    }

    @Test
    void theGridOfAJpegIsFoundThroughItsNoise() {
        List<Pixels> hero = canvases(read(Fixtures.HERO).sheet()).subList(0, 8);
        Path file = write(
                folder.resolve("s.jpg"),
                PictureFiles.encode(grid(hero, 4, 0, 0).mapped(colour -> colour == 0 ? -1 : colour), "jpeg"));
        assertThat(read(file).grid())
                .isEqualTo(new Grid(hero.get(0).width(), hero.get(0).height(), 4, 2));
        assertThat(canvases(read(file).sheet()))
                .allMatch(frame -> frame.visibleBounds(frame.bounds()).width() < frame.width() - 8);
    }

    @Test
    void anApngAndAnAnimatedWebpGiveTheirFramesAndTimes() {
        for (Path file : List.of(
                write(folder.resolve("a.png"), PictureFiles.apng(pictures(0, 1, 2), 2)),
                WEBP.resolve("animated.webp"))) {
            Imported read = read(file);
            assertThat(canvases(read.sheet())).isEqualTo(pictures(0, 1, 2));
            assertThat(read.sheet().clips().get(0).steps()).extracting(Step::ms).containsExactly(50, 100, 150);
            assertThat(read.sheet().clips().get(0).passes()).isEqualTo(2);
            assertThat(read.problems()).isEmpty();
        }
    }

    @Test
    void anAnimationThatIsCutShortSaysSo() {
        for (byte[] whole :
                List.of(PictureFiles.apng(pictures(0, 1, 2), 0), BoundedFiles.bytes(Fixtures.gif(folder), 1))) {
            assertThat(messages(read(write(folder.resolve("short"), Arrays.copyOf(whole, whole.length - 20)))
                            .problems()))
                    .contains("cut short");
        }
    }

    @Test
    void aCellSizeCutsTheFirstImageOfAnApngWithAWarning() {
        Imported cut = read(
                write(folder.resolve("a.png"), PictureFiles.apng(pictures(0, 1), 0)),
                ImportOptions.DEFAULT.withGrid(GridOptions.cells(3, 8)));
        assertThat(cut.sheet().frames()).hasSize(2);
        assertThat(messages(cut.problems())).contains("only its first image");
    }

    @Test
    void aPictureThatClaimsTooManyPixelsIsRefusedAtOnce() {
        byte[] psd = PictureFiles.psd(OPAQUE);
        ByteBuffer.wrap(psd).putInt(14, 20_000).putInt(18, 20_000);
        assertThatThrownBy(() -> only(psd)).hasMessageContainingAll("picture.png", "16,384");
    }

    @Property(seed = "1", tries = 600)
    void aDamagedPictureGivesASheetOrAClearError(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = RandomEdits.any(
                List.of(
                        PictureFiles.encode(OPAQUE, "bmp"),
                        PictureFiles.encode(OPAQUE, "tga"),
                        PictureFiles.encode(OPAQUE, "jpeg"),
                        PictureFiles.psd(OPAQUE),
                        PictureFiles.apng(pictures(0, 1), 0),
                        BoundedFiles.bytes(WEBP.resolve("still.webp"), 1),
                        BoundedFiles.bytes(WEBP.resolve("animated.webp"), 1)),
                random);
        random.ints(random.nextInt(4), 0, bytes.length).forEach(i -> bytes[i] = (byte) random.nextInt());
        Fixtures.inFolder(root -> Assertions.assertTimeoutPreemptively(Duration.ofSeconds(60), () -> {
            Path file = write(
                    root.resolve("damaged"),
                    Arrays.copyOf(bytes, random.nextInt(3) == 0 ? random.nextInt(bytes.length) : bytes.length));
            try {
                assertThat(read(file).sheet().frames()).isNotEmpty();
            } catch (UserException e) {
                assertThat(e.getMessage())
                        .contains(file.toString())
                        .endsWith(".")
                        .doesNotContain("Exception", "java.");
            }
        }));
    }

    private Pixels only(byte[] content) {
        return canvases(read(
                                write(folder.resolve("picture.png"), content),
                                AS_IT_IS.withGrid(
                                        GridOptions.DEFAULT.withCut(new GridOptions.CellCount(1, 1), null, null)))
                        .sheet())
                .get(0);
    }
}
