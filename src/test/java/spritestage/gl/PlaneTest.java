package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.Look;
import spritestage.scene.PlaneScene;
import spritestage.scene.Quality;
import spritestage.scene.SortKey;
import spritestage.scene.SpriteSet;
import spritestage.scene.Stamp;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.View;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** Sorting, blending and batching in the top-down views, measured on their pixels. */
class PlaneTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;

    private Studio studio = new Studio();

    @AfterEach
    void close() {
        studio.close();
    }

    @Test
    void layerBeatsOrderAndOrderBeatsFeetAcrossTheWholeRangeOfKeys() {
        assertThat(List.of(
                        SortKey.of(-4, -64, 0),
                        SortKey.of(0, 63, 63) + 1,
                        SortKey.of(0, 0, 63) + 1,
                        SortKey.of(3, 63, 63)))
                .containsExactly(0, SortKey.of(1, -64, 0), SortKey.of(0, 1, 0), 65_535);
        // Each pixel has two sprites of neighbouring keys, from two sheets, so only their depth can order them.
        Stamp red = stamp(Studio.block(1, 1, RED));
        Stamp blue = stamp(Studio.block(1, 1, BLUE));
        for (boolean redInFront : List.of(true, false)) {
            List<PlaneScene.Sprite> sprites = new ArrayList<>();
            for (int key = 0; key < SortKey.COUNT - 1; key++) {
                sprites.add(sprite(red, key % 255, key / 255, redInFront ? key + 1 : key, Look.CUTOUT));
                sprites.add(sprite(blue, key % 255, key / 255, redInFront ? key : key + 1, Look.CUTOUT));
            }
            assertThat(studio.draw(plane(255, 257, sprites)))
                    .isEqualTo(Studio.block(255, 257, redInFront ? RED : BLUE));
        }
    }

    @Test
    void aTieAlwaysGoesToTheLaterSprite() {
        SpriteSet set = new SpriteSet(List.of(Studio.block(1, 1, RED), Studio.block(1, 1, BLUE)), false);
        for (int first = 0; first < 2; first++) {
            List<PlaneScene.Sprite> tied = IntStream.of(first, 1 - first)
                    .mapToObj(i -> sprite(new Stamp(set, i, 0, 0, false, false), 0, 0, 7, Look.CUTOUT))
                    .toList();
            assertThat(studio.draw(plane(1, 1, tied))).isEqualTo(set.images().get(1 - first));
        }
    }

    @Test
    void alphaSpritesOfEightSheetsInterleaveInOneDraw() {
        Random random = new Random(3);
        List<Stamp> sheets = IntStream.range(0, 8)
                .mapToObj(i -> stamp(Studio.block(1, 1, 0x80000000 | (random.nextInt() & 0xffffff))))
                .toList();
        List<PlaneScene.Sprite> sprites = new ArrayList<>();
        double[][] expected = new double[32][3];
        for (int x = 0; x < expected.length; x++) {
            for (int key = 0; key < 16; key++) {
                Stamp stamp = sheets.get(random.nextInt(8));
                sprites.add(sprite(stamp, x, 0, key, new Look(Look.Blend.ALPHA, Look.NO_TINT, 0, 1)));
                for (int channel = 0; channel < 3; channel++) {
                    expected[x][channel] +=
                            (((stamp.image().at(0, 0) >> (8 * channel)) & 0xff) - expected[x][channel]) * 128 / 255;
                }
            }
        }
        Collections.shuffle(sprites, random);

        Renderer.Drawn drawn = studio.renderer.draw(plane(expected.length, 1, sprites));

        assertThat(drawn.stats().spriteDrawCalls()).isEqualTo(1);
        for (int x = 0; x < expected.length; x++) {
            int colour = drawn.pixels().at(x, 0);
            assertThat(new double[] {Argb.blue(colour), Argb.green(colour), Argb.red(colour)})
                    .containsExactly(expected[x], within(3.0));
        }
    }

    @ParameterizedTest
    @CsvSource({"CUTOUT,ff,804020", "CUTOUT,7f,000000", "CUTOUT,80,804020", "ALPHA,80,603018", "ADDITIVE,80,804020"})
    void twoSpritesOverBlackBlendAsTheirModeSays(Look.Blend blend, String alpha, String expected) {
        PlaneScene.Sprite sprite = sprite(
                stamp(Studio.block(1, 1, Integer.parseUnsignedInt(alpha + "804020", 16))),
                0,
                0,
                0,
                new Look(blend, Look.NO_TINT, 0, 1));
        assertThat(Argb.hex(studio.draw(plane(1, 1, List.of(sprite, sprite))).at(0, 0)))
                .isEqualTo("#" + expected);
    }

    /** The expected picture is painted from the back to the front, with no culling and no OpenGL. */
    @ParameterizedTest
    @CsvSource({"1,4096", "2,4096", "3,16"})
    void aCrowdIsCulledAndCutIntoPatchesWithoutChangingAPixel(int scale, int largestTexture) {
        studio.close();
        studio = new Studio(largestTexture);
        Random random = new Random(scale);
        SpriteSet set = new SpriteSet(
                Stream.of(9, 40, 70)
                        .map(width -> Pixels.paint(
                                width, 21, (x, y) -> random.nextInt(4) == 0 ? 0 : 0xff000000 | random.nextInt()))
                        .toList(),
                false);
        List<Stamp> stamps = IntStream.range(0, 12)
                .mapToObj(i -> new Stamp(set, i % 3, -4, -20, i % 2 == 0, i > 5))
                .toList();
        List<PlaneScene.Sprite> sprites = IntStream.range(0, 200)
                .mapToObj(i -> new PlaneScene.Sprite(
                        stamps.get(random.nextInt(12)),
                        random.nextInt(560) - 220,
                        random.nextInt(260) - 30,
                        scale,
                        random.nextInt(50),
                        Look.CUTOUT))
                .toList();
        int[] painted = new int[300 * 180];
        Arrays.fill(painted, 0xff000000);
        sprites.stream().sorted(Comparator.comparingInt(PlaneScene.Sprite::key)).forEach(sprite -> {
            Stamp stamp = sprite.stamp();
            Pixels image = stamp.flipX() != stamp.flipY() ? stamp.image().mirrored() : stamp.image();
            Pixels shown = (stamp.flipY() ? image.turnedClockwise().turnedClockwise() : image).enlarged(scale);
            Arrays.setAll(painted, i -> {
                int colour = shown.at(
                        i % 300 - sprite.area().x(), i / 300 - sprite.area().y());
                return colour == 0 ? painted[i] : colour;
            });
        });

        Renderer.Drawn drawn = studio.renderer.draw(plane(300, 180, sprites));

        assertThat(drawn.pixels()).isEqualTo(Pixels.adopt(300, 180, painted));
        assertThat(drawn.stats().spriteDrawCalls()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"500,cutout", "500,alpha", "500,additive", "100000,cutout"})
    void aCrowdTakesOneDrawWithEachCopyAtItsOwnTime(int count, String blend) {
        Sheet sheet = Studio.sheet(Studio.block(4, 4, RED), Studio.block(4, 4, BLUE));
        Renderer.Drawn drawn =
                studio.renderer.draw(Studio.shot(sheet, View.CROWD, "count=" + count + " blend=" + blend, 0));
        assertThat(List.of(drawn.stats().sprites(), drawn.stats().spriteDrawCalls()))
                .containsExactly(count, 1);
        assertThat((double) Studio.count(drawn.pixels(), colour -> Argb.red(colour) == 0xff))
                .isPositive()
                .isCloseTo(
                        (double) Studio.count(drawn.pixels(), colour -> Argb.blue(colour) == 0xff),
                        withinPercentage(25));
    }

    @ParameterizedTest
    @CsvSource({"FLAT,nearest", "FLAT,linear", "CROWD,nearest", "CROWD,linear", "LIT,linear"})
    void noNeighbourBleedsInWithEitherFilter(View view, String filter) {
        Pixels own = Studio.block(8, 8, RED);
        String settings = "count=1 blend=alpha lit=off filter=" + filter;
        Pixels amongBlue = studio.draw(Studio.shot(
                Studio.sheet(Studio.block(8, 8, BLUE), own, Studio.block(8, 8, BLUE)), view, settings, 100));
        assertThat(amongBlue).isEqualTo(studio.draw(Studio.sheet(own), view, settings));
        assertThat(Studio.count(amongBlue, colour -> colour == RED)).isPositive();
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "CROWD"})
    void theLinearFilterBlendsAFramesOwnTexels(View view) {
        Sheet sheet = Studio.sheet(Pixels.paint(8, 8, (x, y) -> x < 4 ? RED : BLUE));
        IntPredicate purple = colour -> Argb.red(colour) > 0x60 && Argb.blue(colour) > 0x60;
        assertThat(Studio.count(studio.draw(sheet, view, "count=1 filter=linear"), purple))
                .isPositive();
        assertThat(Studio.count(studio.draw(sheet, view, "count=1"), purple)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "SORTING", "LIT"})
    void aFlipKeepsThePivotStill(View view) {
        // The red texels surround the pivot, and the blue one is up and to the right of it.
        Sheet plain = Studio.sheet(
                Pixels.paint(16, 16, (x, y) -> x / 2 == 3 && y / 2 == 4 ? RED : x == 10 && y == 5 ? BLUE : 0));
        Sheet sheet = plain.withFrames(
                plain.frames().changed(plain.frames().ids(), frame -> frame.withPivot(new Point(7, 9))));
        BiFunction<String, Integer, Rect> place = (flips, wanted) -> Art.of(studio.draw(
                                sheet,
                                view,
                                "lit=off upright=off cameraYaw=0 cameraPitch=90 sortingLayer=3 sortingOverlay=off "
                                        + flips)
                        .mapped(colour -> colour == wanted ? colour : 0))
                .visible();
        Rect pivot = place.apply("", RED);
        Rect tip = place.apply("", BLUE);
        assertThat(Stream.of("flipX=on", "flipY=on").map(flips -> place.apply(flips, RED)))
                .containsOnly(pivot)
                .doesNotContain(Rect.EMPTY);
        assertThat(place.apply("flipX=on", BLUE))
                .isEqualTo(tip.moved(pivot.x() + pivot.right() - tip.x() - tip.right(), 0));
        assertThat(place.apply("flipY=on", BLUE))
                .isEqualTo(tip.moved(0, pivot.y() + pivot.bottom() - tip.y() - tip.bottom()));
    }

    @ParameterizedTest
    @EnumSource(View.class)
    void tintMultipliesAndAFlashFadesIn120Ms(View view) {
        Sheet sheet = Studio.sheet(Studio.block(8, 8, 0xfffefefe));
        String settings = "count=1 lit=off sortingLayer=3 tint=#ff0000 flash=#0000ff";
        Map.of(0, "#0000ff", 72, "#980066", 120, "#fe0000")
                .forEach((time, expected) -> assertThat(Studio.count(
                                studio.draw(Studio.shot(sheet, view, settings, time)),
                                colour -> Argb.hex(colour).equals(expected)))
                        .as("at %d ms", time)
                        .isGreaterThan(64));
    }

    @Test
    void theSpriteStartsPartlyBehindTheTreeUntilItsOrderIsRaised() {
        Sheet sheet = Studio.sheet(Studio.block(12, 20, RED));
        ToLongFunction<String> seen = settings -> Studio.count(
                studio.draw(sheet, View.SORTING, "sortingOverlay=off " + settings), colour -> colour == RED);
        long whole = seen.applyAsLong("sortingPlace=-4,0");
        assertThat(seen.applyAsLong("")).isBetween(whole / 5, whole * 4 / 5);
        assertThat(Stream.of("sortingOrder=1", "sortingLayer=1 sortingOrder=-64", "sortingPlace=-0.6,1")
                        .mapToLong(seen))
                .containsOnly(whole);
        assertThat(seen.applyAsLong("sortingPlace=-0.6,1 sortingLayer=-1 sortingOrder=63"))
                .isLessThan(whole);
    }

    @Test
    void aTieIsPointedOut() {
        Sheet sheet = Studio.sheet(Studio.block(12, 20, RED));
        IntPredicate warning = colour -> colour == 0xffff7a7a;
        assertThat(Studio.count(studio.draw(sheet, View.SORTING, ""), warning)).isZero();
        assertThat(Studio.count(studio.draw(sheet, View.SORTING, "sortingPlace=1,0.75"), warning))
                .isPositive();
    }

    @Test
    void resizingSwitchingViewsAndClosingDocumentsLeakNoObject() {
        IntConsumer session = seed -> {
            for (View view : View.values()) {
                Shot shot = Studio.shot(Studio.sheet(Fixtures.picture(seed)), view, "", 0);
                studio.draw(new Shot(
                        shot.sheet(),
                        shot.settings(),
                        shot.actor(),
                        0,
                        100 + seed,
                        90 - seed,
                        Quality.LADDER.get(seed % 4)));
            }
            studio.renderer.forgetArt();
        };
        IntStream.range(0, 4).forEach(session);
        long alive = objects();
        IntStream.range(4, 16).forEach(session);
        assertThat(objects()).isPositive().isEqualTo(alive);
    }

    private static long objects() {
        return Stream.<IntPredicate>of(
                        org.lwjgl.opengl.GL33C::glIsTexture,
                        org.lwjgl.opengl.GL33C::glIsBuffer,
                        org.lwjgl.opengl.GL33C::glIsFramebuffer,
                        org.lwjgl.opengl.GL33C::glIsRenderbuffer,
                        org.lwjgl.opengl.GL33C::glIsVertexArray,
                        org.lwjgl.opengl.GL33C::glIsProgram,
                        org.lwjgl.opengl.GL33C::glIsShader)
                .mapToLong(isOne -> IntStream.range(1, 4000).filter(isOne).count())
                .sum();
    }

    private static Stamp stamp(Pixels image) {
        return new Stamp(new SpriteSet(List.of(image), false), 0, 0, 0, false, false);
    }

    private static PlaneScene.Sprite sprite(Stamp stamp, int x, int y, int key, Look look) {
        return new PlaneScene.Sprite(stamp, x, y, 1, key, look);
    }

    private static PlaneScene plane(int width, int height, List<PlaneScene.Sprite> sprites) {
        return new PlaneScene(
                new FlatScene(width, height, new FlatScene.Backdrop(0xff000000, 0xff000000, 1, 0, 0), List.of()),
                List.of(),
                sprites,
                List.of());
    }
}
