package spritestage.pixelate;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.testing.Fixtures;
import spritestage.testing.Harm;

/** Art for the tests of the clean-up. */
final class Sprites {
    static final int OUTLINE = 0xff201828;
    static final int BODY = 0xffd07030;
    static final Pixels HERO = frames(Fixtures.HERO).get(0);

    private Sprites() {}

    /** A sheet's frames, trimmed. */
    static List<Pixels> frames(Path file) {
        return Fixtures.canvases(Fixtures.open(file).sheet()).stream()
                .map(Sprites::trimmed)
                .toList();
    }

    static Pixels trimmed(Pixels art) {
        return art.crop(art.visibleBounds(art.bounds()));
    }

    /** Art from rows of letters: # for the outline, o for the body, w for white, and a dot for nothing. */
    static Pixels drawn(String text) {
        List<String> rows = text.lines().toList();
        return Pixels.paint(
                rows.get(0).length(), rows.size(), (x, y) -> switch (rows.get(y).charAt(x)) {
                    case '#' -> OUTLINE;
                    case 'o' -> BODY;
                    case 'w' -> Harm.WHITE;
                    default -> 0;
                });
    }

    /** A shaded ball with a smooth edge, which has no pixels of its own. */
    static Pixels ball(int side) {
        return Pixels.paint(side, side, (x, y) -> {
            double inside = 0.4 * side - Math.hypot(x - side / 2.0, y - side / 2.0);
            return Argb.withAlpha(
                    Argb.of(0, 20 + 60 * x / side, 20 + 120 * y / side, 90), Math.max(0, Math.min(1, inside / 2)));
        });
    }

    static Pixelation pixelated(Pixels picture, Recipe recipe) {
        return Pixelation.of(picture, recipe, Progress.NONE);
    }

    static Pixelation pixelated(Pixels picture) {
        return pixelated(picture, Recipe.AUTO);
    }

    static int[] colours(Pixels art) {
        return IntStream.range(0, art.width() * art.height())
                .map(art.buffer()::get)
                .filter(colour -> colour != 0)
                .distinct()
                .toArray();
    }
}
