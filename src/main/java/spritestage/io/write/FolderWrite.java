package spritestage.io.write;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.Confinement;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;

/**
 * The sole right to write into a folder, among all of SpriteStage's threads and processes. Its files change all
 * together or not at all, and a write that a crash cut short is finished or cleared away before the next one starts.
 */
public final class FolderWrite implements AutoCloseable {
    /** How the names of our own files in a person's folder start. */
    public static final String HIDDEN = ".spritestage-";

    private final Path given;
    private final Path folder;
    private final Progress progress;
    private final LockFile lock;
    private final Deque<Path> newFolders;

    /** The file that a failure would be about. */
    private Path current;

    private FolderWrite(Path given, Path folder, Progress progress, LockFile lock, Deque<Path> newFolders) {
        this.given = given;
        this.folder = folder;
        this.progress = progress;
        this.lock = lock;
        this.newFolders = newFolders;
        this.current = given;
    }

    /** Waits for any other writer. The wait can be cancelled. */
    public static FolderWrite open(Path given, Progress progress) {
        Confinement.require(given);
        Path folder = FileNames.target(given);
        Deque<Path> newFolders = new ArrayDeque<>();
        FolderWrite write;
        try {
            createFolders(folder, newFolders);
            LockFile lock = LockFile.take(
                    folder.resolve(HIDDEN + "lock"), () -> progress.report("Waiting for another write to " + given));
            write = new FolderWrite(given, folder, progress, lock, newFolders);
        } catch (IOException | UserException e) {
            newFolders.forEach(AtomicFiles::deleteIfPossible);
            throw WriteFailure.explain(
                    given, (IOException) (e instanceof IOException ? e : requireNonNull(e.getCause())));
        }
        try {
            WriteJournal.recover(folder);
            return write;
        } catch (RuntimeException e) {
            write.close();
            throw e;
        }
    }

    /** Writes some files and removes others, in or under the folder. A failure or a cancel puts back what was there. */
    public void commit(Map<Path, byte[]> files, Collection<Path> removals) {
        List<Path> paths =
                Stream.concat(removals.stream(), files.keySet().stream()).toList();
        paths.forEach(Confinement::require);
        WriteJournal journal = new WriteJournal(folder, WriteJournal.newId(), new ArrayList<>());
        Deque<Replacement> committed = new ArrayDeque<>();
        try {
            stage(journal, paths, files);
            if (paths.size() > 1) {
                journal.startCommitting();
            }
            for (Replacement replacement : journal.replacements()) {
                current = paths.get(committed.size());
                progress.report("Replacing files", committed.size(), paths.size());
                replacement.commit();
                committed.push(replacement);
            }
        } catch (IOException e) {
            rollBack(journal, committed);
            throw WriteFailure.explain(current, e);
        } catch (CancellationException e) {
            rollBack(journal, committed);
            throw e;
        }
        progress.show("Replacing files", 1);
        newFolders.clear();
        journal.delete();
    }

    @Override
    public void close() {
        lock.closeAndDelete();
        newFolders.forEach(AtomicFiles::deleteIfPossible);
    }

    private void stage(WriteJournal journal, List<Path> paths, Map<Path, byte[]> files) throws IOException {
        List<Replacement> replacements = journal.replacements();
        for (Path path : paths) {
            current = path;
            String hiddenName = WriteJournal.hiddenName(journal.id(), replacements.size());
            replacements.add(
                    Replacement.plan(folder, given.relativize(path).toString(), hiddenName, !files.containsKey(path)));
        }
        journal.begin();
        // The path as it was given must lead to the files too, though it passes through a folder that was not there.
        createFolders(given.toAbsolutePath(), newFolders);
        for (int i = 0; i < paths.size(); i++) {
            current = paths.get(i);
            progress.report("Writing", i, paths.size());
            createFolders(replacements.get(i).target().getParent(), newFolders);
            replacements.get(i).stage(files.getOrDefault(current, new byte[0]), paths.size() > 1);
        }
    }

    private void rollBack(WriteJournal journal, Deque<Replacement> committed) {
        try {
            for (Replacement replacement : committed) {
                replacement.revert();
            }
            journal.stopCommitting();
            journal.delete();
        } catch (IOException e) {
            throw WriteFailure.explain(
                    current,
                    e,
                    "Some of the files are new and some are old, until the next write there finishes this one.");
        }
    }

    private static void createFolders(@Nullable Path folder, Deque<Path> created) throws IOException {
        if (folder != null && !Files.isDirectory(folder)) {
            createFolders(folder.getParent(), created);
            if (!Files.isDirectory(folder)) {
                created.push(Files.createDirectories(FileNames.target(folder)));
            }
        }
    }
}
