package spritestage.pixels;

import java.nio.file.Path;
import java.util.List;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Reads a picture of any {@link PictureFormat}. Of a GIF or an APNG it reads the first image. */
public final class Pictures {
    public static final int MAX_MEGABYTES = 512;

    /** The extensions by which a folder's still pictures are picked out, the most faithful format first. */
    public static final List<String> EXTENSIONS = List.of("png", "apng", "tga", "bmp", "webp", "psd", "jpg", "jpeg");

    private Pictures() {}

    public static boolean isPicture(Path file) {
        return PictureFormat.of(file).isPresent();
    }

    public static boolean hasExtension(Path file) {
        return EXTENSIONS.contains(FileNames.extension(file));
    }

    public static Pixels read(Path file, Progress progress) {
        PictureFormat format = formatOf(file);
        if (format == PictureFormat.WEBP && AnimatedWebP.isAnimated(file)) {
            throw UserException.in(file, "is an animated WebP, where a still picture is needed. Export it as a PNG.");
        }
        return format == PictureFormat.PNG ? Png.read(file, progress) : new ImageIoPicture(file, format).read(progress);
    }

    /** The picture's size, from its header alone. */
    public static Rect bounds(Path file) {
        byte[] head = BoundedFiles.head(file, PictureFormat.HEAD_LENGTH);
        PictureFormat format = formatOf(file, head);
        return format == PictureFormat.PNG
                ? Png.bounds(file.toString(), head)
                : new ImageIoPicture(file, format).bounds();
    }

    /** Whether the file has more images to show after its first. */
    public static boolean isAnimated(Path file) {
        return isAnimated(file, formatOf(file));
    }

    /** Whether the file is a picture that has one image, and is no GIF. */
    public static boolean isStill(Path file) {
        return PictureFormat.of(file)
                .filter(format -> format != PictureFormat.GIF && !isAnimated(file, format))
                .isPresent();
    }

    private static boolean isAnimated(Path file, PictureFormat format) {
        return switch (format) {
            case PNG -> Apng.isAnimated(file);
            case WEBP -> AnimatedWebP.isAnimated(file);
            case GIF -> new ImageIoPicture(file, format).hasSeveralImages();
            default -> false;
        };
    }

    private static PictureFormat formatOf(Path file) {
        return formatOf(file, BoundedFiles.head(file, PictureFormat.HEAD_LENGTH));
    }

    private static PictureFormat formatOf(Path file, byte[] head) {
        return PictureFormat.of(head)
                .orElseThrow(
                        () -> UserException.in(file, "is not a picture that SpriteStage knows. Export it as a PNG."));
    }
}
