package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.testfx.util.WaitForAsyncUtils;

/** Waits for what another thread or process will do. The limit only ends a test that has already failed. */
public final class Waiting {
    private static final long LIMIT_NANOS = TimeUnit.SECONDS.toNanos(60);

    private Waiting() {}

    public static void until(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - start).as("Waiting until %s", what).isLessThan(LIMIT_NANOS);
            WaitForAsyncUtils.sleep(40, TimeUnit.MILLISECONDS);
        }
    }
}
