package spritestage.pixelate;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.pixelate.Sprites.HERO;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spritestage.pixels.Pixels;

class ShrinkingTest {
    @Test
    void itUndoesAWholeEnlargement() {
        assertThat(Shrinking.to(HERO.enlarged(3), HERO.width(), HERO.height())).isEqualTo(HERO);
    }

    @Test
    void itMakesNoNewColours() {
        assertThat(Sprites.colours(HERO)).contains(Sprites.colours(Shrinking.to(HERO, 11, 15)));
    }

    @Test
    void anOutlineStaysWhole() {
        Pixels box = Pixels.paint(30, 30, (x, y) -> x % 29 == 0 || y % 29 == 0 ? Sprites.OUTLINE : Sprites.BODY);
        Pixels small = Shrinking.to(box, 12, 12);
        assertThat(IntStream.range(0, 12).map(y -> small.at(0, y))).containsOnly(Sprites.OUTLINE);
        assertThat(small.at(6, 6)).isEqualTo(Sprites.BODY);
    }

    @Test
    void aThinPoleStays() {
        Pixels pole = Pixels.paint(32, 32, (x, y) -> x == 13 || y > 23 ? Sprites.BODY : 0);
        assertThat(Sprites.trimmed(Shrinking.to(pole, 8, 8)).height()).isEqualTo(8);
    }
}
