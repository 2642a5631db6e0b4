package spritestage.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import spritestage.pixels.Pixels;

/** Writes Aseprite files, chunk by chunk. */
public final class AseFile {
    public static final int IMAGE = 0;
    public static final int GROUP = 1;
    public static final int TILEMAP = 2;
    public static final int FLIP_X = 0x80000000;
    public static final int DIAGONAL = 0x20000000;

    private final int width;
    private final int height;
    private final int depth;
    private final List<List<byte[]>> frames = new ArrayList<>();
    private final List<Integer> durations = new ArrayList<>();
    private int flags = 1;
    private int transparentIndex;

    public AseFile(int width, int height, int depth) {
        this.width = width;
        this.height = height;
        this.depth = depth;
        nextFrame(0);
    }

    /** A duration of 0 takes the header's, which is 120. */
    public AseFile nextFrame(int ms) {
        frames.add(new ArrayList<>());
        durations.add(ms);
        return this;
    }

    public AseFile groupsBlend() {
        flags |= 2;
        return this;
    }

    public AseFile transparentIndex(int index) {
        transparentIndex = index;
        return this;
    }

    public AseFile layer(String name, int type, int level) {
        return layer(name, type, level, 1, 0, 255);
    }

    public AseFile layer(String name, int type, int level, int layerFlags, int blend, int opacity) {
        return chunk(
                0x2004,
                pack("wwwwwwb", layerFlags, type, level, 0, 0, blend, opacity),
                new byte[3],
                text(name),
                new byte[type == TILEMAP ? 4 : 0]);
    }

    public AseFile cel(int layer, int x, int y, Pixels image) {
        ByteBuffer rgba = ByteBuffer.allocate(image.width() * image.height() * 4);
        IntStream.range(0, image.width() * image.height())
                .forEach(i -> rgba.putInt(Integer.rotateLeft(image.buffer().get(i), 8)));
        return cel(layer, x, y, 0, image.width(), image.height(), rgba.array());
    }

    public AseFile cel(int layer, int x, int y, int zIndex, int across, int down, byte[] pixels) {
        return chunk(0x2005, celHead(layer, x, y, 2, zIndex), pack("ww", across, down), deflate(pixels));
    }

    public AseFile dot(int layer, int colour, int zIndex) {
        return cel(
                layer,
                0,
                0,
                zIndex,
                1,
                1,
                ByteBuffer.allocate(4).putInt(Integer.rotateLeft(colour, 8)).array());
    }

    public AseFile link(int layer, int frame) {
        return chunk(0x2005, celHead(layer, 0, 0, 1, 0), pack("w", frame));
    }

    public AseFile tileset(int across, int down, byte[] pixels) {
        byte[] data = deflate(pixels);
        return chunk(
                0x2023,
                pack("dddww", 0, 6, pixels.length / (across * down * depth / 8), across, down),
                new byte[16],
                text("tiles"),
                pack("d", data.length),
                data);
    }

    public AseFile tilemap(int layer, int across, int down, int... tiles) {
        return chunk(
                0x2005,
                celHead(layer, 0, 0, 3, 0),
                pack("wwwdddd", across, down, 32, 0x1fffffff, FLIP_X, 0x40000000, DIAGONAL),
                new byte[10],
                deflate(pack("d".repeat(tiles.length), tiles)));
    }

    public AseFile userData(String data) {
        return chunk(0x2020, pack("d", 1), text(data));
    }

    public AseFile tag(String name, int from, int to, int direction, int repeat) {
        return chunk(0x2018, pack("wdd", 1, 0, 0), pack("wwbw", from, to, direction, repeat), new byte[10], text(name));
    }

    /** The key is its frame, x, y, width, height, and the pivot's x and y. */
    public AseFile slice(String name, int... key) {
        return chunk(0x2022, pack("ddd", 1, 2, 0), text(name), pack("ddddddd", key));
    }

    /** Red, green and blue of each colour in turn. */
    public AseFile oldPalette(int... channels) {
        return chunk(0x0004, pack("wbb", 1, 0, channels.length / 3), pack("b".repeat(channels.length), channels));
    }

    public AseFile palette(int red, int green, int blue, int alpha) {
        return chunk(0x2019, pack("dddddwbbbb", 1, 0, 0, 0, 0, 0, red, green, blue, alpha));
    }

    public byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(Arrays.copyOf(
                pack("dwwwwwdwddb", 0, 0xa5e0, frames.size(), width, height, depth, flags, 120, 0, 0, transparentIndex),
                128));
        for (int i = 0; i < frames.size(); i++) {
            List<byte[]> chunks = frames.get(i);
            out.writeBytes(pack(
                    "dwwwwd",
                    16 + chunks.stream().mapToInt(chunk -> chunk.length).sum(),
                    0xf1fa,
                    chunks.size(),
                    durations.get(i),
                    0,
                    chunks.size()));
            chunks.forEach(out::writeBytes);
        }
        return out.toByteArray();
    }

    private AseFile chunk(int type, byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(pack(
                "dw", 6 + Arrays.stream(parts).mapToInt(part -> part.length).sum(), type));
        Arrays.stream(parts).forEach(out::writeBytes);
        frames.get(frames.size() - 1).add(out.toByteArray());
        return this;
    }

    private static byte[] celHead(int layer, int x, int y, int type, int zIndex) {
        return pack("wwwbwwdb", layer, x, y, 255, type, zIndex, 0, 0);
    }

    private static byte[] text(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return ByteBuffer.allocate(2 + bytes.length)
                .put(pack("w", bytes.length))
                .put(bytes)
                .array();
    }

    /** Little-endian, with a letter for each value: byte, word or double word. */
    private static byte[] pack(String sizes, int... values) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (int i = 0; i < values.length; i++) {
            for (int part = 0; part < 1 << "bwd".indexOf(sizes.charAt(i)); part++) {
                out.write(values[i] >> (8 * part));
            }
        }
        return out.toByteArray();
    }

    private static byte[] deflate(byte[] data) {
        try (InputStream in = new DeflaterInputStream(new ByteArrayInputStream(data))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
