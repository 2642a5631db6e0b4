package spritestage.format.read;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Finds a background colour by tallying the borders of cells, where art seldom reaches. */
public final class BorderColours {
    private static final int NOISE = 120;
    private static final int SCATTERED = 48;

    private final Map<Integer, Long> tally = new HashMap<>();
    private long total;

    public void add(Pixels image, Rect cell) {
        for (int x = cell.x(); x < cell.right(); x++) {
            add(image.at(x, cell.y()));
            add(image.at(x, cell.bottom() - 1));
        }
        for (int y = cell.y(); y < cell.bottom(); y++) {
            add(image.at(cell.x(), y));
            add(image.at(cell.right() - 1, y));
        }
    }

    /** The colour that fills most of the borders, if one does. */
    public @Nullable Integer majority() {
        return tally.entrySet().stream()
                .filter(entry -> entry.getValue() * 2 > total)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    /** Makes a background transparent. A lossy format scatters it over many near colours, and then those go too. */
    public static Pixels keyedOut(Pixels image, int background) {
        IntBuffer all = image.buffer();
        boolean lossy = IntStream.range(0, all.limit())
                        .map(all::get)
                        .filter(colour -> Argb.distance(colour, background) <= NOISE / 4)
                        .distinct()
                        .limit(SCATTERED)
                        .count()
                == SCATTERED;
        return lossy
                ? image.mapped(colour -> Argb.distance(colour, background) <= NOISE ? 0 : colour)
                : image.keyed(background);
    }

    /** Says that a colour was keyed out without being asked for. */
    public static Message notice(int colour) {
        return new Message(
                "The background colour " + Argb.hex(colour)
                        + " was made transparent. If it is part of the art, set the colour key to none.",
                Remedy.KEEP_BACKGROUND);
    }

    private void add(int colour) {
        tally.merge(colour, 1L, Long::sum);
        total++;
    }
}
