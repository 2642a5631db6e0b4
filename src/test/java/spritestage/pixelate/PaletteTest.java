package spritestage.pixelate;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.pixelate.Sprites.HERO;
import static spritestage.pixelate.Sprites.pixelated;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.pixels.Pixels;
import spritestage.testing.Harm;

class PaletteTest {
    @Test
    void noiseIsMergedIntoAboutTheColoursThatWereDrawn() {
        Pixels picture = Harm.noisy(Harm.on(Harm.enlarged(Harm.padded(HERO, 3), 8.4), Harm.MAGENTA), 6, new Random(1));
        assertThat(pixelated(picture).findings().colours()).isLessThanOrEqualTo(Sprites.colours(HERO).length + 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 8})
    void theLimitIsKeptAndSoIsTheSilhouette(int most) {
        Pixels art =
                pixelated(Harm.padded(HERO, 1), Recipe.AUTO.withColours(most)).art();
        assertThat(Sprites.colours(art)).hasSize(most);
        assertThat(art.mapped(colour -> colour & 0xff000000)).isEqualTo(HERO.mapped(colour -> colour & 0xff000000));
    }

    @Test
    void aLimitThatIsNotReachedChangesNothing() {
        assertThat(Palette.reduce(HERO, 0, Recipe.MAX_COLOURS)).isEqualTo(HERO);
    }

    @Test
    void aSmallBrightDetailOutlastsAShade() {
        int eye = 0xffff2020;
        Pixels art = Pixels.paint(20, 20, (x, y) -> x == 5 && y == 5 ? eye : x < 10 ? 0xff303050 : 0xff383858);
        assertThat(Sprites.colours(Palette.reduce(art, 0, 2))).contains(eye);
    }
}
