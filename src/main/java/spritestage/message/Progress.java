package spritestage.message;

import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Where long work says how far it is. Work is cancelled by interrupting its thread, and stops at its next report. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (activity, fraction) -> {};

    /** Receives a report. A negative fraction means that the length of the work is unknown. */
    void show(String activity, double fraction);

    default void report(String activity, long done, long total) {
        stopIfCancelled();
        show(activity, total <= 0 ? -1 : (double) done / total);
    }

    default void report(String activity) {
        report(activity, 0, 0);
    }

    /** Waits, unless the work is cancelled meanwhile. */
    static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
