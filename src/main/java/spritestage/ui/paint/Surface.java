package spritestage.ui.paint;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place, and repaints at most once a pulse. */
public final class Surface extends Region {
    private final Canvas canvas = new Canvas();
    private final NextPulse pending = new NextPulse(this::paint);
    private Consumer<GraphicsContext> painter = graphics -> {};

    public Surface() {
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    public void setPainter(Consumer<GraphicsContext> newPainter) {
        painter = newPainter;
        repaint();
    }

    public void repaint() {
        pending.start();
    }

    /** Repaints whenever the state changes, for as long as it is in a window. The state is of the milliseconds since it was shown. */
    public void animate(LongFunction<?> stateAt) {
        AnimationTimer timer = new AnimationTimer() {
            private long start = -1;
            private Object state = "";

            @Override
            public void handle(long now) {
                if (getScene() == null
                        || getScene().getWindow() == null
                        || !getScene().getWindow().isShowing()) {
                    stop();
                } else if (isSeen()) {
                    start = start < 0 ? now : start;
                    Object before = state;
                    state = stateAt.apply((now - start) / 1_000_000);
                    if (!state.equals(before)) {
                        repaint();
                    }
                }
            }
        };
        sceneProperty().addListener((property, was, scene) -> timer.start());
        timer.start();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    /** False in a tab that is behind another. */
    private boolean isSeen() {
        return Stream.<Node>iterate(this, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private void paint() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        painter.accept(graphics);
    }
}
