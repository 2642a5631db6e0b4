package bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.stage.Stage;
import spritestage.testing.Waiting;

/** From a change in the workshop to the figure on the screen, by the clock. Its peer is a tenth of a second. */
final class WorkshopRace {
    private static final double BUDGET_MS = 100;

    private WorkshopRace() {}

    static void run(Path scratch, Report report) throws Exception {
        Stage stage = Windows.open(scratch, List.of());
        press(stage, "A New Character…");
        press(stage, "Wizard");
        press(stage, "Parts");
        Windows.onUiThread(() -> {
            ((ComboBox<?>) stage.getScene().lookup("#workshop-pick-part"))
                    .getSelectionModel()
                    .selectFirst();
            return true;
        });
        Waiting.until(
                "a part is selected",
                () -> Windows.onUiThread(() -> stage.getScene().lookup("#workshop-size-up") != null));
        AtomicInteger round = new AtomicInteger();
        double colour = report.compare(
                "a colour",
                Times.inTurn(
                        10,
                        30,
                        () -> shown(() -> ((Button)
                                        stage.getScene().lookup("#swatch-top-" + round.incrementAndGet() % 4))
                                .fire()),
                        () -> BUDGET_MS));
        double size = report.compare(
                "the size of a part",
                Times.inTurn(
                        10,
                        30,
                        () -> shown(() -> {
                            TextField field = (TextField) stage.getScene().lookup("#workshop-size-up");
                            field.setText(String.valueOf(5 + round.incrementAndGet() % 3));
                            field.fireEvent(new ActionEvent());
                        }),
                        () -> BUDGET_MS));
        Report.require(
                Windows.onUiThread(() -> ((Label) stage.getScene().lookup("#workshop-complaint"))
                        .getText()
                        .isEmpty()),
                "a change was refused");
        report.judge("workshop-vs-100-ms", Math.max(colour, size), 1.0);
    }

    /** The next change comes while the last one's work in the background may still run, as it would under a person's hand. */
    private static double shown(Runnable change) throws Exception {
        Thread.sleep(300);
        return Windows.untilShown(change, System::nanoTime);
    }

    private static void press(Stage stage, String text) {
        Waiting.until(
                text + " shows",
                () -> Windows.onUiThread(() -> stage.getScene().getRoot().lookupAll("*").stream()
                        .filter(node -> node instanceof ButtonBase button && text.equals(button.getText()))
                        .findFirst()
                        .map(node -> {
                            ((ButtonBase) node).fire();
                            return true;
                        })
                        .orElse(false)));
    }
}
