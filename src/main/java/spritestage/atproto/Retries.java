package spritestage.atproto;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import spritestage.message.Progress;
import spritestage.message.Text;

/**
 * Repeats a request that is safe to repeat, when a second try is likely to do better: after a lost connection, a fault
 * of the server's, or a short rate limit. With no network, or after a time-out, the person is told at once.
 */
public final class Retries {
    private static final int MOST_TRIES = 3;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(300);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);

    private Retries() {}

    public static <T> T get(String activity, Progress progress, Supplier<T> request) {
        for (int tries = 1; ; tries++) {
            progress.report(activity);
            try {
                return request.get();
            } catch (AtprotoException e) {
                Duration pause = pause(e, tries).orElseThrow(() -> e);
                progress.report(
                        e.kind() == AtprotoException.Kind.RATE_LIMITED
                                ? "Waiting " + Text.count(pause.toSeconds(), "second") + ", as the server asks"
                                : "That failed, so it is tried again");
                Progress.pause(pause);
            }
        }
    }

    public static void run(String activity, Progress progress, Runnable request) {
        get(activity, progress, () -> {
            request.run();
            return true;
        });
    }

    private static Optional<Duration> pause(AtprotoException failure, int tries) {
        Optional<Duration> pause = switch (failure.kind()) {
            case CONNECTION_LOST, SERVER_FAULT -> Optional.of(FIRST_PAUSE.multipliedBy((long) tries * tries));
            case RATE_LIMITED -> Optional.of(failure.retryAfter());
            default -> Optional.empty();
        };
        return pause.filter(time -> tries < MOST_TRIES && time.compareTo(LONGEST_PAUSE) <= 0);
    }
}
