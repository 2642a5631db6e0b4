package spritestage.io.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import spritestage.message.UserException;

/** Reads that know their limit before they allocate. */
public final class BoundedFiles {
    public static final int MAX_TEXT_MB = 64;

    private static final int SHORT_READ = 4096;

    private BoundedFiles() {}

    public static byte[] bytes(Path file, int maxMegabytes) {
        requireWithin(file, maxMegabytes);
        return head(file, maxMegabytes << 20);
    }

    public static void requireWithin(Path file, int maxMegabytes) {
        Confinement.require(file);
        try {
            long size = Files.size(file);
            if (size > (long) maxMegabytes << 20) {
                throw UserException.in(
                        file,
                        "is " + (size >> 20) + " MB, and the limit for such a file is " + maxMegabytes
                                + " MB. Split it into smaller sheets.");
            }
        } catch (IOException e) {
            throw UserException.reading(file, e);
        }
    }

    /** The file's first bytes, or all of a shorter file. */
    public static byte[] head(Path file, int length) {
        try (InputStream in = open(file)) {
            // Asking for the size saves growing the array, which is worth it only for a long read.
            byte[] head = new byte[length <= SHORT_READ ? length : (int) Math.min(length, Files.size(file))];
            int read = in.readNBytes(head, 0, head.length);
            return read == head.length ? head : Arrays.copyOf(head, read);
        } catch (IOException e) {
            throw UserException.reading(file, e);
        }
    }

    /** Opens a regular file. A pipe or a device could block for ever, or never end. */
    public static InputStream open(Path file) throws IOException {
        Confinement.require(file);
        if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
            throw new IOException("it is not a regular file");
        }
        return Files.newInputStream(file);
    }

    public static String text(Path file) {
        return Encodings.decode(bytes(file, MAX_TEXT_MB));
    }

    /** The entries of a folder, by name. */
    public static List<Path> list(Path folder) {
        Confinement.require(folder);
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw UserException.reading(folder, e);
        }
    }
}
