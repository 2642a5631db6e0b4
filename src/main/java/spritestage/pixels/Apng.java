package spritestage.pixels;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import spritestage.io.files.BoundedFiles;
import spritestage.message.UserException;

/** Takes an animated PNG apart into its frames. */
final class Apng {
    private static final int SIGNATURE_LENGTH = 8;
    private static final int CHECKSUM_LENGTH = 4;

    /** A chunk's length, type and checksum. */
    private static final int CHUNK_OVERHEAD = 12;

    /** By their numbers in the file. */
    private static final List<Patch.Disposal> DISPOSALS =
            List.of(Patch.Disposal.KEEP, Patch.Disposal.CLEAR, Patch.Disposal.RESTORE);

    private Apng() {}

    private record Chunk(String type, ByteBuffer data) {}

    /** The declaration comes before the first image's data, so that is as far as the file is read. */
    static boolean isAnimated(Path file) {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(BoundedFiles.open(file)))) {
            in.skipNBytes(SIGNATURE_LENGTH);
            while (true) {
                long length = Integer.toUnsignedLong(in.readInt());
                String type = new String(in.readNBytes(4), ISO_8859_1);
                if (type.equals("acTL") || type.equals("IDAT")) {
                    return type.equals("acTL") && in.readInt() > 1;
                }
                in.skipNBytes(length + CHECKSUM_LENGTH);
            }
        } catch (IOException damaged) {
            return false; // Reading it as a still picture says what is wrong.
        }
    }

    static AnimatedPicture read(Path file, IntConsumer expectFrames) {
        Rect bounds = Png.bounds(file);
        ByteBuffer bytes = ByteBuffer.wrap(BoundedFiles.bytes(file, Pictures.MAX_MEGABYTES))
                .position(SIGNATURE_LENGTH);
        Map<String, Chunk> shared = new LinkedHashMap<>();
        List<Patch> patches = new ArrayList<>();
        List<ByteArrayOutputStream> images = new ArrayList<>();
        int declared = 0;
        int plays = 0;
        boolean lastIsWhole = false;
        try {
            for (Chunk chunk = next(bytes); chunk != null; chunk = next(bytes)) {
                lastIsWhole = chunk.type.equals("IEND");
                switch (chunk.type) {
                    case "IHDR", "PLTE", "tRNS" -> shared.putIfAbsent(chunk.type, chunk);
                    case "acTL" -> {
                        declared = chunk.data.getInt(0);
                        plays = Math.max(0, chunk.data.getInt(4));
                    }
                    case "fcTL" -> {
                        expectFrames.accept(patches.size() + 1);
                        patches.add(patch(chunk.data, bounds, file + ": frame " + patches.size()));
                        images.add(new ByteArrayOutputStream());
                    }
                    case "IDAT", "fdAT" -> {
                        // An image before the first frame is only for programs that know no APNG.
                        int start = chunk.type.equals("fdAT") ? 4 : 0;
                        if (!images.isEmpty()) {
                            byte[] data = new byte[chunk.data.limit()];
                            chunk.data.get(0, data);
                            images.get(images.size() - 1).write(data, start, data.length - start);
                        }
                    }
                    default -> {}
                }
                if (lastIsWhole) {
                    break;
                }
            }
        } catch (IndexOutOfBoundsException e) {
            throw new UserException(file + ": the animated PNG is damaged. Export it again.", e);
        }
        List<Patch> kept = patches.subList(0, Math.max(0, patches.size() - (lastIsWhole ? 0 : 1)));
        return new AnimatedPicture(
                bounds,
                kept,
                plays,
                lastIsWhole && kept.size() >= declared,
                i -> Png.decode(
                        file + ": frame " + i,
                        still(shared.values(), kept.get(i).area(), images.get(i).toByteArray(), bytes.array())));
    }

    /** Null where the file ends, or is damaged. */
    private static @Nullable Chunk next(ByteBuffer bytes) {
        int start = bytes.position();
        int length = bytes.remaining() < CHUNK_OVERHEAD ? -1 : bytes.getInt(start);
        if (length < 0
                || length > bytes.remaining() - CHUNK_OVERHEAD
                || checksum(bytes.slice(start + 4, length + 4)) != bytes.getInt(start + 8 + length)) {
            return null;
        }
        bytes.position(start + length + CHUNK_OVERHEAD);
        return new Chunk(ISO_8859_1.decode(bytes.slice(start + 4, 4)).toString(), bytes.slice(start + 8, length));
    }

    private static Patch patch(ByteBuffer control, Rect bounds, String subject) {
        Rect area = new Rect(control.getInt(12), control.getInt(16), control.getInt(4), control.getInt(8));
        if (area.isEmpty() || !area.intersection(bounds).equals(area)) {
            throw new UserException(subject + " lies outside the image. Export the animated PNG again.");
        }
        int parts = Short.toUnsignedInt(control.getShort(22));
        double seconds = Short.toUnsignedInt(control.getShort(20)) / (parts == 0 ? 100.0 : parts);
        return new Patch(area, control.get(25) != 0, DISPOSALS.get(control.get(24)), (int) Math.round(seconds * 1000));
    }

    /** A plain PNG of one frame, with the palette and the header of the whole. */
    private static byte[] still(Collection<Chunk> shared, Rect area, byte[] image, byte[] original) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.write(original, 0, SIGNATURE_LENGTH);
        for (Chunk chunk : shared) {
            ByteBuffer data = ByteBuffer.allocate(chunk.data.limit()).put(chunk.data.duplicate());
            write(
                    chunk.type,
                    (chunk.type.equals("IHDR") ? data.putInt(0, area.width()).putInt(4, area.height()) : data).array(),
                    png);
        }
        write("IDAT", image, png);
        write("IEND", new byte[0], png);
        return png.toByteArray();
    }

    private static void write(String type, byte[] data, ByteArrayOutputStream png) {
        ChunkRaw chunk = new ChunkRaw(data.length, type, false);
        chunk.data = data;
        chunk.writeChunk(png);
    }

    private static int checksum(ByteBuffer typeAndData) {
        CRC32 crc = new CRC32();
        crc.update(typeAndData);
        return (int) crc.getValue();
    }
}
