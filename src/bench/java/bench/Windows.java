package bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import spritestage.app.preferences.UserSettings;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.io.keychain.Keychain;
import spritestage.io.system.UserFolders;
import spritestage.ui.dialog.SystemFilePicker;
import spritestage.ui.shell.MainWindow;

/** Real editor windows, in the benchmark's own process. */
final class Windows {
    private static boolean started;

    private Windows() {}

    static Stage open(Path home, List<Path> files) {
        if (!started) {
            started = true;
            Platform.startup(() -> {});
            Platform.setImplicitExit(false);
        }
        return onUiThread(() -> {
            Stage window = new Stage();
            new MainWindow(
                            window,
                            new MainWindow.Environment(
                                    UserFolders.under(home),
                                    UserSettings.DEFAULT,
                                    null,
                                    GlContext::open,
                                    new SystemFilePicker(window),
                                    Keychain.NONE,
                                    page -> {}))
                    .show(files, ImportOptions.DEFAULT);
            return window;
        });
    }

    /** The milliseconds of a clock. The first pulse after a change lays out and paints it, and the third cannot begin until that is on the screen. */
    static double untilShown(Runnable change, LongSupplier nanos) throws Exception {
        CompletableFuture<Double> done = new CompletableFuture<>();
        Platform.runLater(() -> {
            long start = nanos.getAsLong();
            change.run();
            new AnimationTimer() {
                private int pulses;

                @Override
                public void handle(long now) {
                    if (++pulses == 3) {
                        stop();
                        done.complete((nanos.getAsLong() - start) / 1e6);
                    }
                }
            }.start();
        });
        return done.get();
    }

    static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
