package spritestage.ui.shell;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import spritestage.message.Text;
import spritestage.ui.services.Preferences;

/** Opens the window at the size that it had last time. */
record WindowSize(Stage stage, Preferences preferences) {
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 600;

    void restore() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.number("window.width", 1360));
        double height = Math.min(screen.getHeight(), preferences.number("window.height", 840));
        stage.setMinWidth(LEAST_WIDTH);
        stage.setMinHeight(LEAST_HEIGHT);
        Runnable resize = () -> {
            stage.setWidth(width);
            stage.setHeight(height);
            stage.centerOnScreen();
        };
        resize.run();
        // Under some window managers, JavaFX shrinks a new window to its least size just after showing it.
        Timeline watch = new Timeline(new KeyFrame(Duration.millis(150), event -> {
            if (stage.getWidth() <= LEAST_WIDTH && width > LEAST_WIDTH) {
                resize.run();
            }
        }));
        watch.setCycleCount(10);
        watch.play();
    }

    void remember() {
        preferences.set("window.width", Text.number(stage.getWidth()));
        preferences.set("window.height", Text.number(stage.getHeight()));
    }
}
