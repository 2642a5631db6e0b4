package spritestage.pixels;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;

/** The formats of pictures, each known by how its file starts. */
public enum PictureFormat {
    PNG("PNG"),
    GIF("GIF"),
    JPEG("JPEG"),
    WEBP("WebP"),
    BMP("BMP"),
    PSD("PSD"),
    /** It has no signature, so it comes last. */
    TGA("TGA");

    static final int HEAD_LENGTH = 1024;
    private static final int TGA_HEADER_LENGTH = 18;
    private static final Set<Integer> BMP_HEADER_LENGTHS = Set.of(12, 16, 40, 52, 56, 64, 108, 124);
    private static final Set<Integer> TGA_IMAGE_TYPES = Set.of(1, 2, 3, 9, 10, 11);
    private static final Set<Integer> TGA_DEPTHS = Set.of(8, 15, 16, 24, 32);

    private final String title;

    PictureFormat(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Empty for a folder, and for a file that is no picture. */
    public static Optional<PictureFormat> of(Path file) {
        return Files.isRegularFile(file) ? of(BoundedFiles.head(file, HEAD_LENGTH)) : Optional.empty();
    }

    public static Optional<PictureFormat> of(byte[] head) {
        return Stream.of(values()).filter(format -> format.starts(head)).findFirst();
    }

    private boolean starts(byte[] head) {
        String text = new String(head, ISO_8859_1);
        ByteBuffer fields =
                ByteBuffer.wrap(Arrays.copyOf(head, TGA_HEADER_LENGTH)).order(ByteOrder.LITTLE_ENDIAN);
        return switch (this) {
            case PNG -> Png.isPng(head);
            // An atlas starts with the name of its image, which may start as a GIF does.
            case GIF -> (text.startsWith("GIF87a") || text.startsWith("GIF89a")) && text.indexOf(0) >= 0;
            case JPEG -> text.startsWith("\u00ff\u00d8\u00ff");
            case WEBP -> text.startsWith("RIFF") && text.startsWith("WEBP", 8);
            case BMP -> text.startsWith("BM") && BMP_HEADER_LENGTHS.contains(fields.getInt(14));
            case PSD -> text.startsWith("8BPS\0");
            case TGA -> head.length > TGA_HEADER_LENGTH && isTgaHeader(fields);
        };
    }

    private static boolean isTgaHeader(ByteBuffer header) {
        boolean paletteFits = header.get(1) == 1
                ? TGA_DEPTHS.contains((int) header.get(7))
                : header.get(1) == 0 && header.getInt(3) == 0;
        return paletteFits
                && TGA_IMAGE_TYPES.contains((int) header.get(2))
                && TGA_DEPTHS.contains((int) header.get(16))
                && header.getShort(12) != 0
                && header.getShort(14) != 0;
    }
}
