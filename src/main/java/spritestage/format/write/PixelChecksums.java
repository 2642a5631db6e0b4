package spritestage.format.write;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.zip.CRC32;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;

/** The CRC-32 of a picture's visible pixels, by which the file beside an export knows its frames again. Frames that share their art are summed once. */
public final class PixelChecksums {
    private final IdentityHashMap<Art, String> known = new IdentityHashMap<>();

    /** Over the width and then each pixel's ARGB, as big-endian words. */
    public String of(Art art) {
        return known.computeIfAbsent(art, unused -> {
            Pixels pixels = art.pixels();
            CRC32 sum = new CRC32();
            sum.update(ByteBuffer.allocate(Integer.BYTES).putInt(pixels.width()).array());
            ByteBuffer row = ByteBuffer.allocate(Integer.BYTES * pixels.width());
            for (int y = 0; y < pixels.height(); y++) {
                row.asIntBuffer().put(pixels.buffer().slice(y * pixels.width(), pixels.width()));
                sum.update(row.array());
            }
            return HexFormat.of().toHexDigits((int) sum.getValue());
        });
    }
}
