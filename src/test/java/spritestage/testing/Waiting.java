package spritestage.testing;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.awaitility.Awaitility;

/** Waits for what another thread or process will do. The limit only ends a test that has already failed. */
public final class Waiting {
    private Waiting() {}

    public static void until(String what, BooleanSupplier condition) {
        Awaitility.await(what)
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .atMost(Duration.ofSeconds(60))
                .until(condition::getAsBoolean);
    }
}
