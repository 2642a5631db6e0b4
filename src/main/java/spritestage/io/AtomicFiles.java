package spritestage.io;

import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes that leave either all of the old files or all of the new ones. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, byte[] content) {
        writeAll(Map.of(file, content));
    }

    /** Stages every file beside its target, then renames them into place. A failure puts back what was there. */
    public static void writeAll(Map<Path, byte[]> files) {
        List<Replacement> replacements = new ArrayList<>();
        Deque<Path> newFolders = new ArrayDeque<>();
        Path current = Path.of("");
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                current = file.getKey();
                Replacement replacement = new Replacement(current);
                replacements.add(replacement);
                createFolders(replacement.target.getParent(), newFolders);
                replacement.stage(file.getValue(), files.size() > 1);
            }
            for (Replacement replacement : replacements) {
                current = replacement.target;
                replacement.commit();
            }
            replacements.forEach(Replacement::tidy);
        } catch (IOException e) {
            replacements.forEach(Replacement::rollBack);
            newFolders.forEach(AtomicFiles::deleteIfPossible);
            throw UserException.writing(current, e);
        }
    }

    /** Refuses an output that is one of the inputs, under whatever name or link. */
    public static void requireNotAmong(Path output, Collection<Path> inputs) {
        requireNoneAmong(List.of(output), inputs);
    }

    public static void requireNoneAmong(Collection<Path> outputs, Collection<Path> inputs) {
        List<Path> existing = outputs.stream().filter(Files::exists).toList();
        Set<Object> taken = inputs.stream()
                .filter(input -> !existing.isEmpty() && Files.exists(input))
                .map(AtomicFiles::identity)
                .collect(Collectors.toSet());
        existing.stream()
                .filter(output -> taken.contains(identity(output)))
                .findFirst()
                .ifPresent(output -> {
                    throw UserException.in(
                            output, "is an input, and inputs are never overwritten. Choose another folder or name.");
                });
    }

    private static Object identity(Path file) {
        try {
            return requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file.toRealPath());
        } catch (IOException e) {
            throw UserException.reading(file, e);
        }
    }

    private static void createFolders(@Nullable Path folder, Deque<Path> created) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            createFolders(folder.getParent(), created);
            Files.createDirectories(folder);
            created.push(folder);
        }
    }

    /** Removes a file or an empty folder that nothing needs, where it does no harm if it stays. */
    public static boolean deleteIfPossible(Path file) {
        return file.toFile().delete();
    }

    private static final class Replacement {
        private final Path target;
        private final Path staged;
        private final Path previous;
        private final boolean existed;
        private boolean committed;

        Replacement(Path file) throws IOException {
            existed = Files.exists(file);
            // Writing through a link keeps the link.
            target = existed ? file.toRealPath() : file.toAbsolutePath();
            String unique = ".spritestage-" + UUID.randomUUID();
            staged = target.resolveSibling(unique + ".new");
            previous = target.resolveSibling(unique + ".old");
        }

        void stage(byte[] content, boolean keepPrevious) throws IOException {
            if (Files.isDirectory(target)) {
                throw new IOException("a folder has that name");
            }
            if (existed && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            try (FileOutputStream out =
                    new FileOutputStream(Files.createFile(staged).toFile())) {
                out.write(content);
                out.getFD().sync();
            }
            if (existed && Files.getFileStore(target).supportsFileAttributeView("posix")) {
                Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(target));
            }
            if (existed && keepPrevious) {
                Files.copy(target, previous, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }

        void commit() throws IOException {
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
            committed = true;
        }

        void rollBack() {
            if (committed && existed) {
                try {
                    Files.move(previous, target, StandardCopyOption.ATOMIC_MOVE);
                } catch (IOException e) {
                    return; // The copy is now all that is left of the old file, so it stays.
                }
            } else if (committed) {
                deleteIfPossible(target);
            }
            tidy();
        }

        void tidy() {
            deleteIfPossible(staged);
            deleteIfPossible(previous);
        }
    }
}
