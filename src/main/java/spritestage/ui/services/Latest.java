package spritestage.ui.services;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.message.UserException;

/** Work in the background of which only the latest result matters. One job runs at a time, and the next is for whatever is wanted by then. */
public final class Latest<K, V> {
    private final Background background;
    private final Function<K, V> work;
    private final Consumer<V> done;
    private final Consumer<UserException> failed;
    private @Nullable K wanted;
    private @Nullable K started;
    private boolean running;

    /** A failure goes to the status bar. */
    public Latest(Services services, Function<K, V> work, Consumer<V> done) {
        this(services, work, done, e -> services.status().accept(e.getMessage()));
    }

    public Latest(Services services, Function<K, V> work, Consumer<V> done, Consumer<UserException> failed) {
        this.background = services.background();
        this.work = work;
        this.done = done;
        this.failed = failed;
    }

    /** As a result arrives, this says whether a later one will follow it. */
    public boolean isBusy() {
        return running;
    }

    public void want(K key) {
        wanted = key;
        run();
    }

    private void run() {
        K key = wanted;
        if (running || key == null || key.equals(started)) {
            return;
        }
        running = true;
        started = key;
        background.start(progress -> work.apply(key), done, failed, () -> {
            running = false;
            run();
        });
    }
}
