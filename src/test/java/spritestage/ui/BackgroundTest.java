package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import spritestage.testing.Waiting;
import spritestage.ui.services.Background;

class BackgroundTest {
    @Test
    void workThatThrowsAnErrorEndsAndIsReported() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Background background = new Background();
        List<String> heard = new CopyOnWriteArrayList<>();
        Editor.read(() -> {
            background.<String>run(
                    "Signing in",
                    progress -> {
                        throw new Error("The keychain is locked");
                    },
                    heard::add,
                    failure -> heard.add(failure.getMessage()),
                    () -> heard.add("ended"));
            return true;
        });
        Waiting.until("the failure is reported", () -> heard.size() == 2);
        assertThat(heard.get(0)).isEqualTo("ended");
        assertThat(heard.get(1)).contains("fault of its own (Error)");
        assertThat(Editor.read(() -> background.shown().size())).isZero();
    }
}
