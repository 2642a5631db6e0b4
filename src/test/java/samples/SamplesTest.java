package samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Png;

class SamplesTest {
    @Test
    void theCommittedSheetsAreWhatTheGeneratorDraws(@TempDir Path folder) throws IOException {
        MakeSamples.write(folder);
        assertThat(BoundedFiles.list(folder)).hasSize(5);
        assertSame(folder, Path.of("sample-sheets"));
    }

    @Test
    void theCommittedLibraryIsWhatItsGridsDraw(@TempDir Path folder) throws IOException {
        MakeLibrary.write(Path.of("src/samples/art"), folder);

        assertThat(BoundedFiles.list(folder)).hasSameSizeAs(BoundedFiles.list(Path.of("sample-sheets/library")));
        assertSame(folder, Path.of("sample-sheets/library"));
    }

    @Test
    void theCommittedTerrainIsWhatTheGeneratorDraws(@TempDir Path folder) throws IOException {
        MakeTerrain.write(folder);

        assertThat(BoundedFiles.list(folder)).hasSameSizeAs(BoundedFiles.list(Path.of("sample-sheets/terrain")));
        assertSame(folder, Path.of("sample-sheets/terrain"));
    }

    private static void assertSame(Path folder, Path shipped) {
        assertThat(BoundedFiles.list(folder)).allSatisfy(made -> {
            Path committed = shipped.resolve(FileNames.name(made));
            if (FileNames.extension(made).equals("png")) {
                assertThat(Png.read(made, Progress.NONE)).isEqualTo(Png.read(committed, Progress.NONE));
            } else {
                assertThat(made).hasSameTextualContentAs(committed);
            }
        });
    }
}
