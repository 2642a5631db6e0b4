package spritestage.app.stage;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import spritestage.document.CastMember;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.io.system.Daemons;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.project.source.SourceWatch;
import spritestage.scene.stage.StageSetting;

/** Reads a document's cast and ground on a thread of its own, and again whenever their files change. A document with neither starts no thread. */
public final class StageFileWatcher implements AutoCloseable {
    private static final long POLL_MS = 250;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("Stage files"));
    private final Consumer<StageFiles> listener;
    private final Watched<CastSource, Reading.CastSheet> sheets;
    private final Watched<Path, Pixels> grounds = new Watched<>(file -> Reading.ofGround(file, Progress.NONE));
    private boolean started;

    /** Some files of one kind. All but {@code wanted} is touched only on the watcher's thread. */
    private static final class Watched<K, T> {
        private final Function<K, Reading<T>> reader;
        private final Map<K, Reading<T>> readings = new HashMap<>();
        private final Map<K, SourceWatch> watches = new HashMap<>();
        private volatile Set<K> wanted = Set.of();

        Watched(Function<K, Reading<T>> reader) {
            this.reader = reader;
        }

        /** Returns whether anything was read or dropped. */
        boolean poll() {
            Set<K> keys = wanted;
            watches.keySet().retainAll(keys);
            boolean changed = readings.keySet().retainAll(keys);
            for (K key : keys) {
                SourceWatch watch = watches.get(key);
                if (!readings.containsKey(key)
                        || (watch != null
                                && watch.poll(System.nanoTime() / 1_000_000).isPresent())) {
                    read(key);
                    changed = true;
                }
            }
            return changed;
        }

        private void read(K key) {
            Instant readAt = Instant.now().minus(SourceWatch.CLOCK_LAG);
            Reading<T> reading = reader.apply(key).after(readings.get(key));
            readings.put(key, reading);
            if (!reading.files().isEmpty()) {
                SourceWatch watch = new SourceWatch(reading.files().get(0), reading.files(), readAt);
                watch.follow(reading.files(), reading.failure() != null, readAt);
                watches.put(key, watch);
            }
        }
    }

    /** The listener is called on the watcher's thread. */
    public StageFileWatcher(UserFolders folders, Consumer<StageFiles> listener) {
        this.listener = listener;
        this.sheets = new Watched<>(source -> Reading.ofSheet(source, folders, Progress.NONE));
    }

    /** One thread makes these calls. */
    @SuppressWarnings("FutureReturnValueIgnored") // A reading holds its own failure.
    public void follow(Document document) {
        Set<CastSource> cast = document.cast().stream().map(CastMember::source).collect(Collectors.toSet());
        Set<Path> ground =
                document.stage().get(StageSetting.GROUND).map(Set::of).orElse(Set.of());
        if (thread.isShutdown() || (cast.equals(sheets.wanted) && ground.equals(grounds.wanted))) {
            return;
        }
        sheets.wanted = cast;
        grounds.wanted = ground;
        thread.execute(this::poll);
        if (!started) {
            started = true;
            thread.scheduleWithFixedDelay(this::poll, POLL_MS, POLL_MS, TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void poll() {
        try {
            boolean castChanged = sheets.poll();
            if (grounds.poll() || castChanged) {
                listener.accept(new StageFiles(sheets.readings, grounds.readings));
            }
        } catch (CancellationException closed) {
            thread.shutdown();
        }
    }
}
