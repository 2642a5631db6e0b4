package spritestage.ui.support;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;

/** Calls back on every pulse, for as long as a node is in a window. */
public final class Ticker {
    private Ticker() {}

    /** The callback gets the milliseconds since the node was shown. */
    public static void whileShown(Node node, LongConsumer tick) {
        AnimationTimer timer = new AnimationTimer() {
            private long start = -1;

            @Override
            public void handle(long now) {
                start = start < 0 ? now : start;
                if (node.getScene() == null
                        || node.getScene().getWindow() == null
                        || !node.getScene().getWindow().isShowing()) {
                    stop();
                } else {
                    tick.accept((now - start) / 1_000_000);
                }
            }
        };
        node.sceneProperty().addListener((property, was, scene) -> timer.start());
        timer.start();
    }
}
