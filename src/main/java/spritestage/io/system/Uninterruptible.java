package spritestage.io.system;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import spritestage.message.Progress;

/** Runs work that must end once it has begun. A cancel, Ctrl+C or quitting waits for it, and takes effect afterwards. */
public final class Uninterruptible {
    private Uninterruptible() {}

    public static void run(Runnable work) {
        Progress.stopIfCancelled();
        start(work, () -> {
            throw new CancellationException();
        });
    }

    /** For work that must be done even if a cancel or an exit has come already. */
    public static void finish(Runnable work) {
        start(work, () -> {});
    }

    private static void start(Runnable work, Runnable ifExiting) {
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread exitWaits = new Thread(ended::join);
        if (!changeHooks(() -> Runtime.getRuntime().addShutdownHook(exitWaits))) {
            ifExiting.run();
        }
        try {
            // The interrupt of a cancel does not reach another thread, and join keeps it for this one.
            CompletableFuture.runAsync(
                            work,
                            task -> Daemons.named("Uninterruptible")
                                    .newThread(task)
                                    .start())
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        } finally {
            ended.complete(true);
            changeHooks(() -> Runtime.getRuntime().removeShutdownHook(exitWaits));
        }
    }

    /** False once the process has begun to exit. */
    private static boolean changeHooks(Runnable change) {
        try {
            change.run();
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }
}
