package spritestage.io.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileSet;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.testing.Fixtures;

class AtomicFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesEveryOldFileAndNothingElse() throws IOException {
        Path kept = Fixtures.write(folder.resolve("kept.txt"), "old");
        Path blocked = Files.createDirectory(folder.resolve("blocked"));
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Stream.of(kept, folder.resolve("new/deep/file"), blocked).forEach(file -> files.put(file, new byte[] {1}));

        assertThatThrownBy(() -> AtomicFiles.writeAll(files))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("blocked");

        assertThat(kept).hasContent("old");
        assertThat(BoundedFiles.list(folder)).containsExactly(blocked, kept);
    }

    @Test
    void writingThroughALinkKeepsTheLinkAndThePermissions() throws IOException {
        Path real = Files.setPosixFilePermissions(
                Fixtures.write(folder.resolve("real"), "old"), PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);

        AtomicFiles.write(link, "new".getBytes(UTF_8));

        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-r-----");
        assertThat(new FileSet(List.of(real)).contains(link)).isTrue();
    }

    @Test
    void aFileThatIsHeldIsWaitedForAndThenNamedAsInUse() throws IOException {
        FileSystemException held =
                new FileSystemException("a.png", null, "Der Prozess kann nicht auf die Datei zugreifen");
        AtomicInteger tries = new AtomicInteger();

        BusyFiles.retry(() -> {
            if (tries.incrementAndGet() < 3) {
                throw held;
            }
        });

        assertThat(tries).hasValue(3);
        assertThatThrownBy(() -> BusyFiles.retry(() -> {
                    throw held;
                }))
                .isInstanceOfSatisfying(
                        IOException.class,
                        e -> assertThat(WriteFailure.explain(Path.of("a.png"), e))
                                .hasMessageContainingAll("a.png", "in use by another program", "Close it"));
    }

    @ParameterizedTest
    @CsvSource({
        "Read-only file system, a disk that can be written",
        "The media is write protected, a disk that can be written",
        "No space left on device, Free some space",
        "File name too long, Choose another name"
    })
    void eachFailureHasItsOwnFix(String reason, String fix) {
        assertThat(WriteFailure.explain(folder, new FileSystemException("a", null, reason)))
                .hasMessageContaining(fix);
    }

    @Test
    void aCancelDuringTheRenamesPutsEverythingBack() {
        Path kept = Fixtures.write(folder.resolve("kept"), "old");
        Path removed = Fixtures.write(folder.resolve("removed"), "old");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Stream.of("kept", "added", "last").forEach(name -> files.put(folder.resolve(name), new byte[] {1}));
        Progress cancelling = (activity, fraction) -> {
            if (activity.startsWith("Replacing") && fraction >= 0.75) {
                throw new CancellationException();
            }
        };

        try (FolderWrite write = FolderWrite.open(folder, cancelling)) {
            assertThatThrownBy(() -> write.commit(files, List.of(removed))).isInstanceOf(CancellationException.class);
        }

        assertThat(BoundedFiles.list(folder))
                .containsExactly(kept, removed)
                .allSatisfy(file -> assertThat(file).hasContent("old"));
    }

    @Test
    void finishingAWriteLeavesAFileThatWasChangedAfterTheCrash() {
        Path changed = Fixtures.write(folder.resolve("changed"), "old");
        Path other = Fixtures.write(folder.resolve("other"), "old");
        Fixtures.write(folder.resolve(".spritestage-" + UUID.randomUUID() + ".new"), "left by the first release");
        Progress crashing = (activity, fraction) -> {
            if (activity.startsWith("Replacing")) {
                throw new IllegalStateException();
            }
        };
        try (FolderWrite write = FolderWrite.open(folder, crashing)) {
            assertThatThrownBy(() -> write.commit(
                            Map.of(changed, "new".getBytes(UTF_8), other, "new".getBytes(UTF_8)), List.of()))
                    .isInstanceOf(IllegalStateException.class);
        }
        Fixtures.write(changed, "by hand");

        FolderWrite.open(folder, Progress.NONE).close();

        assertThat(BoundedFiles.list(folder)).extracting(BoundedFiles::text).containsExactly("by hand", "new");
    }
}
