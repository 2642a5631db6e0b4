package spritestage.io.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;

/** Writes of the program's own files, which leave either all of the old files or all of the new ones. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, byte[] content) {
        writeAll(Map.of(FileNames.target(file), content));
    }

    /** For a file that ships with the program, and is unpacked. */
    public static void writeIfDifferent(Path file, byte[] content) {
        if (!Files.isRegularFile(file) || !Arrays.equals(content, BoundedFiles.head(file, content.length + 1))) {
            write(file, content);
        }
    }

    /** The files lie in one folder. */
    public static void writeAll(Map<Path, byte[]> files) {
        if (files.isEmpty()) {
            return;
        }
        try (FolderWrite write =
                FolderWrite.open(FileNames.parent(files.keySet().iterator().next()), Progress.NONE)) {
            write.commit(files, List.of());
        }
    }

    /** Removes a file or an empty folder that nothing needs, where it does no harm if it stays. */
    public static boolean deleteIfPossible(Path file) {
        return file.toFile().delete();
    }
}
