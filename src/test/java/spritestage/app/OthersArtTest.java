package spritestage.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class OthersArtTest {
    @TempDir
    Path folder;

    @Test
    void aSheetsImageIsItsProjectsArtWhateverItIsCalled() throws IOException {
        Path data = Files.move(Fixtures.aseprite(folder, Fixtures.pictures(0, 1)), folder.resolve("frames.json"));
        Path project = projectOf(data);

        assertThat(OthersArt.projectsUsing(List.of(data))).containsExactly(project);
        assertThat(OthersArt.projectsUsing(List.of(folder.resolve("sheet.png"))))
                .containsExactly(project);
    }

    @Test
    void anEarlierExportThatOnlySharesTheArtsNameIsNot() {
        Path art = Fixtures.write(
                folder.resolve("hero.aseprite"),
                new AseFile(8, 8, 32)
                        .layer("art", AseFile.IMAGE, 0)
                        .cel(0, 0, 0, Fixtures.picture(0))
                        .bytes());
        Invocation.of("export", projectOf(art), "--format", "phaser", "--out", folder, "--stem", "hero")
                .succeeded();

        assertThat(OthersArt.projectsUsing(List.of(folder.resolve("hero.png"), folder.resolve("hero.json"))))
                .isEmpty();
    }

    private Path projectOf(Path art) {
        Invocation.of("export", art, "--format", "project", "--out", folder, "--stem", "work")
                .succeeded();
        return folder.resolve("work.spritestage");
    }
}
