package spritestage.cli;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Turns Ctrl+C into a cancel, so that a write in flight can still say how it ended. */
final class Interrupts {
    private static final Duration PATIENCE = Duration.ofSeconds(8);
    /** Time for the command to print its last lines. */
    private static final Duration LAST_WORDS = Duration.ofMillis(500);

    private Interrupts() {}

    /** {@code outcome} is a sentence about what a cancel leaves. */
    static <T> T cancelling(String outcome, Supplier<T> work) {
        Thread worker = Thread.currentThread();
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            worker.interrupt();
            ended.completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
            Progress.pause(LAST_WORDS);
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.get();
        } catch (CancellationException e) {
            throw new UserException("Cancelled. " + outcome, e);
        } finally {
            ended.complete(true);
            if (hook.getState() == Thread.State.NEW) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }
}
