package spritestage.pixels;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import spritestage.io.files.BoundedFiles;
import spritestage.message.UserException;

/** Takes an animated WebP apart into its frames. */
final class AnimatedWebP {
    private static final int FILE_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FRAME_HEADER = 16;

    /** The chunk that comes first in a file with animation or alpha: flags, then the canvas's size. */
    private static final int FEATURES = 10;

    private static final int HAS_ANIMATION = 2;
    private static final int HAS_ALPHA = 0x10;

    private AnimatedWebP() {}

    static boolean isAnimated(Path file) {
        byte[] head =
                Arrays.copyOf(BoundedFiles.head(file, FILE_HEADER + CHUNK_HEADER + 1), FILE_HEADER + CHUNK_HEADER + 1);
        return new String(head, ISO_8859_1).startsWith("VP8X", FILE_HEADER)
                && (head[head.length - 1] & HAS_ANIMATION) != 0;
    }

    static AnimatedPicture read(Path file, IntConsumer expectFrames) {
        ByteBuffer bytes = ByteBuffer.wrap(BoundedFiles.bytes(file, Pictures.MAX_MEGABYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        List<Patch> patches = new ArrayList<>();
        List<ByteBuffer> images = new ArrayList<>();
        int plays = 0;
        try {
            int features = FILE_HEADER + CHUNK_HEADER;
            Rect bounds = new Rect(0, 0, 1 + threeBytes(bytes, features + 4), 1 + threeBytes(bytes, features + 7));
            ImageLimits.check(file + ": the image", bounds.width(), bounds.height());
            int at = FILE_HEADER;
            while (at + CHUNK_HEADER <= bytes.limit()
                    && Integer.toUnsignedLong(bytes.getInt(at + 4)) <= bytes.limit() - at - CHUNK_HEADER) {
                String type = new String(bytes.array(), at, 4, ISO_8859_1);
                int length = bytes.getInt(at + 4);
                int data = at + CHUNK_HEADER;
                if (type.equals("ANIM")) {
                    plays = Short.toUnsignedInt(bytes.getShort(data + 4));
                } else if (type.equals("ANMF")) {
                    expectFrames.accept(patches.size() + 1);
                    patches.add(patch(bytes, data));
                    images.add(bytes.slice(data + FRAME_HEADER, length - FRAME_HEADER));
                }
                at = data + length + length % 2;
            }
            return new AnimatedPicture(
                    bounds,
                    patches,
                    plays,
                    at >= Integer.toUnsignedLong(bytes.getInt(4)) + CHUNK_HEADER,
                    i -> new ImageIoPicture(file, PictureFormat.WEBP)
                            .decodePart(still(patches.get(i).area(), images.get(i))));
        } catch (IndexOutOfBoundsException e) {
            throw new UserException(file + ": the animated WebP is damaged. Export it again.", e);
        }
    }

    private static Patch patch(ByteBuffer bytes, int at) {
        int flags = bytes.get(at + 15);
        return new Patch(
                new Rect(
                        2 * threeBytes(bytes, at),
                        2 * threeBytes(bytes, at + 3),
                        1 + threeBytes(bytes, at + 6),
                        1 + threeBytes(bytes, at + 9)),
                (flags & 2) == 0,
                (flags & 1) == 0 ? Patch.Disposal.KEEP : Patch.Disposal.CLEAR,
                threeBytes(bytes, at + 12));
    }

    /** A plain WebP of one frame. */
    private static byte[] still(Rect area, ByteBuffer image) {
        ByteBuffer webP = ByteBuffer.allocate(FILE_HEADER + CHUNK_HEADER + FEATURES + image.limit())
                .order(ByteOrder.LITTLE_ENDIAN);
        long size = (area.width() - 1L) | (area.height() - 1L) << 24;
        return webP.put("RIFF".getBytes(ISO_8859_1))
                .putInt(webP.capacity() - CHUNK_HEADER)
                .put("WEBPVP8X".getBytes(ISO_8859_1))
                .putInt(FEATURES)
                .putInt(HAS_ALPHA)
                .putInt((int) size)
                .putShort((short) (size >> 32))
                .put(image.duplicate())
                .array();
    }

    private static int threeBytes(ByteBuffer bytes, int at) {
        return Short.toUnsignedInt(bytes.getShort(at)) | Byte.toUnsignedInt(bytes.get(at + 2)) << 16;
    }
}
