package spritestage.ui.sources;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.Imported;
import spritestage.io.Daemons;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.project.SourceWatch;
import spritestage.project.Sources;
import spritestage.ui.model.Editing;
import spritestage.ui.model.EditorModel;
import spritestage.ui.support.Background;
import spritestage.ui.support.Services;

/** Watches a document's sources, and merges each change of the art into it. */
public final class ArtFollower {
    private static final long POLL_MS = 200;

    private final Services services;
    private final EditorModel model;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("Watcher"));
    /** Touched only on that thread. */
    private final Map<Path, SourceWatch> watches = new HashMap<>();

    private volatile List<Source> sources = List.of();
    private Instant readAt;
    private @Nullable HalfExport half;

    /** A reload for which only some of an export's files had changed, and the document that it gave. */
    private record HalfExport(Set<Path> files, Document result) {}

    public ArtFollower(Editing editing) {
        services = editing.services();
        model = editing.model();
        readAt = model.opened().readAt();
        model.onChange(() -> sources = model.document().sources());
        thread.execute(this::poll);
    }

    public void stop() {
        thread.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The next poll reports its own failures.
    private void poll() {
        long start = System.nanoTime();
        Map<Path, List<Source>> byPath = sources.stream().collect(Collectors.groupingBy(Source::path));
        watches.keySet().retainAll(byPath.keySet());
        Map<Path, SourceWatch.Change> changes = new HashMap<>();
        byPath.forEach((path, users) -> {
            SourceWatch watch = watches.computeIfAbsent(
                    path, unused -> new SourceWatch(path, users.get(0).reading().files(), readAt));
            watch.follow(users.get(0).reading().files());
            Optional.ofNullable(users.get(0).reading().missingImage()).ifPresent(watch::alsoWaitFor);
            watch.poll(start / 1_000_000).ifPresent(change -> changes.put(path, change));
        });
        readAt = Instant.now();
        // A folder of thousands of frames is polled less often, so that watching stays a small share of one core.
        long wait = Math.max(POLL_MS, 20 * (System.nanoTime() - start) / 1_000_000);
        changes.forEach((path, change) -> requireNonNull(byPath.get(path)).forEach(source -> reload(source, change)));
        if (!thread.isShutdown()) {
            thread.schedule(this::poll, wait, TimeUnit.MILLISECONDS);
        }
    }

    private void reload(Source source, SourceWatch.Change change) {
        try {
            Imported imported = Sources.prepareMerge(
                    source, Sources.read(source.path(), source.options(), Progress.NONE), Progress.NONE);
            if (SourceWatch.awaitsImage(source, imported, change)) {
                Source waiting = Sources.waiting(source);
                Platform.runLater(() -> model.setUnreadable(source.path(), waiting));
            } else {
                Platform.runLater(() -> model.whenIdle(() -> merge(source, imported, change)));
            }
        } catch (CancellationException closed) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            // Most likely a file that is still being written. The old art stays, and the next change tries again.
            Source failed = Sources.failed(source, Background.explain(e));
            Optional.ofNullable(watches.get(source.path()))
                    .ifPresent(watch -> watch.alsoWaitFor(failed.reading().missingImage()));
            Platform.runLater(() -> model.setUnreadable(source.path(), failed));
        }
    }

    private void merge(Source source, Imported imported, SourceWatch.Change change) {
        model.setUnreadable(source.path(), null);
        // The rest of an export has come after all. What was merged from half of it is taken back first.
        if (half != null
                && half.result.equals(model.document())
                && change.partial()
                && Collections.disjoint(half.files, change.files())
                && imported.files().containsAll(half.files)) {
            model.undo();
        }
        Document before = model.document();
        boolean nothingToSave = !model.isDirty()
                && (model.opened().saved() == null || source.reading().failed());
        model.follow(SourceFlow.merging("Reload " + FileNames.name(source.path()), source, imported));
        boolean changed = !before.equals(model.document());
        half = changed && change.partial() ? new HalfExport(change.files(), model.document()) : null;
        if (nothingToSave) {
            model.setClean(model.document());
        }
        if (changed) {
            boolean loosened =
                    model.document().looseEdits().size() > before.looseEdits().size();
            services.status()
                    .accept(FileNames.name(source.path()) + " changed, and was reloaded"
                            + (loosened
                                    ? ". Some of your edits lost their frame, and are under Problems."
                                    : " with your edits in place."));
        }
    }
}
