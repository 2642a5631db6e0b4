package spritestage.sheet;

import java.nio.IntBuffer;
import java.util.Base64;
import java.util.HexFormat;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/**
 * What a project remembers of a frame's visible pixels, to know them again after they have moved or changed colour.
 * The pattern and the outline are empty where they would say too little to tell drawings apart.
 *
 * @param area where they lie on the canvas
 * @param pixels a digest of them
 * @param pattern a digest of which pixels share a colour, which a swap of colours leaves as it is
 * @param outline a digest of which pixels are visible
 * @param sketch an 8×8 grey thumbnail of the area and then its mean red, green and blue, in base 64
 */
public record Drawing(Rect area, String pixels, String pattern, String outline, String sketch) {
    private static final int SIDE = Fingerprint.SIDE;
    private static final int MOST_COLOURS = 2048;

    /** A pattern counts once it comes back to earlier colours this often. */
    private static final int FEWEST_RETURNS = 8;

    static Drawing of(Art art) {
        Pixels image = art.pixels();
        IntBuffer colours = image.buffer();
        ColourNumbers numbers = new ColourNumbers(Math.min(MOST_COLOURS, colours.limit()));
        long pixels = mix(image.width(), image.height());
        long pattern = pixels;
        long outline = pixels;
        int runs = 0;
        int number = 0;
        boolean filled = true;
        for (int i = 0; i < colours.limit(); i++) {
            int colour = colours.get(i);
            if (i == 0 || colour != colours.get(i - 1)) {
                runs++;
                number = colour == 0 ? 0 : numbers.of(colour);
                filled &= colour != 0;
            }
            pixels = mix(pixels, colour);
            pattern = mix(pattern, number);
            outline = mix(outline, colour == 0 ? 0 : 1);
        }
        boolean patterned = numbers.count <= Math.min(MOST_COLOURS - 1, colours.limit() / 2)
                && runs - numbers.count >= FEWEST_RETURNS;
        HexFormat hex = HexFormat.of();
        return new Drawing(
                art.visible(),
                hex.toHexDigits(pixels),
                patterned ? hex.toHexDigits(pattern) : "",
                filled ? "" : hex.toHexDigits(outline),
                Base64.getEncoder().encodeToString(sketch(image)));
    }

    public Drawing at(int x, int y) {
        return new Drawing(new Rect(x, y, area.width(), area.height()), pixels, pattern, outline, sketch);
    }

    /** The sketch's 64 greys and 3 colours, from 0 to 255. */
    public int[] samples() {
        return Fingerprint.unsigned(sketch, SIDE * SIDE + 3);
    }

    private static byte[] sketch(Pixels image) {
        byte[] sketch = new byte[SIDE * SIDE + 3];
        long[] colour = new long[4];
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            // In a drawing smaller than the sketch, a pixel fills several cells.
            int left = cell % SIDE * image.width() / SIDE;
            int top = cell / SIDE * image.height() / SIDE;
            int right = Math.max(left + 1, (cell % SIDE + 1) * image.width() / SIDE);
            int bottom = Math.max(top + 1, (cell / SIDE + 1) * image.height() / SIDE);
            long ink = 0;
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    int argb = image.at(x, y);
                    ink += Fingerprint.ink(argb);
                    colour[0] += Argb.red(argb);
                    colour[1] += Argb.green(argb);
                    colour[2] += Argb.blue(argb);
                    colour[3] += argb == 0 ? 0 : 1;
                }
            }
            sketch[cell] = (byte) (ink / ((long) (right - left) * (bottom - top)));
        }
        for (int channel = 0; channel < 3; channel++) {
            sketch[SIDE * SIDE + channel] = (byte) (colour[channel] / Math.max(1, colour[3]));
        }
        return sketch;
    }

    /** Projects store the result, so this must never change. */
    private static long mix(long digest, int value) {
        long mixed = (digest + value + 1) * 0x9e3779b97f4a7c15L;
        return mixed ^ (mixed >>> 29);
    }

    /** Numbers colours from 1, in the order that they are met. It is asked for each run of pixels, so it boxes nothing. */
    private static final class ColourNumbers {
        private final int most;
        private final int[] colours;
        private final int[] numbers;
        int count;

        ColourNumbers(int most) {
            this.most = most;
            colours = new int[2 * most + 1];
            numbers = new int[colours.length];
        }

        int of(int colour) {
            int slot = Math.floorMod(colour * 0x9e3779b1, colours.length);
            while (colours[slot] != 0 && colours[slot] != colour) {
                slot = (slot + 1) % colours.length;
            }
            if (colours[slot] == 0 && count < most) {
                colours[slot] = colour;
                numbers[slot] = ++count;
            }
            return numbers[slot];
        }
    }
}
