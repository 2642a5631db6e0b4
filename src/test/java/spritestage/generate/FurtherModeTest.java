package spritestage.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixelate.Pixelation;
import spritestage.pixelate.Recipe;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.testing.Fixtures;
import spritestage.testing.Harm;
import spritestage.testing.ImageServer;

class FurtherModeTest {
    private static final Pixels CLOSED = inCell(ImageServer.chest(0));
    private static final Pixels OPEN = inCell(ImageServer.chest(99));

    /** The model keeps the reference's scale, or takes its own; its colours drift, and it sends a JPEG. */
    @ParameterizedTest
    @ValueSource(doubles = {12, 9.3, 17.5})
    void aModeLandsOnTheKeptSpritesGridAndPalette(double factor) {
        Pixels large = Harm.enlarged(OPEN.mapped(colour -> Argb.scaled(colour, 1.06)), factor);
        Pixels picture = Harm.compressed(
                Harm.on(large.crop(new Rect((large.width() - 512) / 2, large.height() - 450, 512, 512)), Harm.MAGENTA),
                90);

        Pixelation cleaned = FurtherMode.of(picture, CLOSED, Recipe.AUTO, Progress.NONE);

        assertThat(Harm.isUndone(OPEN, cleaned.art())).isTrue();
        assertThat(Palette.of(cleaned.art()))
                .filteredOn(colour -> !Palette.of(CLOSED).contains(colour))
                .hasSizeLessThanOrEqualTo(8);
        assertThat(cleaned.warnings()).isEmpty();
    }

    @Test
    void aPartThatIsAddedOnOneSideDoesNotMoveTheRest() {
        Pixels wider = Pixels.paint(
                32, 32, (x, y) -> CLOSED.at(x, y) == 0 && x > 16 && x < 28 && y > 27 ? 0xff20c0f0 : CLOSED.at(x, y));

        assertThat(FurtherMode.of(Png.decode("", ImageServer.drawn(wider, 10)), CLOSED, Recipe.AUTO, Progress.NONE)
                        .art())
                .isEqualTo(wider);
    }

    @Test
    void anotherThingAltogetherIsSaidToBe() {
        Pixels hero = Fixtures.open(Fixtures.HERO).sheet().frames().get(0).art().pixels();

        Pixelation cleaned = FurtherMode.of(
                        Png.decode("", ImageServer.drawn(hero, 8)), CLOSED, Recipe.AUTO, Progress.NONE)
                .heldTo(List.of(0xff000000, 0xffffffff));

        assertThat(cleaned.warnings()).anyMatch(warning -> warning.text().contains("little like"));
        assertThat(cleaned.art().bounds()).isEqualTo(CLOSED.bounds());
        assertThat(Palette.of(cleaned.art())).isSubsetOf(0xff000000, 0xffffffff);
    }

    private static Pixels inCell(Pixels art) {
        return art.crop(new Rect((art.width() - 32) / 2, art.height() - 32, 32, 32));
    }
}
