package spritestage.pixelate;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.pixelate.Sprites.HERO;
import static spritestage.pixelate.Sprites.pixelated;

import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.testing.Harm;

class GridTest {
    @ParameterizedTest
    @ValueSource(strings = {"hero.json", "slime.json", "characters/witch.skin.yaml"})
    void finishedArtComesThroughUnchanged(String sheet) {
        for (Pixels frame : Sprites.frames(Path.of("sample-sheets", sheet)).subList(0, 20)) {
            Pixelation result = pixelated(Harm.padded(frame, 3));
            assertThat(result.art()).isEqualTo(frame);
            assertThat(result.warnings()).isEmpty();
        }
    }

    @Test
    void aWholeSheetIsNotTakenForAFewLargePixels() {
        Pixels sheet = Png.read(Path.of("sample-sheets/hero.png"), Progress.NONE);
        assertThat(pixelated(sheet).art()).isEqualTo(Sprites.trimmed(sheet));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3, 4.5, 10.67, 16, 37.2})
    void aCrispEnlargementIsUndoneExactlyAndQuietly(double factor) {
        Pixelation result = pixelated(Harm.enlarged(Harm.padded(HERO, 2), factor));
        assertThat(result.art()).isEqualTo(HERO);
        assertThat(result.findings().pixelSize()).isBetween(factor * 0.99, factor * 1.01);
        assertThat(result.findings().gridFound()).isTrue();
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void translucentPixelsKeepTheirAlpha() {
        Pixels ghost = HERO.mapped(colour -> colour & 0x60ffffff);
        assertThat(pixelated(Harm.padded(ghost, 1).enlarged(5)).art()).isEqualTo(ghost);
    }

    @Test
    void aGivenPixelSizeIsObeyed() {
        Pixels picture = Harm.padded(HERO, 2).enlarged(8);
        assertThat(pixelated(picture, Recipe.AUTO.withPixelSize(4.0)).art()).isEqualTo(HERO.enlarged(2));
        assertThat(pixelated(picture, Recipe.AUTO.withPixelSize(1.0)).art()).isEqualTo(HERO.enlarged(8));
        assertThat(pixelated(picture, Recipe.AUTO.withPixelSize(13.0)).art().height())
                .isEqualTo(Math.round(HERO.height() * 8 / 13f));
    }

    @Test
    void aRoughPixelSizeFindsTheGridNearIt() {
        Pixels picture =
                Harm.compressed(Harm.blurred(Harm.on(Harm.enlarged(Harm.padded(HERO, 3), 10.67), Harm.WHITE), 1.5), 80);
        assertThat(Harm.isUndone(
                        HERO,
                        pixelated(picture, Recipe.AUTO.withPixelSize(11.0)).art()))
                .isTrue();
    }

    @Test
    void aPaintingIsShrunkAndSaysHowToChooseItsSize() {
        Pixels painting = Harm.noisy(Harm.on(Sprites.ball(500), Harm.WHITE), 2, new Random(3));
        Pixelation result = pixelated(painting);
        assertThat(result.art().bounds()).isEqualTo(new Rect(0, 0, 64, 64));
        assertThat(result.findings().gridFound()).isFalse();
        assertThat(result.warnings()).extracting(Message::remedy).containsExactly(Remedy.SET_PIXEL_SIZE);

        Pixelation chosen = pixelated(painting, Recipe.AUTO.withPixelSize(20.0));
        assertThat(chosen.art().bounds()).isEqualTo(new Rect(0, 0, 20, 20));
        assertThat(chosen.warnings()).isEmpty();
    }
}
