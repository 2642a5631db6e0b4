package spritestage.ui.canvas;

import javafx.animation.FadeTransition;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import spritestage.message.Text;
import spritestage.sheet.Mark;
import spritestage.ui.command.Command;
import spritestage.ui.services.Services;

/** What lies over an OpenGL canvas: the marks as they fire, and the reason when it cannot draw. */
public final class CanvasNotices {
    private static final int MOST_MARKS_SHOWN = 4;

    @FXML
    private VBox marks;

    @FXML
    private VBox failure;

    @FXML
    private Label reason;

    /** Puts the canvas at the bottom of the pane, and the notices on top. */
    public CanvasNotices(Services services, StackPane pane, GlCanvas canvas) {
        pane.getChildren().add(0, canvas);
        pane.getChildren().add(services.load("canvas-notices", this));
        reason.textProperty().bind(canvas.failure());
        failure.visibleProperty().bind(canvas.failure().isNotEmpty());
    }

    public void showMark(Mark mark) {
        if (marks.getScene() == null) {
            return;
        }
        Label label = new Label(Text.oneLine(mark.label()), Command.ADD_MARK.icon());
        label.getStyleClass().add("fired-mark");
        marks.getChildren().add(0, label);
        marks.getChildren()
                .remove(
                        Math.min(MOST_MARKS_SHOWN, marks.getChildren().size()),
                        marks.getChildren().size());
        FadeTransition fade = new FadeTransition(Duration.millis(250), label);
        fade.setDelay(Duration.millis(250));
        fade.setToValue(0);
        fade.setOnFinished(event -> marks.getChildren().remove(label));
        fade.play();
    }
}
