package spritestage.pixels;

import java.nio.file.Path;
import spritestage.message.Progress;

/** Reads a picture of any format that is known by its content. */
public final class Pictures {
    private Pictures() {}

    public static boolean isPicture(Path file) {
        return Png.isPng(file);
    }

    public static Pixels read(Path file, Progress progress) {
        return Png.read(file, progress);
    }

    /** The picture's size, from its header alone. */
    public static Rect bounds(Path file) {
        return Png.bounds(file);
    }
}
