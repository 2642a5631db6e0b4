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
        assertThat(BoundedFiles.list(folder)).hasSize(5).allSatisfy(made -> {
            Path committed = Path.of("sample-sheets").resolve(FileNames.name(made));
            if (FileNames.extension(made).equals("png")) {
                assertThat(Png.read(made, Progress.NONE)).isEqualTo(Png.read(committed, Progress.NONE));
            } else {
                assertThat(made).hasSameTextualContentAs(committed);
            }
        });
    }
}
