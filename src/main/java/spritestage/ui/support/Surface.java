package spritestage.ui.support;

import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its place, and repaints at most once a pulse. */
public final class Surface extends Region {
    private final Canvas canvas = new Canvas();
    private Consumer<GraphicsContext> painter = graphics -> {};

    public Surface() {
        canvas.setManaged(false);
        getChildren().add(canvas);
        getStyleClass().add("surface");
    }

    public void setPainter(Consumer<GraphicsContext> newPainter) {
        painter = newPainter;
        repaint();
    }

    /** Unlike a request for layout, this leaves the parents alone. */
    public void repaint() {
        setNeedsLayout(true);
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, getWidth(), getHeight());
        painter.accept(graphics);
    }
}
