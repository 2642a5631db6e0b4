package spritestage.sheet;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.IntStream;
import spritestage.io.files.Digests;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;

/**
 * What a project remembers of a picture, to know it again in a later export.
 *
 * @param sha256 the hex digest of the untrimmed canvas as R, G, B, A bytes, row by row from the top
 * @param sketch an 8×8 grey thumbnail in base 64, which stays close when the picture is touched up
 */
public record Fingerprint(String sha256, String sketch) {
    static final int SIDE = 8;

    static Fingerprint of(Art art) {
        MessageDigest digest = Digests.sha256();
        ByteBuffer row = ByteBuffer.allocate(art.width() * 4);
        long[] ink = new long[SIDE * SIDE];
        Rect visible = art.visible();
        int[] cellOfColumn =
                IntStream.range(0, art.width()).map(x -> x * SIDE / art.width()).toArray();
        for (int y = 0; y < art.height(); y++) {
            int firstCell = y * SIDE / art.height() * SIDE;
            for (int x = visible.x(); x < visible.right(); x++) {
                int colour = art.pixels().at(x - visible.x(), y - visible.y());
                row.putInt(x * 4, Integer.rotateLeft(colour, 8));
                ink[firstCell + cellOfColumn[x]] += ink(colour);
            }
            digest.update(row.array());
        }
        long cellArea = (long) ((art.width() + SIDE - 1) / SIDE) * ((art.height() + SIDE - 1) / SIDE);
        byte[] sketch = new byte[ink.length];
        for (int i = 0; i < ink.length; i++) {
            sketch[i] = (byte) (ink[i] / Math.max(1, cellArea));
        }
        return new Fingerprint(
                HexFormat.of().formatHex(digest.digest()), Base64.getEncoder().encodeToString(sketch));
    }

    /** The thumbnail's 64 greys, from 0 to 255. */
    public int[] greys() {
        return unsigned(sketch, SIDE * SIDE);
    }

    static int[] unsigned(String base64, int length) {
        byte[] bytes = Arrays.copyOf(Base64.getDecoder().decode(base64), length);
        return IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xff).toArray();
    }

    /** Half for being there and half for brightness, so that a recoloured frame keeps its shape. */
    static int ink(int colour) {
        return Argb.alpha(colour) * (765 + Argb.red(colour) + Argb.green(colour) + Argb.blue(colour)) / 1530;
    }
}
