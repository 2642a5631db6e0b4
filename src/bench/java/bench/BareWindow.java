package bench;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;

/** The least that a JavaFX program can be: a window with one label, which lights up under the pointer. */
public final class BareWindow {
    private BareWindow() {}

    public static void main(String[] arguments) {
        Platform.startup(() -> {
            Label label = new Label("File");
            label.setPrefSize(60, 36);
            label.setOnMouseEntered(event -> label.setStyle("-fx-background-color: grey"));
            Stage stage = new Stage();
            stage.setScene(new Scene(new Pane(label), 1280, 720));
            stage.setX(0);
            stage.setY(0);
            stage.show();
        });
    }
}
