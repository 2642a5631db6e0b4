package bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import spritestage.app.preferences.UserSettings;
import spritestage.atproto.oauth.Keychain;
import spritestage.format.options.ImportOptions;
import spritestage.gl.GlContext;
import spritestage.io.system.UserFolders;
import spritestage.testing.Waiting;
import spritestage.ui.dialog.SystemFilePicker;
import spritestage.ui.shell.MainWindow;

/** From an edit to the updated window. It counts the time that the drawing threads work, so that waiting for a pulse hides nothing. */
final class EditRace {
    private static final List<String> FIELDS = List.of("#stepTime", "#pivotX", "#speed");

    private EditRace() {}

    static void run(Path scratch, Report report) throws Exception {

        Platform.startup(() -> {});
        Platform.setImplicitExit(false);
        double worst = 0;
        for (int perClip : new int[] {10, 10_000}) {
            Stage large = window(scratch.resolve("large-" + perClip), 10_000, perClip);
            Stage small = window(scratch.resolve("small-" + perClip), 100, perClip);
            AtomicInteger round = new AtomicInteger();
            for (String field : FIELDS) {
                Times.Pair times = Times.inTurn(
                        15,
                        15,
                        () -> edit(large, field, round.incrementAndGet()),
                        () -> edit(small, field, round.get()));
                worst = Math.max(
                        worst,
                        report.compare(
                                field.substring(1) + (perClip == 10 ? ", in clips of ten" : ", in one long clip"),
                                times));
            }
            Report.require(onUiThread(() -> isEdited(large) && isEdited(small)), "an edit was refused");
            onUiThread(() -> {
                large.hide();
                small.hide();
                return true;
            });
        }
        report.judge("edit-10000-vs-100-frames", worst, 1.3);
    }

    private static Stage window(Path folder, int frames, int perClip) throws Exception {
        Path sheet = Inputs.asepriteJson(folder, Inputs.cells(frames, 4), 100, perClip);
        Stage stage = onUiThread(() -> {
            Stage window = new Stage();
            new MainWindow(
                            window,
                            new MainWindow.Environment(
                                    UserFolders.under(folder),
                                    UserSettings.DEFAULT,
                                    null,
                                    GlContext::open,
                                    new SystemFilePicker(window),
                                    Keychain.NONE,
                                    page -> {}))
                    .show(List.of(sheet), ImportOptions.DEFAULT);
            return window;
        });
        Waiting.until(
                "the sheet is open", () -> onUiThread(() -> stage.getScene().lookup("#stepTime") != null));
        // Home stops playback on the first step.
        onUiThread(() -> {
            stage.getScene()
                    .getRoot()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.HOME, false, false, false, false));
            return true;
        });
        return stage;
    }

    /** The first pulse after the edit lays out and paints it, and the third cannot begin until that is on the screen. */
    private static double edit(Stage stage, String id, int round) throws Exception {
        CompletableFuture<Double> done = new CompletableFuture<>();
        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("(JavaFX Application|QuantumRenderer|OpenGL).*"))
                .mapToLong(Thread::getId)
                .toArray();
        LongSupplier worked = () -> Arrays.stream(threads)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
        Thread.sleep(30);
        Platform.runLater(() -> {
            TextField field = (TextField) stage.getScene().lookup(id);
            long start = worked.getAsLong();
            field.setText(String.valueOf(2 + round % 2));
            field.fireEvent(new ActionEvent());
            new AnimationTimer() {
                private int pulses;

                @Override
                public void handle(long now) {
                    if (++pulses == 3) {
                        stop();
                        done.complete((worked.getAsLong() - start) / 1e6);
                    }
                }
            }.start();
        });
        return done.get();
    }

    private static boolean isEdited(Stage stage) {
        return FIELDS.stream()
                        .allMatch(id -> ((TextField) stage.getScene().lookup(id))
                                .getText()
                                .matches("[23]"))
                && !stage.getScene().lookup("#undo").isDisabled();
    }

    private static <T> T onUiThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
