package spritestage.scene.stage;

import java.util.List;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;

/** Just enough of a 3×5 font for the Sorting view's labels. */
final class Lettering {
    static final int ADVANCE = 4;
    static final int HEIGHT = 5;

    private static final String LETTERS = "0123456789ROWKEYTI ";
    /** Each letter's rows, from the top, as octal digits. */
    private static final List<Pixels> GLYPHS = IntStream.of(
                    075557, 026227, 071747, 071317, 055711, 074717, 074757, 071222, 075757, 075717, 065655, 025552,
                    055775, 055655, 074647, 055222, 072222, 072227, 0)
            .mapToObj(rows ->
                    Pixels.paint(3, HEIGHT, (x, y) -> (rows >> (3 * (HEIGHT - 1 - y) + 2 - x) & 1) * 0xffffffff))
            .toList();

    private Lettering() {}

    static List<FlatScene.Picture> of(String text, int x, int y, int dot, int colour) {
        Look look = new Look(Look.Blend.AS_DRAWN, colour, 0, 1);
        return IntStream.range(0, text.length())
                .mapToObj(i -> new FlatScene.Picture(
                        new Rect(x + i * ADVANCE * dot, y, 3 * dot, HEIGHT * dot),
                        GLYPHS.get(LETTERS.indexOf(text.charAt(i))),
                        false,
                        false,
                        false,
                        look))
                .toList();
    }
}
