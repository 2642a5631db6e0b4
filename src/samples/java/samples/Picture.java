package samples;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** An immutable grid of ARGB pixels, each either opaque or clear. */
final class Picture {
    static final int CLEAR = 0;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** Creates a picture by asking for the colour at each x and y. */
    Picture(int width, int height, IntBinaryOperator colourAt) {
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = colourAt.applyAsInt(x, y);
            }
        }
    }

    static Picture blank(int width, int height) {
        return new Picture(width, height, (x, y) -> CLEAR);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns a pixel's colour; everything beyond the edges is clear. */
    int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : pixels[y * width + x];
    }

    /** Returns this picture with a part painted over it. */
    Picture with(Picture part, int left, int top) {
        return new Picture(width, height, (x, y) -> {
            int over = part.at(x - left, y - top);
            return over == CLEAR ? at(x, y) : over;
        });
    }

    Picture with(Picture layer) {
        return with(layer, 0, 0);
    }

    Picture mirrored() {
        return new Picture(width, height, (x, y) -> at(width - 1 - x, y));
    }

    Picture turnedClockwise() {
        return new Picture(/* width= */ height, /* height= */ width, (x, y) -> at(y, height - 1 - x));
    }

    Picture doubled() {
        return new Picture(width * 2, height * 2, (x, y) -> at(x / 2, y / 2));
    }

    Picture cropped(Box box) {
        return new Picture(box.w(), box.h(), (x, y) -> at(box.x() + x, box.y() + y));
    }

    /** Returns the smallest box that holds every painted pixel. */
    Box bounds() {
        int left = width;
        int top = height;
        int right = 0;
        int bottom = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (at(x, y) != CLEAR) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x + 1);
                    bottom = Math.max(bottom, y + 1);
                }
            }
        }
        return right == 0 ? Box.EMPTY : new Box(left, top, right - left, bottom - top);
    }

    void writePng(Path file) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        try (OutputStream out = Files.newOutputStream(file)) {
            ImageIO.write(image, "png", out);
        }
    }
}
