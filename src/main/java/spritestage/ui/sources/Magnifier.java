package spritestage.ui.sources;

import javafx.scene.input.ScrollEvent;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;
import spritestage.ui.paint.Surface;
import spritestage.ui.paint.Thumbnails;

/** Where an image lies on a surface. It fits until the wheel zooms in, and can then be dragged about. */
final class Magnifier {
    private static final double MOST_ZOOM = 32;

    private final Surface surface;
    private Rect image = Rect.EMPTY;
    /** How many times larger than fitting it is shown. */
    private double factor = 1;
    /** The point of the image that is in the middle of the surface. */
    private Point centre = Point.ZERO;

    private Point grabbed = Point.ZERO;

    Magnifier(Surface surface) {
        this.surface = surface;
        surface.setOnScroll(this::wheel);
        surface.setOnMousePressed(event -> grabbed = toImage(event.getX(), event.getY()));
        surface.setOnMouseDragged(event -> hold(grabbed, event.getX(), event.getY()));
    }

    void setImage(Rect bounds) {
        image = bounds;
    }

    double zoom() {
        double zoom = factor
                * Thumbnails.zoomToFit(image.width(), image.height(), surface.getWidth() - 2, surface.getHeight() - 2);
        return zoom >= 1 ? Math.floor(zoom) : zoom;
    }

    /** Where the image's corner is on the surface. */
    Point corner() {
        return new Point(
                edge(centre.x(), image.width(), surface.getWidth()),
                edge(centre.y(), image.height(), surface.getHeight()));
    }

    Point toImage(double x, double y) {
        return new Point(x, y).minus(corner()).times(1 / zoom());
    }

    /** The part of the image that is in sight. */
    Rect visible() {
        Point from = toImage(0, 0);
        return new Rect((int) from.x(), (int) from.y(), (int) (surface.getWidth() / zoom()), (int)
                        (surface.getHeight() / zoom()))
                .grown(2)
                .intersection(image);
    }

    private void wheel(ScrollEvent event) {
        Point under = toImage(event.getX(), event.getY());
        if (event.getDeltaY() < 0) {
            factor = Math.max(1, factor / 2);
        } else if (event.getDeltaY() > 0 && zoom() < MOST_ZOOM) {
            factor *= 2;
        }
        hold(under, event.getX(), event.getY());
    }

    /** Puts a point of the image at a place on the surface. */
    private void hold(Point point, double x, double y) {
        centre = point.plus(new Point(surface.getWidth() / 2 - x, surface.getHeight() / 2 - y).times(1 / zoom()));
        surface.repaint();
    }

    /** An image that fits is centred, and a larger one leaves no gap. */
    private double edge(double middle, int side, double room) {
        double spare = room - side * zoom();
        return Math.floor(spare >= 0 ? spare / 2 : Math.max(spare - 1, Math.min(1, room / 2 - middle * zoom())));
    }
}
