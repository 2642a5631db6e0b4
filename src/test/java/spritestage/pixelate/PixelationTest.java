package spritestage.pixelate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.pixelate.Sprites.HERO;
import static spritestage.pixelate.Sprites.pixelated;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.testing.Harm;

class PixelationTest {
    private static final Pixels PICTURE = Harm.on(Harm.enlarged(Harm.padded(HERO, 3), 6.4), Harm.MAGENTA);

    @Test
    void aSubjectThatFitsItsCellKeepsItsPixelsAndStandsOnTheFloor() {
        Pixels art = pixelated(PICTURE, Recipe.AUTO.withCell(48)).art();
        assertThat(art.bounds()).isEqualTo(new Rect(0, 0, 48, 48));
        assertThat(art.crop(new Rect((48 - HERO.width()) / 2, 48 - HERO.height(), HERO.width(), HERO.height())))
                .isEqualTo(HERO);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 16})
    void aLargerSubjectIsShrunkToFillItsCell(int cell) {
        for (Pixels picture : List.of(PICTURE, Sprites.ball(300))) {
            Pixels art = pixelated(picture, Recipe.AUTO.withCell(cell)).art();
            assertThat(art.bounds()).isEqualTo(new Rect(0, 0, cell, cell));
            assertThat(Sprites.trimmed(art).height()).isEqualTo(cell);
        }
    }

    @Test
    void aPictureWithNothingToKeepOrTooLargeIsRefused() {
        assertThatThrownBy(() -> pixelated(Pixels.paint(40, 40, (x, y) -> Harm.WHITE)))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("all backdrop");
        assertThatThrownBy(() -> pixelated(Pixels.paint(40, 40, (x, y) -> 0))).hasMessageContaining("all transparent");
        assertThatThrownBy(() -> pixelated(Pixels.EMPTY)).hasMessageContaining("no pixels");
        assertThatThrownBy(() -> pixelated(Pixels.paint(Pixelation.MAX_SIDE + 1, 1, (x, y) -> x)))
                .hasMessageContaining("at most 8192");
    }

    @Test
    void anyShapeOfPictureAndAnyRecipeGiveArtOrARefusal() {
        Random random = new Random(Long.getLong("seed", 1));
        for (int i = 0; i < 400; i++) {
            int[] colours = random.ints(1 + random.nextInt(300))
                    .map(colour -> colour | 0xff000000)
                    .toArray();
            Pixels art = Pixels.paint(
                    random.nextInt(1, 2 + i % 30),
                    random.nextInt(1, 2 + i % 17),
                    (x, y) -> random.nextInt(4) == 0 ? 0 : colours[random.nextInt(colours.length)]);
            Pixels large = Harm.enlarged(Harm.padded(art, random.nextInt(3)), random.nextDouble(1, 6));
            Pixels picture =
                    random.nextBoolean() ? large : Harm.noisy(Harm.on(large, Harm.WHITE), random.nextInt(6), random);
            Recipe recipe = new Recipe(
                    List.of(Backdrop.AUTO, Backdrop.NONE, Backdrop.of(Harm.WHITE))
                            .get(random.nextInt(3)),
                    random.nextInt(4) == 0 ? random.nextInt(256) : null,
                    random.nextInt(3) == 0 ? Math.pow(Recipe.MAX_PIXEL_SIZE, random.nextDouble()) : null,
                    random.nextBoolean() ? random.nextInt(1, 20) : null,
                    random.nextBoolean() ? random.nextInt(1, 70) : null);
            try {
                Pixelation result = pixelated(picture, recipe);
                assertThat(result.findings().colours())
                        .as("%s of %s", recipe, picture)
                        .isBetween(1, Objects.requireNonNullElse(recipe.colours(), Integer.MAX_VALUE));
                assertThat(result.findings().pixelSize()).isBetween(1.0, (double) Recipe.MAX_PIXEL_SIZE);
            } catch (UserException e) {
                assertThat(e).hasMessageContaining("The picture is all ");
            }
        }
    }

    @Test
    void itReportsItsProgressAndCanBeCancelled() {
        List<Double> fractions = new ArrayList<>();
        Pixelation.of(PICTURE, Recipe.AUTO, (activity, fraction) -> fractions.add(fraction));
        assertThat(fractions).hasSize(3).isSorted();
        try {
            assertThatThrownBy(() -> Pixelation.of(
                            PICTURE,
                            Recipe.AUTO,
                            (activity, fraction) -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
