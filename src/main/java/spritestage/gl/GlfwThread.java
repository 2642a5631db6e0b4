package spritestage.gl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.io.system.Daemons;

/**
 * The thread that owns GLFW's windows, and answers their messages. On Windows, a program that sends a message to every
 * window waits for ours, though they are hidden.
 */
final class GlfwThread {
    private static @Nullable GlfwThread running;

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    private GlfwThread() {}

    static synchronized GlfwThread get() {
        if (running == null) {
            GlfwThread started = new GlfwThread();
            ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("GLFW"));
            try {
                Functions.require(
                        result(CompletableFuture.supplyAsync(() -> glfwInit(), thread)), "there is no display");
                thread.execute(started::answerMessages);
            } finally {
                thread.shutdown();
            }
            running = started;
        }
        return running;
    }

    /** Does some work on this thread, and waits for it. */
    <T> T call(Supplier<T> work) {
        CompletableFuture<T> done = CompletableFuture.supplyAsync(work, tasks::add);
        glfwPostEmptyEvent();
        return result(done);
    }

    private void answerMessages() {
        while (true) {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
            }
            glfwWaitEvents();
        }
    }

    private static <T> T result(CompletableFuture<T> work) {
        try {
            return work.join();
        } catch (CompletionException e) {
            throw new IllegalStateException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
    }
}
