package spritestage.pixels;

import ar.com.hjg.pngj.chunks.ChunkRaw;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;
import spritestage.io.system.Parallel;
import spritestage.message.Progress;

/** Writes a large image as a PNG whose bands are compressed side by side. PNGJ uses one core. */
final class LargePng {
    private static final int PIXELS_A_BAND = 1 << 18;

    /** The best level takes three times as long, and saves 4%. */
    private static final int LEVEL = 6;

    private static final byte[] ZLIB_HEADER = {0x78, (byte) 0x9c};

    /** Compressed rows, with the length and the Adler-32 sum of what they were. */
    private record Band(ByteBuffer deflated, int length, int sum) {}

    private LargePng() {}

    static byte[] encode(Pixels image) {
        int rows = Math.max(1, PIXELS_A_BAND / image.width());
        List<Band> bands = Parallel.map(
                IntStream.iterate(0, top -> top < image.height(), top -> top + rows)
                        .boxed()
                        .toList(),
                top -> band(image, top, Math.min(image.height(), top + rows)),
                "Compressing",
                Progress.NONE);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(Png.SIGNATURE);
        // Eight bits a sample, and RGBA.
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(image.width())
                        .putInt(image.height())
                        .put((byte) 8)
                        .put((byte) 6)
                        .array());
        ByteBuffer data = ByteBuffer.allocate(ZLIB_HEADER.length
                        + bands.stream()
                                .mapToInt(band -> band.deflated.remaining())
                                .sum()
                        + Integer.BYTES)
                .put(ZLIB_HEADER);
        bands.forEach(band -> data.put(band.deflated));
        chunk(out, "IDAT", data.putInt(sumOf(bands)).array());
        chunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    /** Each but the last ends on a whole byte and leaves the stream open, so that they can be joined. */
    private static Band band(Pixels image, int top, int bottom) {
        int stride = 1 + Integer.BYTES * image.width();
        byte[] rows = new byte[stride * (bottom - top)];
        IntStream.range(top, bottom).forEach(y -> image.copyRow(y, rows, (y - top) * stride + 1));
        Adler32 sum = new Adler32();
        sum.update(rows);
        Deflater deflater = new Deflater(LEVEL, true);
        deflater.setInput(rows);
        if (bottom == image.height()) {
            deflater.finish();
        }
        // Even noise grows by less than this.
        byte[] deflated = new byte[rows.length + rows.length / 8 + 64];
        int length = deflater.deflate(deflated, 0, deflated.length, Deflater.SYNC_FLUSH);
        deflater.end();
        return new Band(ByteBuffer.wrap(Arrays.copyOf(deflated, length)), rows.length, (int) sum.getValue());
    }

    /** Adler-32 is two running sums, so that of the whole follows from those of its parts. */
    private static int sumOf(List<Band> bands) {
        long prime = 65521;
        long low = 1;
        long high = 0;
        for (Band band : bands) {
            high = (high + (band.sum >>> 16) + band.length * (low + prime - 1)) % prime;
            low = (low + (band.sum & 0xffff) + prime - 1) % prime;
        }
        return (int) (high << 16 | low);
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] data) {
        ChunkRaw chunk = new ChunkRaw(data.length, type, false);
        chunk.data = data;
        chunk.writeChunk(out);
    }
}
