package spritestage.ui.shell;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import spritestage.setting.Range;
import spritestage.setting.Setting;
import spritestage.ui.services.Preferences;

/** Opens the window at the size that it had last time. */
record WindowSize(Stage stage, Preferences preferences) {
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 600;

    private static final Range SIDE = Range.of(0, 100_000);
    private static final Setting<Double> WIDTH = new Setting.Plain<>("window.width", "The width", SIDE, 1360.0);
    private static final Setting<Double> HEIGHT = new Setting.Plain<>("window.height", "The height", SIDE, 840.0);

    void restore() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(screen.getWidth(), preferences.get(WIDTH));
        double height = Math.min(screen.getHeight(), preferences.get(HEIGHT));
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
        preferences.set(WIDTH, SIDE.nearest(stage.getWidth()));
        preferences.set(HEIGHT, SIDE.nearest(stage.getHeight()));
    }
}
