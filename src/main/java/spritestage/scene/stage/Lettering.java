package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;

/** Just enough of a font, five dots high, for the stage's labels. A letter that it lacks shows as a question mark. */
final class Lettering {
    static final int HEIGHT = 5;

    private static final String LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-_.?";

    private static final String[] ROWS = {
        "### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...# #..# .#. ##. .#. ##. .## ### #.# #.# #...# #.# #.# ### .. ... . ##.",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.## ##.# #.# #.# #.# #.# #.. .#. #.# #.# #...# #.# #.# ..# .. ... . ..#",
        "#.# .#. ### .## ### ### ### .#. ### ### ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.# #.## #.# ##. #.# ##. .#. .#. #.# #.# #.#.# .#. .#. .#. ## ... . .#.",
        "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...# #..# #.# #.. ##. #.# ..# .#. #.# #.# #.#.# #.# .#. #.. .. ... . ...",
        "### ### ### ### ..# ### ### .#. ### ### #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...# #..# .#. #.. .## #.# ##. .#. ### .#. .#.#. #.# .#. ### .. ### # .#."
    };

    private static final List<Pixels> GLYPHS = glyphs();
    private static final Pixels SPACE = Pixels.paint(2, HEIGHT, (x, y) -> 0);

    private Lettering() {}

    /** The pixels that a dot takes in a picture of this height, on a screen of this density. */
    static int dotFor(int height, double density) {
        return (int) Math.max(1, Math.round(density * Math.max(height < 300 ? 1 : 2, (int) (height / density) / 360)));
    }

    /** In dots. */
    static int width(String text) {
        return text.chars().map(letter -> glyph(letter).width() + 1).sum() - 1;
    }

    static List<FlatScene.Picture> of(String text, int x, int y, int dot, int colour) {
        Look look = new Look(Look.Blend.AS_DRAWN, colour, 0, 1);
        List<FlatScene.Picture> pictures = new ArrayList<>();
        int left = x;
        for (int i = 0; i < text.length(); i++) {
            Pixels glyph = glyph(text.charAt(i));
            pictures.add(new FlatScene.Picture(
                    new Rect(left, y, glyph.width() * dot, HEIGHT * dot), glyph, false, false, false, look));
            left += (glyph.width() + 1) * dot;
        }
        return pictures;
    }

    private static Pixels glyph(int letter) {
        int index = LETTERS.indexOf(Character.toUpperCase(letter));
        return letter == ' ' ? SPACE : GLYPHS.get(index < 0 ? LETTERS.indexOf('?') : index);
    }

    private static List<Pixels> glyphs() {
        List<List<String>> rows =
                Arrays.stream(ROWS).map(row -> List.of(row.split(" "))).toList();
        return IntStream.range(0, LETTERS.length())
                .mapToObj(i -> Pixels.paint(
                        rows.get(0).get(i).length(),
                        HEIGHT,
                        (x, y) -> rows.get(y).get(i).charAt(x) == '#' ? 0xffffffff : 0))
                .toList();
    }
}
