package spritestage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Harm;
import spritestage.testing.Invocation;

class PixelateTest {
    private final Pixels frame =
            Fixtures.canvases(Fixtures.read(Fixtures.HERO).sheet()).get(0);

    @TempDir
    Path folder;

    private Path picture;
    private Path out;

    @BeforeEach
    void writeABlurredJpeg() {
        picture = Fixtures.write(
                folder.resolve("hero.jpg"),
                Harm.jpeg(Harm.blurred(Harm.on(Harm.enlarged(frame, 10.67), Harm.WHITE), 1.2), 80));
        out = folder.resolve("art.png");
    }

    @Test
    void aBlurredJpegComesBackQuietlyAndTheSameEachTime() {
        Invocation run = Invocation.of("pixelate", picture, "--out", out).succeeded();
        assertThat(run.out().strip()).isEqualTo(out.toString());
        assertThat(run.err()).isEmpty();
        assertThat(Harm.isUndone(frame.crop(frame.visibleBounds(frame.bounds())), Png.read(out, Progress.NONE)))
                .isTrue();

        Invocation.of("pixelate", picture, "--out", folder.resolve("again.png")).succeeded();
        assertThat(folder.resolve("again.png")).hasSameBinaryContentAs(out);
    }

    @Test
    void theOptionsReachTheArt() {
        Invocation.of(
                        "pixelate",
                        picture,
                        "--out",
                        out,
                        "--cell",
                        32,
                        "--colours",
                        1,
                        "--key",
                        "none",
                        "--pixel-size",
                        16)
                .succeeded();
        Pixels art = Png.read(out, Progress.NONE);
        assertThat(art).isEqualTo(Pixels.paint(32, 32, (x, y) -> art.at(0, 0) | 0xff000000));
    }

    @Test
    void aGuessNamesThePictureAndTheOption() {
        Path sky =
                Fixtures.write(folder.resolve("sky.png"), Pixels.paint(250, 250, (x, y) -> Argb.of(0xff, x, y, 0x80)));
        assertThat(Invocation.of("pixelate", sky, "--out", out).succeeded().err())
                .contains("sky.png", "64×64", "--pixel-size", "--key");
    }

    @Test
    void anAnimationSaysThatOnlyItsFirstImageIsUsed() {
        assertThat(Invocation.of("pixelate", Fixtures.gif(folder), "--out", out)
                        .succeeded()
                        .err())
                .contains("only its first image");
    }

    @Test
    void theSourceIsNeverReplaced() {
        Path source = Fixtures.write(folder.resolve("source.png"), frame.enlarged(4));
        Invocation.of("pixelate", source, "--out", source, "--force").failed(1, "source.png");
        assertThat(Png.read(source, Progress.NONE)).isEqualTo(frame.enlarged(4));
    }

    @Test
    void aBadPictureIsNamedAndNothingIsWritten() {
        Invocation.of("pixelate", Fixtures.write(folder.resolve("notes.png"), "no picture"), "--out", out)
                .failed(1, "notes.png", "Export it as a PNG");
        Invocation.of("pixelate", folder.resolve("gone.png"), "--out", out).failed(1, "gone.png");
        Invocation.of("pixelate", picture, "--out", out, "--tolerance", 255).failed(1, "hero.jpg", "--key none");
        assertThat(out).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cell       | 0    | from 1 to 1024
            --colours    | 257  | from 1 to 256
            --tolerance  | -1   | from 0 to 255
            --pixel-size | NaN  | from 1 to 512
            --key        | pink | #ff00ff
            """)
    void aWrongOptionIsToldWhatIsAllowed(String option, String value, String allowed) {
        Invocation.of("pixelate", picture, "--out", out, option, value).failed(2, option, allowed);
    }

    @Test
    void onlyAPngIsWritten() {
        Invocation.of("pixelate", picture, "--out", folder.resolve("art.jpg")).failed(2, ".png");
    }
}
