package spritestage.io.write;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import spritestage.io.files.FileNames;

/**
 * One file's part in a write: its new content waits beside it, and a copy of the old is kept until the write is over.
 * Each step can be taken again after a crash.
 *
 * @param name the file's path from the folder of the write
 * @param target the file itself, past any link, so that writing through a link keeps the link
 * @param stamp the size and time of the old file, or nothing if there was none
 */
record Replacement(String name, Path target, String hiddenName, String stamp, boolean removes) {
    /** The old file is looked at now. */
    static Replacement plan(Path folder, String name, String hiddenName, boolean removes) throws IOException {
        Path target = FileNames.target(folder.resolve(name));
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException(Files.isDirectory(target) ? "a folder has that name" : "it is not a regular file");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        return new Replacement(name, target, hiddenName, stampOf(target), removes);
    }

    /** A removal stages an empty file, as proof that it was planned in the target's own folder. */
    void stage(byte[] content, boolean keepOld) throws IOException {
        writeNew(staged(), content);
        if (existed() && !removes) {
            if (target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(target);
                // A disk with no permissions of its own gives every file the same, and refuses to change them.
                if (!permissions.equals(Files.getPosixFilePermissions(staged()))) {
                    Files.setPosixFilePermissions(staged(), permissions);
                }
            }
            if (keepOld) {
                BusyFiles.retry(() -> Files.copy(
                        target, old(), StandardCopyOption.COPY_ATTRIBUTES, StandardCopyOption.REPLACE_EXISTING));
            }
        }
    }

    void commit() throws IOException {
        if (removes) {
            move(target, old());
        } else {
            move(staged(), target);
        }
    }

    /** Commits after a crash, unless that is done already or someone has changed the file since. */
    void commitIfPending() throws IOException {
        String now = stampOf(target);
        if (Files.exists(staged()) && (now.isEmpty() ? !removes : now.equals(stamp))) {
            commit();
        }
    }

    /** Goes back to how things were before {@link #commit}. */
    void revert() throws IOException {
        if (!removes) {
            move(target, staged());
        }
        if (existed()) {
            move(old(), target);
        }
    }

    void deleteHiddenFiles() {
        AtomicFiles.deleteIfPossible(staged());
        AtomicFiles.deleteIfPossible(old());
    }

    /** Writes a file that is not there yet, through to the disk. */
    static void writeNew(Path file, byte[] content) throws IOException {
        try (FileOutputStream out = new FileOutputStream(Files.createFile(file).toFile())) {
            out.write(content);
            out.getFD().sync();
        }
    }

    static void move(Path from, Path to) throws IOException {
        BusyFiles.retry(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    private boolean existed() {
        return !stamp.isEmpty();
    }

    private Path staged() {
        return target.resolveSibling(hiddenName + ".new");
    }

    private Path old() {
        return target.resolveSibling(hiddenName + ".old");
    }

    private static String stampOf(Path file) throws IOException {
        return Files.exists(file)
                ? Files.size(file) + " " + Files.getLastModifiedTime(file).toMillis()
                : "";
    }
}
