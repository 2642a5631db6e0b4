package spritestage.pixels;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * The frames of an animated picture. No pixels are decoded until they are asked for.
 *
 * @param plays how often it plays, or 0 for ever
 * @param whole false for a file that is cut short after these patches
 */
public record AnimatedPicture(
        Rect bounds, List<Patch> patches, int plays, boolean whole, IntFunction<Pixels> pixelsOfPatch) {
    /** Reads a PNG or a WebP. {@code expectFrames} is told how many frames have been met. */
    public static AnimatedPicture read(Path file, IntConsumer expectFrames) {
        return Png.isPng(file) ? Apng.read(file, expectFrames) : AnimatedWebP.read(file, expectFrames);
    }
}
