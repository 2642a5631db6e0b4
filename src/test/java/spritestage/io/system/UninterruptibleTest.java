package spritestage.io.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import spritestage.message.Progress;
import spritestage.testing.Invocation;

class UninterruptibleTest {
    /** Begins work that goes on for a while after the process has been told to exit. */
    static final class Exiting {
        private Exiting() {}

        public static void main(String[] arguments) {
            Uninterruptible.run(() -> {
                new Thread(() -> Runtime.getRuntime().exit(0)).start();
                Progress.pause(Duration.ofSeconds(1));
                System.out.println("ended");
            });
        }
    }

    @Test
    void theProcessDoesNotExitInTheMiddleOfIt() {
        ProcessBuilder process = Invocation.process(Exiting.class, List.of());
        assertThat(Invocation.finish(process).succeeded().out()).contains("ended");
    }
}
