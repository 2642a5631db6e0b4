package spritestage.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.sheet.Sheet;
import spritestage.testing.Artist;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class PullTest {
    private Artist artist;
    private Path out;
    private Path project;

    @BeforeEach
    void signUp(@TempDir Path folder) {
        artist = new Artist(folder.resolve("home"));
        out = folder.resolve("out");
        project = out.resolve(artist.user.handle() + ".spritestage");
    }

    @ParameterizedTest
    @CsvSource({
        "3,4,48,48",
        "3,4,24,32",
        "5,4,48,48",
        "4,4,17,33",
        "2,4,16,16",
        "1,1,40,40",
        "3,1,32,32",
        "6,2,20,20",
        "8,8,16,16"
    })
    void aPulledSpritePublishedUnchangedKeepsItsBlobAndItsGeometry(int columns, int rows, int width, int height) {
        byte[] image = foreignPng(columns * width, rows * height);
        ObjectNode old =
                artist.existing(image).put("columns", columns).put("rows", rows).put("animationSpeed", 170);
        artist.pds.put(artist.user, old);
        String password = artist.environment.remove("SPRITESTAGE_APP_PASSWORD");

        assertThat(artist.pull("--out", out).succeeded().out().lines()).hasSize(2);

        assertThat(out.resolve(artist.user.handle() + ".png")).hasBinaryContent(image);
        Sheet sheet = Fixtures.open(project).sheet();
        assertThat(sheet.frames()).hasSize(columns * rows);
        assertThat(Fixtures.played(sheet, "walk-down"))
                .isEqualTo(IntStream.range(0, Math.max(1, 2 * columns - 2))
                        .mapToObj(i -> Math.min(i, 2 * columns - 2 - i))
                        .toList());
        artist.environment.put("SPRITESTAGE_APP_PASSWORD", password);
        artist.publish(project, "--yes").succeeded();
        assertThat(List.of("spriteSheet", "source", "name", "columns", "rows", "animationSpeed"))
                .allMatch(field -> artist.record().path(field).equals(old.path(field)));
        assertThat(artist.record().has("isCustom")).isFalse();
    }

    @Test
    void whatIsInferredIsSaidAndServerTextCannotSteerTheTerminal() {
        artist.pds.put(
                artist.user,
                artist.bare(foreignPng(240, 192)).put("rows", "\u001b[2J").put("name", "\u001b]0;x\u0007"));

        Invocation pull = artist.pull("--out", out, "--stem", "../up").succeeded();

        assertThat(pull.err())
                .contains("5 columns and 4 rows of 48×48", "200 ms")
                .doesNotContain("\u001b");
        assertThat(BoundedFiles.list(out)).extracting(FileNames::name).containsExactly("__up.png", "__up.spritestage");
        assertThat(artist.publish(Fixtures.HERO, "--dry-run", "--name", "x").out())
                .doesNotContain("\u001b", "\u0007");
    }

    @Test
    void aPullReplacesNoProjectUnaskedAndNoArtAtAll() {
        artist.pull("--out", out).failed(1, "has no actor.rpg.sprite record");
        artist.pds.put(artist.user, artist.bare(new byte[] {1, 2, 3}));
        artist.pull("--out", out).failed(1, "The sprite of " + artist.user.handle());
        assertThat(out).doesNotExist();

        byte[] first = foreignPng(144, 192);
        artist.existing(first);
        artist.pull("--out", out).succeeded();
        artist.existing(foreignPng(96, 128));
        artist.pull("--out", out).failed(1, "--force");
        artist.pull("--out", out, "--force").succeeded();

        assertThat(out.resolve(artist.user.handle() + ".png")).hasBinaryContent(first);
        assertThat(Fixtures.open(project).sheet().frames().get(0).art().width()).isEqualTo(32);
        assertThat(artist.home.resolve("art")).isEmptyDirectory();
    }

    /** Noise, from another encoder than ours, so that only a kept blob has its CID. */
    private static byte[] foreignPng(int width, int height) {
        Random random = new Random(width);
        java.awt.image.BufferedImage image =
                new java.awt.image.BufferedImage(width, height, java.awt.image.BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, width * height)
                .forEach(i -> image.setRGB(i % width, i / width, random.nextInt(3) == 0 ? 0 : random.nextInt()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        assertThatCode(() -> javax.imageio.ImageIO.write(image, "png", bytes)).doesNotThrowAnyException();
        return bytes.toByteArray();
    }
}
