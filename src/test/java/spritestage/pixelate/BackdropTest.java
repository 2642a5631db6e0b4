package spritestage.pixelate;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.pixelate.Sprites.HERO;
import static spritestage.pixelate.Sprites.pixelated;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.pixelate.Findings.BackdropKind;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.testing.Harm;

class BackdropTest {
    private static final Pixels LARGE_HERO = Harm.enlarged(Harm.padded(HERO, 4), 7.3);
    private static final Pixels FIGURE = Sprites.drawn("""
            ..#########..
            .#ooooooooo#.
            .#oowooowoo#.
            .#ooooooooo#.
            ..#ooooooo#..
            .#ooooooooo#.
            #ooo###ooooo#
            #ooo#.#ooooo#
            #ooo###ooooo#
            .#ooooooooo#.
            ..#########..
            """);

    @ParameterizedTest
    @ValueSource(ints = {Harm.WHITE, Harm.MAGENTA, 0xff000000, 0xff808080})
    void aNoisyBackdropGoesAndADarkOutlineStays(int colour) {
        Pixelation result = pixelated(Harm.compressed(Harm.noisy(Harm.on(LARGE_HERO, colour), 4, new Random(1)), 90));
        assertThat(Harm.isUndone(HERO, result.art())).isTrue();
        assertThat(result.findings().backdrop()).isEqualTo(BackdropKind.FLAT);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 8, 21})
    void aCheckerboardGoesAndIsNotTakenForTheGrid(int square) {
        Pixelation result = pixelated(Harm.onCheckerboard(LARGE_HERO, square));
        assertThat(Harm.isUndone(HERO, result.art())).isTrue();
        assertThat(result.findings().backdrop()).isEqualTo(BackdropKind.CHECKERBOARD);
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {Harm.WHITE, Harm.MAGENTA})
    void whiteEyesStayAndAGapIsCleared(int colour) {
        Pixelation result = pixelated(Harm.on(Harm.padded(FIGURE, 2), colour).enlarged(6));
        assertThat(result.art()).isEqualTo(FIGURE);
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aLargePatchOfAPlainBackdropsColourIsAGuess() {
        Pixels ring = Sprites.drawn("""
                .#####.
                #.....#
                #.....#
                .#####.
                """);
        Pixels belly = Sprites.drawn("""
                .#####.
                #ooooo#
                #owwwo#
                #ooooo#
                .#####.
                """);
        Pixelation cleared = pixelated(Harm.on(Harm.padded(ring, 2), Harm.WHITE));
        assertThat(cleared.art()).isEqualTo(ring);
        assertThat(cleared.warnings()).containsExactly(Warnings.PATCH_CLEARED);
        Pixelation kept = pixelated(Harm.on(Harm.padded(belly, 2), Harm.WHITE));
        assertThat(kept.art()).isEqualTo(belly);
        assertThat(kept.warnings()).containsExactly(Warnings.PATCH_KEPT);
    }

    @Test
    void aHairlineAroundThePictureIsPassedOver() {
        Pixels picture = Harm.on(Harm.enlarged(Harm.padded(HERO, 4), 9.5), Harm.WHITE);
        assertThat(pixelated(Harm.on(Harm.padded(picture, 1), 0xff909090)).art())
                .isEqualTo(HERO);
    }

    @Test
    void aSubjectThatCrowdsTheBorderHasItsBackdropTakenFromTheCorners() {
        Pixelation result = pixelated(Harm.on(FIGURE, Harm.MAGENTA).enlarged(5));
        assertThat(result.art()).isEqualTo(FIGURE);
        assertThat(result.warnings()).containsExactly(Warnings.CROWDED_BORDER);
    }

    @ParameterizedTest
    @ValueSource(ints = {Harm.WHITE, Harm.MAGENTA})
    void aSmoothEdgeLeavesNoFringe(int colour) {
        Pixels art = pixelated(Harm.compressed(Harm.on(Sprites.ball(400), colour), 80))
                .art();
        assertThat(Arrays.stream(Sprites.colours(art)).map(Argb::red).max().orElseThrow())
                .isLessThan(110);
    }

    @Test
    void aSceneIsKeptWholeAndSaysSoUnlessThatWasAsked() {
        Random random = new Random(2);
        Pixels scene = Pixels.paint(20, 16, (x, y) -> 0xff000000 | random.nextInt(8) * 0x1d1307);
        Pixelation result = pixelated(scene.enlarged(4));
        assertThat(result.art()).isEqualTo(scene);
        assertThat(result.warnings()).containsExactly(Warnings.NO_BACKDROP);
        assertThat(pixelated(scene, Recipe.AUTO.withBackdrop(Backdrop.NONE)).warnings())
                .isEmpty();
    }

    @Test
    void theColourAndTheToleranceCanBeGiven() {
        Pixels picture = Harm.on(Harm.padded(FIGURE, 2), Harm.MAGENTA);
        Recipe nearly = Recipe.AUTO.withBackdrop(Backdrop.of(0xf000f0));
        assertThat(pixelated(picture, nearly.withTolerance(15)).art()).isEqualTo(FIGURE);
        assertThat(pixelated(picture, nearly.withTolerance(14)).art()).isEqualTo(picture);
        assertThat(pixelated(picture, Recipe.AUTO.withBackdrop(Backdrop.NONE)).art())
                .isEqualTo(picture);
        assertThat(pixelated(picture, Recipe.AUTO.withBackdrop(Backdrop.of(0x00ff00)))
                        .warnings())
                .containsExactly(Warnings.KEY_NOT_FOUND);
    }
}
