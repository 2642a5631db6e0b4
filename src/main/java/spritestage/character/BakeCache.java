package spritestage.character;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;

/** Keeps the latest bakes. It only saves time: an entry that is damaged, or cannot be written, is baked again. */
public record BakeCache(Path folder) {
    static final int MOST_ENTRIES = 48;

    private static final long MOST_BYTES = 32 << 20;
    private static final int DIGEST_BYTES = 32;
    private static final String EXTENSION = "bake";

    /** A model's {@code toString} lists every value in it, so any change gives another key. */
    static String key(BoxModel boxModel) {
        return HexFormat.of().formatHex(Digests.sha256().digest((Baker.VERSION + " " + boxModel).getBytes(UTF_8)));
    }

    public boolean has(BoxModel boxModel) {
        return Files.exists(file(boxModel));
    }

    public Bake bake(BoxModel boxModel, Progress progress) {
        Path file = file(boxModel);
        return read(file).map(BakeCache::unstacked).orElseGet(() -> {
            Bake bake = Baker.bake(boxModel, progress);
            keep(file, Png.encode(stacked(bake)));
            return bake;
        });
    }

    /** The colours, over the normals. */
    private static Pixels stacked(Bake bake) {
        Pixels colours = bake.colours();
        Pixels normals = requireNonNull(bake.maps().normal());
        return Pixels.paint(
                colours.width(),
                2 * colours.height(),
                (x, y) -> colours.at(x, y) | normals.at(x, y - colours.height()));
    }

    private static Bake unstacked(Pixels image) {
        Rect half = new Rect(0, 0, image.width(), image.height() / 2);
        return new Bake(image.crop(half), new Maps(image.crop(half.moved(0, half.height())), null));
    }

    private Path file(BoxModel boxModel) {
        return folder.resolve(key(boxModel) + "." + EXTENSION);
    }

    /** An entry is a digest of its name and its PNG, then the PNG. */
    private static Optional<Pixels> read(Path file) {
        try {
            byte[] entry = BoundedFiles.bytes(file, (int) (MOST_BYTES >> 20));
            byte[] png = Arrays.copyOfRange(entry, Math.min(DIGEST_BYTES, entry.length), entry.length);
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
            return Arrays.equals(Arrays.copyOf(entry, DIGEST_BYTES), digest(file, png))
                    ? Optional.of(Png.decode(file.toString(), png))
                    : Optional.empty();
        } catch (UserException | IOException e) {
            return Optional.empty();
        }
    }

    private void keep(Path file, byte[] png) {
        try {
            AtomicFiles.write(
                    file,
                    ByteBuffer.allocate(DIGEST_BYTES + png.length)
                            .put(digest(file, png))
                            .put(png)
                            .array());
            Map<Path, Long> used = BoundedFiles.list(folder).stream()
                    .filter(entry -> FileNames.extension(entry).equals(EXTENSION))
                    .collect(Collectors.toMap(
                            entry -> entry, entry -> entry.toFile().lastModified()));
            List<Path> latestFirst = used.keySet().stream()
                    .sorted(Comparator.comparing(entry -> -used.getOrDefault(entry, 0L)))
                    .toList();
            long bytes = 0;
            for (int i = 0; i < latestFirst.size(); i++) {
                bytes += latestFirst.get(i).toFile().length();
                if (i >= MOST_ENTRIES || bytes > MOST_BYTES) {
                    AtomicFiles.deleteIfPossible(latestFirst.get(i));
                }
            }
        } catch (UserException e) {
            System.getLogger(BakeCache.class.getName()).log(System.Logger.Level.DEBUG, "The bake was not cached", e);
        }
    }

    private static byte[] digest(Path file, byte[] png) {
        MessageDigest digest = Digests.sha256();
        digest.update(FileNames.name(file).getBytes(UTF_8));
        return digest.digest(png);
    }
}
