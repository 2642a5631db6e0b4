package spritestage.app.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;

class DrawingProgramTest {
    @TempDir
    Path folder;

    @Test
    void aDataFileOpensItsImageOrTheAsepriteFileBesideIt() {
        Source source = open(aseprite(folder, pictures(0, 1))).sources().get(0);
        assertThat(DrawingProgram.fileOf(source, null)).hasExtension("png");

        Path drawn = write(source.path().resolveSibling(FileNames.stem(source.path()) + ".aseprite"), "");
        assertThat(DrawingProgram.fileOf(source, null)).isEqualTo(drawn);
    }

    @Test
    void aFolderOpensTheImageOfTheFrame() {
        IntStream.range(0, 3).forEach(i -> write(folder.resolve("run " + i + ".png"), picture(i)));
        Source source = open(folder).sources().get(0);

        assertThat(DrawingProgram.fileOf(source, source.frames().get(2).id())).hasFileName("run 2.png");
    }

    @Test
    void aFailureIsExplained() {
        Path art = write(folder.resolve("art.png"), picture(0));
        DrawingProgram absent = new DrawingProgram(folder.resolve("paint").toString());

        assertThatThrownBy(() -> absent.open(art))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("was not found");
        assertThatThrownBy(() -> absent.open(folder.resolve("gone.png"))).hasMessageContaining("is missing");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aProgramThatStopsAtOnceIsReported() {
        Path art = write(folder.resolve("art.png"), picture(0));

        assertThatThrownBy(() -> new DrawingProgram("false").open(art)).hasMessageContaining("exit code 1");
    }
}
