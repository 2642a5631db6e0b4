package bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import spritestage.testing.Waiting;

/** From an edit to the updated window. It counts the time that the drawing threads work, so that waiting for a pulse hides nothing. */
final class EditRace {
    private static final List<String> FIELDS = List.of("#stepTime", "#pivotX", "#speed");

    private EditRace() {}

    static void run(Path scratch, Report report) throws Exception {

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
            Report.require(Windows.onUiThread(() -> isEdited(large) && isEdited(small)), "an edit was refused");
            Windows.onUiThread(() -> {
                large.hide();
                small.hide();
                return true;
            });
        }
        report.judge("edit-10000-vs-100-frames", worst, 1.3);
    }

    private static Stage window(Path folder, int frames, int perClip) throws Exception {
        Path sheet = Inputs.asepriteJson(folder, Inputs.cells(frames, 4), 100, perClip);
        Stage stage = Windows.open(folder, List.of(sheet));
        Waiting.until(
                "the sheet is open",
                () -> Windows.onUiThread(() -> stage.getScene().lookup("#stepTime") != null));
        // Home stops playback on the first step.
        Windows.onUiThread(() -> {
            stage.getScene()
                    .getRoot()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.HOME, false, false, false, false));
            return true;
        });
        return stage;
    }

    private static double edit(Stage stage, String id, int round) throws Exception {

        long[] threads = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("(JavaFX Application|QuantumRenderer|OpenGL).*"))
                .mapToLong(Thread::getId)
                .toArray();
        LongSupplier worked = () -> Arrays.stream(threads)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
        Thread.sleep(30);
        return Windows.untilShown(
                () -> {
                    TextField field = (TextField) stage.getScene().lookup(id);
                    field.setText(String.valueOf(2 + round % 2));
                    field.fireEvent(new ActionEvent());
                },
                worked);
    }

    private static boolean isEdited(Stage stage) {
        return FIELDS.stream()
                        .allMatch(id -> ((TextField) stage.getScene().lookup(id))
                                .getText()
                                .matches("[23]"))
                && !stage.getScene().lookup("#undo").isDisabled();
    }
}
