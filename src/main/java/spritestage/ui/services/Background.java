package spritestage.ui.services;

import static java.util.Objects.requireNonNull;

import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import spritestage.io.system.Daemons;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Runs work off the UI thread, and brings its result back. However the work ends, its callbacks hear of it. */
public final class Background {

    private final ExecutorService pool = Executors.newCachedThreadPool(Daemons.named("Work"));
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Daemons.named("Writer"));
    private final ObservableList<Job> shown = FXCollections.observableArrayList();

    /** Work in progress. Its properties change on the UI thread. */
    public static final class Job {
        private final StringProperty activity = new SimpleStringProperty("");
        private final DoubleProperty fraction = new SimpleDoubleProperty(-1);
        private final AtomicReference<@Nullable Runnable> latestReport = new AtomicReference<>();
        private @Nullable Thread thread;
        private boolean cancelled;

        public ReadOnlyStringProperty activity() {
            return activity;
        }

        public ReadOnlyDoubleProperty fraction() {
            return fraction;
        }

        /** Work that is past stopping still ends with its true result. */
        public synchronized void cancel() {
            cancelled = true;
            if (thread != null) {
                thread.interrupt();
            }
        }

        private synchronized boolean isCancelled() {
            return cancelled;
        }

        private synchronized void runOn(@Nullable Thread worker) {
            thread = worker;
            if (cancelled) {
                cancel();
            }
        }

        private void report(String text, double done) {
            // Reports come far faster than frames, so only the latest is kept.
            if (latestReport.getAndSet(() -> {
                        activity.set(text + "…");
                        fraction.set(done);
                    })
                    == null) {
                Platform.runLater(
                        () -> requireNonNull(latestReport.getAndSet(null)).run());
            }
        }
    }

    /** The jobs that the status bar shows. */
    public ObservableList<Job> shown() {
        return shown;
    }

    /** Runs work with its progress and a Cancel button in the status bar. */
    public <T> void run(String activity, Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed) {
        run(activity, work, done, failed, () -> {});
    }

    public <T> void run(
            String activity,
            Function<Progress, T> work,
            Consumer<T> done,
            Consumer<UserException> failed,
            Runnable ended) {
        show(pool, activity, work, done, failed, ended);
    }

    /** Runs a write after every one that was asked for before it, with its progress and a Cancel button in the status bar. */
    public <T> void write(
            String activity, Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed) {
        show(writer, activity, work, done, failed, () -> {});
    }

    private <T> void show(
            Executor executor,
            String activity,
            Function<Progress, T> work,
            Consumer<T> done,
            Consumer<UserException> failed,
            Runnable ended) {
        Job job = new Job();
        job.activity.set(activity + "…");
        shown.add(job);
        submit(executor, job, work, done, failed, () -> {
            shown.remove(job);
            ended.run();
        });
    }

    /** Shows work that runs on the calling thread, which is not the UI's. Returns false if the person cancelled just that. */
    boolean showWhile(String activity, Runnable work) {
        Job job = new Job();
        Platform.runLater(() -> {
            job.activity.set(activity + "…");
            shown.add(job);
        });
        job.runOn(Thread.currentThread());
        try {
            work.run();
        } catch (CancellationException e) {
            if (!job.isCancelled()) {
                throw e;
            }
        } finally {
            job.runOn(null);
            Platform.runLater(() -> shown.remove(job));
        }
        return !(job.isCancelled() && Thread.interrupted());
    }

    /** Runs work whose caller shows its progress, if anyone does. */
    public <T> Job start(Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed) {
        return start(work, done, failed, () -> {});
    }

    /** {@code ended} runs first, even after a cancel. */
    public <T> Job start(Function<Progress, T> work, Consumer<T> done, Consumer<UserException> failed, Runnable ended) {
        Job job = new Job();
        submit(pool, job, work, done, failed, ended);
        return job;
    }

    /** Runs a write after every write that was asked for before it. */
    public <T> void write(Supplier<T> work, Consumer<T> done, Consumer<UserException> failed) {
        submit(writer, new Job(), progress -> work.get(), done, failed, () -> {});
    }

    public void write(Runnable work, Consumer<UserException> failed) {
        write(
                () -> {
                    work.run();
                    return true;
                },
                unused -> {},
                failed);
    }

    private static <T> void submit(
            Executor executor,
            Job job,
            Function<Progress, T> work,
            Consumer<T> done,
            Consumer<UserException> failed,
            Runnable ended) {
        executor.execute(() -> {
            Runnable outcome;
            job.runOn(Thread.currentThread());
            try {
                T result = work.apply(job::report);
                outcome = () -> done.accept(result);
            } catch (CancellationException e) {
                outcome = () -> {};
            } catch (RuntimeException | Error e) {
                // A cancel closes the file that is being read, and that failure is no news.
                outcome = e.getCause() instanceof ClosedByInterruptException
                        ? () -> {}
                        : () -> failed.accept(UserException.explaining(e));
            } finally {
                job.runOn(null);
            }
            Runnable last = outcome;
            Platform.runLater(() -> {
                ended.run();
                last.run();
            });
        });
    }
}
