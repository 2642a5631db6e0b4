package spritestage.gl;

import java.nio.IntBuffer;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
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

    /** The buffer is this thread's until one of the callbacks runs on it. Where OpenGL cannot start, the failure says why. */
    public void draw(FlatScene scene, IntBuffer target, Runnable done, Consumer<Throwable> failed) {
        if (thread.isShutdown()) {
            return;
        }
        thread.execute(() -> {
            try {
                renderer().draw(scene, target);
                done.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                failed.accept(e);
            }
        });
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
