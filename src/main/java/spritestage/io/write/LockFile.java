package spritestage.io.write;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;

/** The sole use of something, among the threads and processes that name the same lock file. A crash gives it up. */
public final class LockFile implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);
    /** Closing any channel to a file drops this process's lock on it, so only one thread at a time may open one. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private LockFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits for the turn, calling {@code waiting} now and then. The wait can be cancelled. */
    public static LockFile take(Path file, Runnable waiting) {
        while (true) {
            Optional<LockFile> lock = ifFree(file);
            if (lock.isPresent()) {
                return lock.get();
            }
            waiting.run();
            Progress.pause(POLL);
        }
    }

    /** Empty while another thread or process has the turn. */
    public static Optional<LockFile> ifFree(Path lockFile) {
        Path file = FileNames.real(lockFile);
        if (!OPEN.add(file)) {
            return Optional.empty();
        }
        LockFile lock = null;
        try {
            Files.createDirectories(FileNames.folder(file));
            lock = new LockFile(file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            // A lock file with anything in it was deleted after it was opened here, and so keeps nobody out.
            if (lock.channel.tryLock() != null && lock.channel.size() == 0) {
                return Optional.of(lock);
            }
            lock.close();
            return Optional.empty();
        } catch (IOException e) {
            Optional.ofNullable(lock).ifPresentOrElse(LockFile::close, () -> OPEN.remove(file));
            Progress.stopIfCancelled();
            throw WriteFailure.explain(file, e);
        }
    }

    /** Gives the turn up, and leaves no lock file behind. */
    public void closeAndDelete() {
        // An interrupt would close the channel before the file is marked as deleted.
        boolean interrupted = Thread.interrupted();
        try {
            Files.delete(file);
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException e) {
            System.getLogger(LockFile.class.getName()).log(System.Logger.Level.DEBUG, "A lock file stays", e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
            close();
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw WriteFailure.explain(file, e);
        } finally {
            OPEN.remove(file);
        }
    }
}
