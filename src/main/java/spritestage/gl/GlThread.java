package spritestage.gl;

import java.nio.IntBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.io.system.Daemons;
import spritestage.message.UserException;
import spritestage.scene.SceneSource;

/** The one thread that draws for a window. The UI thread hands it a subject and never waits. */
public final class GlThread implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("OpenGL"));
    private final Supplier<GlContext> contexts;
    private @Nullable Renderer renderer;

    /** The cost of a picture, with the time from the making of its scene to its last pixel. */
    public record Timed(Renderer.Stats stats, double ms) {}

    /** OpenGL starts with the first scene. */
    public GlThread(Supplier<GlContext> contexts) {
        this.contexts = contexts;
    }

    /** The buffer is this thread's until one of the callbacks runs on it. Where OpenGL cannot start, the failure says why. */
    public void draw(SceneSource subject, IntBuffer target, Consumer<Timed> done, Consumer<Throwable> failed) {
        whileOpen(() -> {
            try {
                Renderer ready = renderer();
                long start = System.nanoTime();
                Renderer.Stats stats = ready.draw(subject.scene(), target);
                done.accept(new Timed(stats, (System.nanoTime() - start) / 1e6));
            } catch (RuntimeException | Error e) {
                failed.accept(e);
            }
        });
    }

    /** Starts OpenGL before the first scene. If it cannot start, that scene's failure says so. */
    public void warmUp() {
        whileOpen(() -> {
            try {
                renderer();
            } catch (UserException toldLater) {
                renderer = null;
            }
        });
    }

    /** For background work, which may block until the thread is free. */
    public Renderer.Drawn drawAndWait(SceneSource subject) {
        try {
            return CompletableFuture.supplyAsync(() -> renderer().draw(subject), thread)
                    .join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UserException known ? known : e;
        }
    }

    /** Frees the textures of a document that has closed. */
    public void forgetArt() {
        whileOpen(() -> Optional.ofNullable(renderer).ifPresent(Renderer::forgetArt));
    }

    @Override
    public void close() {
        whileOpen(() -> Optional.ofNullable(renderer).ifPresent(Renderer::close));
        thread.shutdown();
    }

    private void whileOpen(Runnable work) {
        if (!thread.isShutdown()) {
            thread.execute(work);
        }
    }

    private Renderer renderer() {
        if (renderer == null) {
            renderer = new Renderer(contexts.get());
        }
        return renderer;
    }
}
