package spritestage.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;

/** Writes pictures in the formats that SpriteStage only reads. */
public final class PictureFiles {
    private PictureFiles() {}

    /** BMP, TGA or JPEG. Only TGA keeps alpha. */
    public static byte[] encode(Pixels pixels, String format) {
        BufferedImage image = new BufferedImage(
                pixels.width(),
                pixels.height(),
                format.equals("tga") ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        IntStream.range(0, pixels.width() * pixels.height())
                .forEach(i -> image.setRGB(
                        i % pixels.width(), i / pixels.width(), pixels.at(i % pixels.width(), i / pixels.width())));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            assertThat(ImageIO.write(image, format, out)).isTrue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Uncompressed RGB, with no layers. */
    public static byte[] psd(Pixels pixels) {
        int area = pixels.width() * pixels.height();
        ByteBuffer file = ByteBuffer.allocate(40 + 3 * area)
                .put("8BPS".getBytes(US_ASCII))
                .putShort((short) 1)
                .position(12)
                .putShort((short) 3)
                .putInt(pixels.height())
                .putInt(pixels.width())
                .putShort((short) 8)
                .putShort((short) 3)
                .position(40);
        for (int shift = 16; shift >= 0; shift -= 8) {
            for (int i = 0; i < area; i++) {
                file.put((byte) (pixels.buffer().get(i) >> shift));
            }
        }
        return file.array();
    }

    /** Each frame replaces the one before, for 50 ms more than that did. */
    public static byte[] apng(List<Pixels> frames, int plays) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] first = Png.encode(frames.get(0));
        file.write(first, 0, 8);
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(frames.get(0).width())
                        .putInt(frames.get(0).height())
                        .put((byte) 8)
                        .put((byte) 6));
        chunk(file, "acTL", ByteBuffer.allocate(8).putInt(frames.size()).putInt(plays));
        for (int i = 0; i < frames.size(); i++) {
            Pixels frame = frames.get(i);
            chunk(
                    file,
                    "fcTL",
                    ByteBuffer.allocate(26)
                            .putInt(Math.max(0, 2 * i - 1))
                            .putInt(frame.width())
                            .putInt(frame.height())
                            .putLong(0)
                            .putShort((short) (5 * (i + 1)))
                            .putShort((short) 100));
            byte[] rows = deflated(frame);
            chunk(
                    file,
                    i == 0 ? "IDAT" : "fdAT",
                    i == 0
                            ? ByteBuffer.wrap(rows)
                            : ByteBuffer.allocate(4 + rows.length).putInt(2 * i).put(rows));
        }
        chunk(file, "IEND", ByteBuffer.allocate(0));
        return file.toByteArray();
    }

    private static byte[] deflated(Pixels frame) {
        ByteBuffer rows = ByteBuffer.allocate(frame.height() * (1 + 4 * frame.width()));
        for (int y = 0; y < frame.height(); y++) {
            rows.put((byte) 0);
            for (int x = 0; x < frame.width(); x++) {
                rows.putInt(Integer.rotateLeft(frame.at(x, y), 8));
            }
        }
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(rows.array()))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void chunk(ByteArrayOutputStream file, String type, ByteBuffer buffer) {
        byte[] data = new byte[buffer.capacity()];
        buffer.get(0, data);
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(US_ASCII));
        crc.update(data);
        file.writeBytes(ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(type.getBytes(US_ASCII))
                .put(data)
                .putInt((int) crc.getValue())
                .array());
    }
}
