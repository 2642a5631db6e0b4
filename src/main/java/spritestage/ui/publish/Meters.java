package spritestage.ui.publish;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import spritestage.avatar.Usage;

/** A small bar for each limit of the record that is near, which turns red when it is passed. */
final class Meters {
    private static final int ACROSS = 4;

    private Meters() {}

    static void show(GridPane grid, List<Usage> usages) {
        grid.getChildren().clear();
        for (int i = 0; i < usages.size(); i++) {
            grid.add(meter(usages.get(i)), i % ACROSS, i / ACROSS);
        }
    }

    private static VBox meter(Usage usage) {
        ProgressBar bar = new ProgressBar(Math.min(1, usage.fraction()));
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setPrefWidth(60);
        bar.getStyleClass().add("small");
        String amount = usage.used() + " of " + usage.allowed();
        VBox meter = new VBox(new Label(usage.what()), bar, new Label(amount));
        meter.getStyleClass().addAll("meter", usage.isPast() ? "past" : "near");
        meter.setPrefWidth(90);
        GridPane.setHgrow(meter, Priority.ALWAYS);
        bar.setAccessibleText(usage.what() + ": " + amount);
        return meter;
    }
}
