package spritestage.gl;

import java.nio.IntBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spritestage.io.Daemons;
import spritestage.scene.FlatScene;

/** The one thread that draws for a window. Callers hand it a scene and never wait. */
public final class GlThread implements AutoCloseable {
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("OpenGL"));
    private final Supplier<GlContext> contexts;
    private @Nullable Renderer renderer;

    /** OpenGL starts with the first scene. */
    public GlThread(Supplier<GlContext> contexts) {
        this.contexts = contexts;
    }

    /** The buffer is this thread's until the result is complete. Where OpenGL cannot start, the result says why. */
    public CompletableFuture<Renderer.Stats> draw(FlatScene scene, IntBuffer target) {
        return CompletableFuture.supplyAsync(() -> renderer().draw(scene, target), thread);
    }

    @Override
    public void close() {
        thread.execute(() -> Optional.ofNullable(renderer).ifPresent(Renderer::close));
        thread.shutdown();
    }

    private Renderer renderer() {
        if (renderer == null) {
            renderer = new Renderer(contexts.get());
        }
        return renderer;
    }
}
