package spritestage.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
        assertThatThrownBy(() -> AtomicFiles.requireNotAmong(link, List.of(real)))
                .hasMessageContaining("is an input");
    }
}
