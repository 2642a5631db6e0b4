package spritestage.pixelate;

import spritestage.pixels.Pixels;

/** Makes art smaller with only the colours that it has. */
public final class Shrinking {
    private Shrinking() {}

    public static Pixels to(Pixels art, int width, int height) {
        return Pixels.paint(
                width,
                height,
                (x, y) -> art.at((int) ((x + 0.5) * art.width() / width), (int) ((y + 0.5) * art.height() / height)));
    }
}
