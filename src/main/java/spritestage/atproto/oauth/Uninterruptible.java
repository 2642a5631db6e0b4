package spritestage.atproto.oauth;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import spritestage.io.system.Daemons;
import spritestage.message.Progress;

/** Runs work that must end once it has begun. A cancel, Ctrl+C or quitting waits for it, and takes effect afterwards. */
final class Uninterruptible {
    private Uninterruptible() {}

    static void run(Runnable work) {
        Progress.stopIfCancelled();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread exitWaits = new Thread(ended::join);
        if (!changeHooks(() -> Runtime.getRuntime().addShutdownHook(exitWaits))) {
            throw new CancellationException();
        }
        try {
            // The interrupt of a cancel does not reach another thread, and join keeps it for this one.
            CompletableFuture.runAsync(
                            work,
                            task -> Daemons.named("Sign-in").newThread(task).start())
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
