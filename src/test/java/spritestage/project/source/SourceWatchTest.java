package spritestage.project.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.testing.Fixtures;

class SourceWatchTest {
    @TempDir
    Path folder;

    private Path data;
    private Path image;
    private SourceWatch watch;

    @BeforeEach
    void watchASheet() {
        data = Fixtures.write(folder.resolve("a.json"), "1");
        image = Fixtures.write(folder.resolve("a.png"), "1");
        watch = new SourceWatch(data, List.of(data, image), Instant.now());
    }

    @Test
    void filesThatAreStillGrowingAreWaitedFor() {
        assertThat(watch.poll(10_000)).isEmpty();
        Fixtures.write(data, "12");
        Fixtures.write(image, "12");
        assertThat(watch.poll(20_000)).isEmpty();
        Fixtures.write(image, "123");
        assertThat(watch.poll(21_000)).isEmpty();
        assertThat(watch.poll(21_000 + SourceWatch.QUIET_MS))
                .contains(new SourceWatch.Change(Set.of(data, image), false));
        assertThat(watch.poll(30_000)).isEmpty();
    }

    @Test
    void dataThatComesBeforeItsImageWaitsLonger() {
        Fixtures.write(data, "12");
        assertThat(watch.poll(1000)).isEmpty();
        assertThat(watch.poll(1000 + SourceWatch.QUIET_MS)).isEmpty();
        assertThat(watch.poll(1000 + SourceWatch.PARTNER_MS)).contains(new SourceWatch.Change(Set.of(data), true));
    }

    @Test
    void dataThatCutsOtherFramesFromTheOldImageAwaitsTheNewOne() {
        Path sheet = FileNames.real(Fixtures.aseprite(folder, Fixtures.pictures(0, 1)));
        Source source = Fixtures.open(sheet).sources().get(0);
        Set<Path> dataOnly = Set.of(sheet);
        assertThat(SourceWatch.awaitsImage(source, Fixtures.read(Fixtures.edit(sheet, ":100", ":70")), dataOnly))
                .isFalse();
        assertThat(SourceWatch.awaitsImage(source, Fixtures.read(Fixtures.edit(sheet, "'x':0", "'x':6")), dataOnly))
                .isTrue();
    }

    @Test
    void aNewFrameInAFolderIsAChange() {
        watch = new SourceWatch(folder, List.of(folder, image), Instant.now());
        Path added = Fixtures.write(folder.resolve("b.png"), "1");
        assertThat(watch.poll(1000)).isEmpty();
        assertThat(watch.poll(2000)).contains(new SourceWatch.Change(Set.of(added), false));
    }
}
