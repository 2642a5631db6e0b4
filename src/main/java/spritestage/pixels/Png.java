package spritestage.pixels;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import spritestage.io.files.BoundedFiles;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Reads every valid PNG with its samples as stored, and writes 8-bit RGBA. */
public final class Png {
    static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    private static final int HEADER_LENGTH = 24;

    private static final int MOST_PIXELS_ON_ONE_CORE = 1 << 20;

    private Png() {}

    public static boolean isPng(byte[] head) {
        return head.length >= SIGNATURE.length
                && Arrays.equals(head, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length);
    }

    public static boolean isPng(Path file) {
        return Files.isRegularFile(file) && isPng(BoundedFiles.head(file, SIGNATURE.length));
    }

    public static Pixels read(Path file, Progress progress) {
        try (InputStream in = BoundedFiles.open(file)) {
            return read(file.toString(), in, progress);
        } catch (IOException e) {
            throw UserException.reading(file, e);
        }
    }

    /** The image's size, from its header alone. */
    public static Rect bounds(Path file) {
        return bounds(file.toString(), BoundedFiles.head(file, HEADER_LENGTH));
    }

    /** The name is used only in messages. */
    public static Pixels decode(String name, byte[] bytes) {
        try {
            return read(name, new ByteArrayInputStream(bytes), Progress.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same pixels always give the same bytes. */
    public static byte[] encode(Pixels image) {
        if (image.bounds().area() > MOST_PIXELS_ON_ONE_CORE) {
            return LargePng.encode(image);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageInfo info = new ImageInfo(image.width(), image.height(), 8, true);
        PngWriter writer = new PngWriter(out, info);

        // Pixel art is runs of a few colours, which filters only break up.
        writer.setFilterType(FilterType.FILTER_NONE);
        ImageLineByte line = new ImageLineByte(info);
        for (int y = 0; y < image.height(); y++) {
            image.copyRow(y, line.getScanlineByte(), 0);
            writer.writeRow(line);
        }
        writer.end();
        return out.toByteArray();
    }

    static Rect bounds(String name, byte[] header) {
        if (!isPng(header)) {
            throw new UserException(name + ": is not a PNG. Export the image as a PNG.");
        }
        ByteBuffer fields = ByteBuffer.wrap(Arrays.copyOf(header, HEADER_LENGTH));
        ImageLimits.check(
                name + ": the image",
                Integer.toUnsignedLong(fields.getInt(16)),
                Integer.toUnsignedLong(fields.getInt(20)));
        return new Rect(0, 0, fields.getInt(16), fields.getInt(20));
    }

    private static Pixels read(String name, InputStream source, Progress progress) throws IOException {
        InputStream in = new BufferedInputStream(source);
        in.mark(HEADER_LENGTH);
        byte[] header = in.readNBytes(HEADER_LENGTH);
        in.reset();
        bounds(name, header);
        try {
            return new PngDecoder(in, progress).decode();
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // PNGJ reports damage with its own exceptions, and sometimes with an index out of bounds.
            Progress.stopIfCancelled();
            throw new UserException(
                    name + ": the PNG is damaged or cut short. Save it again from the program that made it.", e);
        }
    }
}
