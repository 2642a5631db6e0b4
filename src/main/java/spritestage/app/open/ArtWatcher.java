package spritestage.app.open;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.io.system.Daemons;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.project.source.Attempt;
import spritestage.project.source.SourceReader;
import spritestage.project.source.SourceWatch;
import spritestage.project.source.Sources;

/** Watches a document's sources on a thread of its own, and reads each one again once it has changed and held still. */
final class ArtWatcher implements AutoCloseable {
    private static final long POLL_MS = 200;

    /** How long a file that could not be opened is left before it is tried again. */
    private static final long RETRY_MS = 2000;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("Watcher"));
    private final Consumer<Report> listener;
    private final Instant openedAt;
    private final ProgramAccess programs;
    private final Set<SourceRequest> asked = ConcurrentHashMap.newKeySet();
    private final AtomicInteger checks = new AtomicInteger();
    private volatile Document document;

    // The rest is touched only on the watcher's thread.
    private final Map<SourceRequest, Watch> watches = new HashMap<>();
    private final Optional<SourceWatch> project;
    private Report last = new Report(Map.of(), Set.of(), false, false, 0);

    /**
     * What one look at the disk found.
     *
     * @param halves the files that changed while the others of their export did not
     * @param busy whether some art is still on its way
     * @param check the latest {@link #check} that this look answers
     */
    record Report(
            Map<SourceRequest, Attempt> attempts, Set<Path> halves, boolean projectChanged, boolean busy, int check) {}

    private static final class Watch {
        final SourceWatch files;
        Source source;
        long retryAt = Long.MAX_VALUE;

        /** The files that have changed since the last reading that could be used. */
        final Set<Path> changed = new HashSet<>();

        Watch(Source source, Instant readAt) {
            this.source = source;
            files = new SourceWatch(source.path(), source.reading().files(), readAt);
            files.setProgram(source.isProgram());
            files.follow(source.reading().files(), source.reading().failed(), readAt);
        }
    }

    /** The listener is called on the watcher's thread. */
    ArtWatcher(Opened opened, boolean watchesProject, ProgramAccess programs, Consumer<Report> listener) {
        this.programs = programs;
        this.listener = listener;
        this.openedAt = opened.readAt().minus(SourceWatch.CLOCK_LAG);
        this.document = opened.document();
        this.project = Optional.ofNullable(opened.saved())
                .filter(saved -> watchesProject)
                .map(saved -> new SourceWatch(saved.path(), List.of(saved.path()), openedAt));
    }

    void start() {
        later(this::pollForEver, 0);
    }

    void follow(Document changed) {
        document = changed;
    }

    /** Reads a source though its files may not have changed. */
    void reread(SourceRequest source) {
        asked.add(source);
    }

    /** Looks at once, and returns the number by which the answer is known. */
    int check() {
        int number = checks.incrementAndGet();
        later(this::poll, 0);
        return number;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void pollForEver() {
        // A folder of thousands of frames is polled less often, so that watching stays a small share of one core.
        later(this::pollForEver, Math.max(POLL_MS, 20 * poll()));
    }

    /** Returns how many milliseconds the look at the disk took. Nothing that goes wrong stops the watching. */
    private long poll() {
        long start = nowMs();
        try {
            int check = checks.get();
            Document current = document;
            Map<SourceRequest, SourceWatch.Change> due = look(current, start);
            long looking = nowMs() - start;
            if (!due.isEmpty()) {
                tell(new Report(Map.of(), Set.of(), false, true, last.check));
            }
            Map<SourceRequest, Attempt> attempts = new HashMap<>();
            Set<Path> halves = new HashSet<>();
            due.forEach((key, change) -> {
                attempts.put(
                        key,
                        read(
                                requireNonNull(watches.get(key)),
                                change,
                                current.sheet().columns()));
                halves.addAll(change.partial() ? change.files() : Set.of());
            });
            boolean projectChanged = project.flatMap(watch -> watch.poll(start)).isPresent();
            boolean busy = watches.values().stream().anyMatch(watch -> watch.files.isSettling());
            tell(new Report(attempts, halves, projectChanged, busy, check));
            return looking;
        } catch (CancellationException closed) {
            return 0;
        } catch (RuntimeException | Error e) {
            UserException cause = UserException.explaining(e);
            Map<SourceRequest, Attempt> attempts = new HashMap<>();
            watches.forEach((key, watch) -> {
                attempts.put(key, Sources.failed(watch.source.reading(), cause));
                watch.retryAt = nowMs() + RETRY_MS;
            });
            tell(new Report(attempts, Set.of(), false, false, checks.get()));
            return 0;
        }
    }

    private Map<SourceRequest, SourceWatch.Change> look(Document current, long now) {
        Map<SourceRequest, Source> sources = new HashMap<>();
        current.sources().forEach(source -> sources.putIfAbsent(SourceRequest.of(source), source));
        watches.keySet().retainAll(sources.keySet());
        Map<SourceRequest, SourceWatch.Change> due = new HashMap<>();
        sources.forEach((key, source) -> {
            Watch watch = watches.computeIfAbsent(key, unused -> new Watch(source, openedAt));
            if (!source.reading().files().equals(watch.source.reading().files())) {
                watch.files.follow(source.reading().files(), source.reading().failed(), openedAt);
            }
            watch.source = source;
            if (asked.remove(key) || now >= watch.retryAt) {
                due.put(key, new SourceWatch.Change(Set.of(), false));
            }
            watch.files.poll(now).ifPresent(change -> due.put(key, change));
        });
        return due;
    }

    private Attempt read(Watch watch, SourceWatch.Change change, int columns) {
        Source source = watch.source;
        Instant readAt = Instant.now().minus(SourceWatch.CLOCK_LAG);
        watch.changed.addAll(change.files());
        Attempt attempt = attempt(source, columns, programs, Progress.NONE);
        watch.retryAt =
                attempt instanceof Attempt.Failed failed && failed.mayPass() ? nowMs() + RETRY_MS : Long.MAX_VALUE;
        if (attempt instanceof Attempt.Failed failed) {
            // Most likely a file that is still being written. The old art stays, and the next change tries again.
            watch.files.follow(failed.reading().files(), true, readAt);
        } else if (attempt instanceof Attempt.Read read) {
            watch.files.follow(
                    read.imported().files().stream().map(FileNames::real).toList(), false, readAt);
            if (SourceWatch.awaitsImage(source, read.imported(), watch.changed)) {
                return Sources.failed(
                        source.reading(),
                        new UserException(new Message(
                                source.path()
                                        + ": has other frames now, but its image has not changed, so the image is being waited for. To use the two as they are, save the image again.",
                                Remedy.RELOAD)));
            }
            watch.changed.clear();
        }
        return attempt;
    }

    /** Whatever goes wrong is a failed attempt. */
    static Attempt attempt(Source source, int columns, ProgramAccess programs, Progress progress) {
        try {
            Attempt attempt = Sources.attempt(source, source.options(), columns, new SourceReader(programs), progress);
            if (attempt instanceof Attempt.Read read) {
                Sources.prepareMerge(source, read.imported(), progress);
            }
            return attempt;
        } catch (CancellationException closed) {
            throw closed;
        } catch (RuntimeException | Error e) {
            return Sources.failed(source.reading(), UserException.explaining(e));
        }
    }

    private void tell(Report report) {
        if (!report.attempts.isEmpty()
                || report.projectChanged
                || report.busy != last.busy
                || report.check != last.check) {
            listener.accept(report);
            last = new Report(Map.of(), Set.of(), false, report.busy, report.check);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A poll reports its own failures.
    private void later(Runnable work, long delayMs) {
        try {
            thread.schedule(work, delayMs, TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException closed) {
            asked.clear();
        }
    }

    private static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }
}
