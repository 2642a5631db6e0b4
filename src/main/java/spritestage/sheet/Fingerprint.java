package spritestage.sheet;

import java.nio.IntBuffer;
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

    static String sha256Of(Art art) {
        MessageDigest digest = Digests.sha256();
        Rect visible = art.visible();
        byte[] row = new byte[art.width() * Integer.BYTES];
        for (int y = 0; y < art.height(); y++) {
            if (y >= visible.y() && y < visible.bottom()) {
                art.pixels().copyRow(y - visible.y(), row, visible.x() * Integer.BYTES);
            } else {
                Arrays.fill(row, (byte) 0);
            }
            digest.update(row);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    static Fingerprint of(Art art) {
        long[] ink = new long[SIDE * SIDE];
        Rect visible = art.visible();
        int[] row = new int[art.width()];
        IntBuffer pixels = art.pixels().buffer();
        for (int y = visible.y(); y < visible.bottom(); y++) {
            pixels.get(row, visible.x(), visible.width());
            addInk(row, ink, y * SIDE / art.height() * SIDE);
        }
        long cellArea = (long) ((art.width() + SIDE - 1) / SIDE) * ((art.height() + SIDE - 1) / SIDE);
        byte[] sketch = new byte[ink.length];
        for (int i = 0; i < ink.length; i++) {
            sketch[i] = (byte) (ink[i] / Math.max(1, cellArea));
        }
        return new Fingerprint(art.sha256(), Base64.getEncoder().encodeToString(sketch));
    }

    /** Adds one row to the eight cells that it crosses. */
    private static void addInk(int[] row, long[] ink, int firstCell) {
        for (int cell = 0, x = 0; cell < SIDE; cell++) {
            int sum = 0;
            for (int end = ((cell + 1) * row.length + SIDE - 1) / SIDE; x < end; x++) {
                sum += ink(row[x]);
            }
            ink[firstCell + cell] += sum;
        }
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
