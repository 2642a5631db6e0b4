package spritestage.ui.paint;

import java.util.IdentityHashMap;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Pose;

/** Draws art on a JavaFX canvas with hard edges. These images are only ever shown, never read back. */
public final class Thumbnails {
    private static final long BUDGET_PIXELS = 16 << 20;

    private final int longestSide;
    private final IdentityHashMap<Pixels, Image> images = new IdentityHashMap<>();
    private long pixelCount;

    /** Larger art is sampled down to this size, so that no image is slow to make. */
    public Thumbnails(int longestSide) {
        this.longestSide = longestSide;
    }

    /** The largest whole zoom at which art fits a space, or the fraction that makes it fit. */
    public static double zoomToFit(double width, double height, double spaceWidth, double spaceHeight) {
        double zoom = Math.max(0.001, Math.min(spaceWidth / Math.max(1, width), spaceHeight / Math.max(1, height)));
        return zoom >= 1 ? Math.floor(zoom) : zoom;
    }

    /** Draws a pose with its origin at a point. */
    public void draw(GraphicsContext graphics, Pose pose, double originX, double originY, double zoom) {
        Rect area = pose.visibleBounds(zoom).moved((int) Math.round(originX), (int) Math.round(originY));
        if (!area.isEmpty()) {
            Pixels pixels = pose.frame().art().pixels();
            graphics.setImageSmoothing(zoom < 1);
            graphics.drawImage(
                    image(pixels),
                    pose.mirror() ? area.right() : area.x(),
                    area.y(),
                    pose.mirror() ? -area.width() : area.width(),
                    area.height());
        }
    }

    /** Draws a part of an image with its corner at a point. */
    public void draw(GraphicsContext graphics, Pixels pixels, Rect part, double x, double y, double zoom) {
        Rect inside = part.intersection(pixels.bounds());
        if (!inside.isEmpty()) {
            Image image = image(pixels);
            double across = image.getWidth() / pixels.width();
            double down = image.getHeight() / pixels.height();
            graphics.setImageSmoothing(zoom < 1);
            graphics.drawImage(
                    image,
                    inside.x() * across,
                    inside.y() * down,
                    inside.width() * across,
                    inside.height() * down,
                    Math.rint(x),
                    Math.rint(y),
                    inside.width() * zoom,
                    inside.height() * zoom);
        }
    }

    public static Image toImage(Pixels pixels) {
        WritableImage image = new WritableImage(pixels.width(), pixels.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        pixels.width(),
                        pixels.height(),
                        PixelFormat.getIntArgbInstance(),
                        pixels.buffer(),
                        pixels.width());
        return image;
    }

    private Image image(Pixels pixels) {
        Image known = images.get(pixels);
        if (known == null) {
            int stride = (Math.max(pixels.width(), pixels.height()) + longestSide - 1) / longestSide;
            Pixels small = stride == 1
                    ? pixels
                    : Pixels.paint(
                            (pixels.width() + stride - 1) / stride,
                            (pixels.height() + stride - 1) / stride,
                            (x, y) -> pixels.at(x * stride, y * stride));
            // The keys keep whole images alive, so those are what is counted.
            if (pixelCount > BUDGET_PIXELS || images.size() > 4096) {
                images.clear();
                pixelCount = 0;
            }
            pixelCount += Math.min(pixels.bounds().area(), BUDGET_PIXELS / 256);
            known = toImage(small);
            images.put(pixels, known);
        }
        return known;
    }
}
