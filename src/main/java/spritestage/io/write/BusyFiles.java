package spritestage.io.write;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Waits a moment for a file that another program holds open, as virus scanners and engines do on Windows. */
final class BusyFiles {
    private static final int TRIES = 12;
    private static final Duration PAUSE = Duration.ofMillis(100);

    private BusyFiles() {}

    /** Something that is done to a file. */
    @FunctionalInterface
    interface Operation {
        void run() throws IOException;
    }

    /** The file is still held after the wait. */
    static final class InUseException extends IOException {
        private static final long serialVersionUID = 1;

        InUseException(IOException cause) {
            super("it is in use by another program", cause);
        }
    }

    /**
     * For a file that is known to be writable, in a folder that is too. Systems give many reasons for a held file, in
     * many languages, so any refusal that is not about the disk counts as one.
     */
    static void retry(Operation operation) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                operation.run();
                return;
            } catch (FileSystemException e) {
                if (e instanceof NoSuchFileException || WriteFailure.of(e).isOfTheDisk()) {
                    throw e;
                }
                if (tries == TRIES) {
                    throw new InUseException(e);
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }
}
