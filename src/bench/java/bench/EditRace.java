package bench;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.UserFolders;
import spritestage.testing.Waiting;

/** From an edit to the updated window and the saved recovery file. It counts the time that the threads work, so that waiting hides nothing. */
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
                Callable<Double> inLarge = () -> edit(large, field, round.incrementAndGet());
                Callable<Double> inSmall = () -> edit(small, field, round.get());
                for (int warmUp = 0; warmUp < 15; warmUp++) {
                    inLarge.call();
                    inSmall.call();
                }
                Thread.sleep(1500);
                Times.Pair times = Times.inTurn(
                        0,
                        7,
                        () -> withRecovery(inLarge, scratch.resolve("large-" + perClip)),
                        () -> withRecovery(inSmall, scratch.resolve("small-" + perClip)));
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

    /** Work is saved for recovery at most once a second. Here every edit is, which is the most that saving can cost. */
    private static double withRecovery(Callable<Double> edit, Path home) throws Exception {
        Path folder = UserFolders.under(home).recovery();
        LongSupplier written = () -> Files.isDirectory(folder)
                ? BoundedFiles.list(folder).stream()
                        .mapToLong(file -> file.toFile().lastModified())
                        .max()
                        .orElse(0)
                : 0;
        long before = written.getAsLong();
        LongSupplier writing = workOf("Writer");
        long start = writing.getAsLong();
        double shown = edit.call();
        Waiting.until("the edit is saved for recovery", () -> written.getAsLong() > before);
        Waiting.until(
                "the writer rests",
                () -> threads("Writer").allMatch(thread -> thread.getState() == Thread.State.WAITING));
        return shown + (writing.getAsLong() - start) / 1e6;
    }

    /** A clock of the processor time of the threads that have these names. */
    private static LongSupplier workOf(String names) {
        long[] ids = threads(names).mapToLong(Thread::getId).toArray();
        return () -> Arrays.stream(ids)
                .map(ManagementFactory.getThreadMXBean()::getThreadCpuTime)
                .sum();
    }

    private static Stream<Thread> threads(String names) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches(names));
    }

    private static double edit(Stage stage, String id, int round) throws Exception {
        LongSupplier worked = workOf("(JavaFX Application|QuantumRenderer|OpenGL).*");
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
