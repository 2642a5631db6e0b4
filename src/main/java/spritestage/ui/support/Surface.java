package spritestage.ui.support;

import java.util.function.Consumer;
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

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint();
        }
    }

    private void paint() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        painter.accept(graphics);
    }
}
