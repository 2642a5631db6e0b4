package spritestage.io;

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

/** The sole use of something, among the threads and processes that name the same lock file. A crash gives it up. */
public final class Turn implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);
    /** Closing any channel to a file drops this process's lock on it, so only one thread at a time may open one. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private Turn(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits for the turn, calling {@code waiting} now and then. The wait can be cancelled. */
    public static Turn take(Path file, Runnable waiting) {
        while (true) {
            Optional<Turn> turn = ifFree(file);
            if (turn.isPresent()) {
                return turn.get();
            }
            waiting.run();
            Progress.pause(POLL);
        }
    }

    /** Empty while another thread or process has the turn. */
    public static Optional<Turn> ifFree(Path lockFile) {
        Path file = FileNames.real(lockFile);
        if (!OPEN.add(file)) {
            return Optional.empty();
        }
        Turn turn = null;
        try {
            Files.createDirectories(FileNames.folder(file));
            turn = new Turn(file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            // A lock file with anything in it was deleted after it was opened here, and so keeps nobody out.
            if (turn.channel.tryLock() != null && turn.channel.size() == 0) {
                return Optional.of(turn);
            }
            turn.close();
            return Optional.empty();
        } catch (IOException e) {
            Optional.ofNullable(turn).ifPresentOrElse(Turn::close, () -> OPEN.remove(file));
            Progress.stopIfCancelled();
            throw UserException.writing(file, e);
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
            System.getLogger(Turn.class.getName()).log(System.Logger.Level.DEBUG, "A lock file stays", e);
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
            throw UserException.writing(file, e);
        } finally {
            OPEN.remove(file);
        }
    }
}
