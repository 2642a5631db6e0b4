package spritestage.ui.paint;

import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import spritestage.pixels.Pixels;
import spritestage.sheet.Point;

/** Shows one picture in the middle of a surface, at the largest whole zoom that fits. */
public final class PictureView {
    private static final int LONGEST_SHOWN = 2048;

    private final Surface surface;
    private Thumbnails thumbnails = new Thumbnails(LONGEST_SHOWN);
    private Pixels picture = Pixels.EMPTY;
    private Consumer<GraphicsContext> overlay = graphics -> {};

    public PictureView(Surface surface) {
        this.surface = surface;
        surface.setPainter(graphics -> {
            thumbnails.draw(graphics, picture, picture.bounds(), corner().x(), corner().y(), zoom());
            overlay.accept(graphics);
        });
    }

    /** A square of this side that shows the picture on a plain ground. */
    public static Region tile(Pixels picture, double side) {
        Surface surface = new Surface();
        new PictureView(surface).show(picture);
        StackPane well = new StackPane(surface);
        well.getStyleClass().add("well");
        well.setMinSize(side, side);
        well.setPrefSize(side, side);
        well.setMaxSize(side, side);
        return well;
    }

    public void show(Pixels shown) {
        picture = shown;
        thumbnails = new Thumbnails(LONGEST_SHOWN);
        surface.repaint();
    }

    /** Draws over the picture. */
    public void setOverlay(Consumer<GraphicsContext> painter) {
        overlay = painter;
    }

    public double zoom() {
        return Thumbnails.zoomToFit(picture.width(), picture.height(), surface.getWidth(), surface.getHeight());
    }

    /** Where the picture's top left is on the surface. */
    public Point corner() {
        return new Point(
                Math.floor((surface.getWidth() - zoom() * picture.width()) / 2),
                Math.floor((surface.getHeight() - zoom() * picture.height()) / 2));
    }
}
