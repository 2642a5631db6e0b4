package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;

/** Other sheets on the stage, measured on its pixels. */
class CastTest {
    private static final int RED = 0xffe00000;
    private static final int GREEN = 0xff00e000;
    private static final int BLUE = 0xff0000e0;
    private static final int YELLOW = 0xffe0e000;
    private static final String PLAIN =
            "fog=0 wind=0 blobShadow=off lit=off lean=1 litPlace=0,2 sortingOverlay=off yard=off count=1 timeOfDay=12 ";

    private final Studio studio = new Studio();
    private final Sheet red = Studio.sheet(Studio.block(16, 24, RED));
    private final Sheet blue = Studio.sheet(Studio.block(16, 24, BLUE));

    @AfterEach
    void close() {
        studio.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "LIT", "SORTING"})
    void ofTwoSheetsTheOneWhoseFeetAreNearerIsInFront(View view) {
        ToDoubleFunction<String> blueToRed = own -> {
            Pixels picture = draw(red, view, PLAIN, Studio.member("blue", blue, own));
            return (double) Studio.count(picture, colour -> colour == BLUE)
                    / Studio.count(picture, colour -> colour == RED);
        };

        assertThat(blueToRed.applyAsDouble("place=0.25,0.4")).isGreaterThan(1.5);
        assertThat(blueToRed.applyAsDouble("place=0.25,-0.4")).isBetween(0.1, 1 / 1.5);
        assertThat(blueToRed.applyAsDouble("place=2,-0.4")).isCloseTo(1, within(0.05));
        if (view != View.LIT) {
            assertThat(blueToRed.applyAsDouble("place=0.25,-0.4 sortingOrder=1"))
                    .isGreaterThan(1.5);
        }
    }

    @Test
    void twoSheetsShadowEachOther() {
        Sheet grey = Studio.sheet(Studio.block(16, 24, Ball.GREY));
        String sunny = PLAIN + "lit=on lean=0 sunElevation=12 ";
        BiFunction<String, String, Pixels> pair = (sprite, other) -> draw(
                grey,
                View.LIT,
                sunny + sprite,
                Studio.member("other", grey, "place=1.5,-1.5 castShadow=proxy lit=on " + other));
        Pixels marked = pair.apply("lit=off tint=#ff0000", "lit=off tint=#0000ff");
        ToDoubleFunction<Pixels> sprite = picture -> Fixtures.brightness(Studio.where(picture, marked, 0xff900000));
        ToDoubleFunction<Pixels> other = picture -> Fixtures.brightness(Studio.where(picture, marked, 0xff000090));

        assertThat(other.applyAsDouble(pair.apply("sunAzimuth=-25", "")))
                .isLessThan(0.9 * other.applyAsDouble(pair.apply("sunAzimuth=-25 castShadow=off", "")));
        assertThat(sprite.applyAsDouble(pair.apply("sunAzimuth=155", "")))
                .isLessThan(0.97 * sprite.applyAsDouble(pair.apply("sunAzimuth=155", "castShadow=off")));
        assertThat(other.applyAsDouble(pair.apply("sunAzimuth=65", "")))
                .isEqualTo(other.applyAsDouble(pair.apply("sunAzimuth=65 castShadow=off", "")));
    }

    /** The holder has a green texel right of and below its point, and the blade has a yellow tip 6 texels along. */
    @ParameterizedTest
    @EnumSource
    void anAttachmentIsOnItsPointAtEveryStep(View view) {
        List<Point> points = List.of(new Point(3, 8), new Point(12, 15), new Point(8, 10), new Point(5, 12));
        List<Integer> angles = List.of(0, 90, 180, -90);
        Sheet plain = Studio.sheet(points.stream()
                .map(point -> Pixels.paint(16, 24, (x, y) -> x == point.x() && y == point.y() ? GREEN : RED))
                .toArray(Pixels[]::new));
        Sheet holder = withFrames(plain, (frame, i) -> holding(frame, points.get(i), angles.get(i), false));
        Sheet blade = Studio.sheet(Pixels.paint(7, 2, (x, y) -> x < 5 ? 0 : YELLOW))
                .withPivot(new SheetPivot(new Point(0, 0.5), Point.ZERO));

        for (boolean mirror : List.of(false, true)) {
            for (int step = 0; step < points.size(); step++) {
                Shot shot = Studio.shot(holder, view, PLAIN, 100 * step + 50);
                Pixels picture = studio.draw(
                        shot.with(Actor.playing(holder.clips().get(0), mirror, 100 * step + 50, shot.settings()), 0)
                                .among(onBareGround(Studio.member("blade", blade, "pinTo=hand"))));
                Rect texel = Studio.areaOf(picture, GREEN);
                Point reach = new Point(6.0 * texel.width(), 0).turned(angles.get(step));
                Point expected = mirror
                        ? new Point(texel.right() - reach.x(), texel.y() + reach.y())
                        : new Point(texel.x() + reach.x(), texel.y() + reach.y());

                assertThat(texel.isEmpty()).isFalse();
                assertThat(Box.of(Studio.areaOf(picture, YELLOW))
                                .centre()
                                .minus(expected)
                                .length())
                        .as("step %d, mirror %s", step, mirror)
                        .isLessThan(0.6);
            }
        }
    }

    @Test
    void aSwordThatIsDrawnPointingUpIsHeldByItsGrip() {
        Sheet holder = withFrames(red, (frame, i) -> holding(frame, new Point(16, 12), 0, false));
        Pixels picture = draw(
                holder,
                View.FLAT,
                PLAIN,
                Studio.member("sword", Studio.sheet(Studio.block(2, 12, BLUE)), "pinTo=hand grip=1,10 turn=90"));
        Rect body = Studio.areaOf(picture, RED);
        int texel = body.width() / 16;

        assertThat(Studio.areaOf(picture, BLUE))
                .isEqualTo(new Rect(body.right() - 2 * texel, body.y() + 11 * texel, 12 * texel, 2 * texel));
    }

    @ParameterizedTest
    @EnumSource
    void anAttachmentGoesBehindWithItsPointAndIsGoneWithoutIt(View view) {
        Pixels body = Studio.block(16, 24, RED);
        Sheet holder = withFrames(
                Studio.sheet(body, body, body),
                (frame, i) -> i == 2 ? frame : holding(frame, new Point(16, 12), 0, i == 1));
        Surroundings.Member shield = Studio.member("shield", Studio.sheet(Studio.block(8, 8, BLUE)), "pinTo=hand");
        IntToLongFunction seen = step -> Studio.count(
                studio.draw(Studio.shot(holder, view, PLAIN, 100 * step).among(Studio.cast(shield))),
                colour -> colour == BLUE);

        assertThat(seen.applyAsLong(0)).isPositive().isEqualTo(2 * seen.applyAsLong(1));
        assertThat(seen.applyAsLong(2)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "LIT", "SORTING"})
    void aTargetFlashesOnlyWhenAHitBoxMeetsItsHurtBox(View view) {
        Pixels body = Studio.block(16, 24, RED);
        Sheet attacker = withFrames(
                Studio.sheet(body, body),
                (frame, i) -> i == 0 ? frame : frame.withBoxes(Map.of("hit", new Box(16, 8, 16, 4))));
        Sheet target = withFrames(blue, (frame, i) -> frame.withBoxes(Map.of("hurt", new Box(0, 0, 16, 24))));
        BiPredicate<Integer, String> flashes = (ms, settings) -> {
            String[] own = settings.split(";", -1);
            return Studio.count(
                            studio.draw(Studio.shot(attacker, view, PLAIN + own[1], ms)
                                    .among(Studio.cast(Studio.member("target", target, own[0])))),
                            colour -> colour == BLUE)
                    == 0;
        };

        assertThat(flashes.test(100, "place=1.9375,0;")).isTrue();
        assertThat(flashes.test(100, "place=2,0;")).as("boxes that only touch").isFalse();
        assertThat(flashes.test(99, "place=1.5,0;")).isFalse();
        assertThat(flashes.test(100, "place=-1.5,0;")).isFalse();
        assertThat(flashes.test(100, "place=-1.5,0;flipX=on")).isTrue();
        assertThat(flashes.test(100, "place=1.5,0;hits=off")).isFalse();
    }

    @Test
    void aCrowdMixesTheSheetsInOneDrawForEach() {
        Sheet green = Studio.sheet(Studio.block(16, 24, GREEN));
        Renderer.Drawn drawn = studio.renderer.draw(Studio.shot(red, View.CROWD, "count=2000", 0)
                .among(Studio.cast(
                        Studio.member("blue", blue, ""),
                        Studio.member("green", green, ""),
                        Studio.member("twin", green, "flipX=on"))));

        assertThat(drawn.stats().spriteDrawCalls()).isEqualTo(3);
        assertThat(List.of(RED, GREEN, BLUE))
                .allSatisfy(wanted -> assertThat(Studio.count(drawn.pixels(), colour -> colour == wanted))
                        .isGreaterThan(Studio.WIDTH * Studio.HEIGHT / 8));
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "LIT", "SORTING"})
    void theWholeCastIsInViewAndNoneHidesAnother(View view) {
        int[] colours = {GREEN, BLUE, YELLOW, 0xffe000e0};
        Pixels picture = draw(
                red,
                view,
                PLAIN,
                IntStream.of(colours)
                        .mapToObj(colour -> Studio.member("m" + colour, Studio.sheet(Studio.block(48, 24, colour)), ""))
                        .toArray(Surroundings.Member[]::new));
        long sprite = Studio.count(picture, colour -> colour == RED);

        assertThat(sprite).isGreaterThanOrEqualTo(16 * 24);
        assertThat(IntStream.of(colours).mapToLong(wanted -> Studio.count(picture, colour -> colour == wanted)))
                .containsOnly(3 * sprite);
    }

    @ParameterizedTest
    @EnumSource
    void aGroundIsATileOrOnePictureAtTheSpritesScale(View view) {
        Surroundings ground = new Surroundings(List.of(), Pixels.paint(32, 32, (x, y) -> x < 16 ? GREEN : BLUE), 0);
        Function<String, Pixels> greens = settings -> {
            Pixels picture = studio.draw(Studio.shot(
                            red,
                            view,
                            PLAIN + "litPlace=0,0 cameraYaw=0 cameraPitch=90 upright=off castShadow=off opacity=0 "
                                    + settings,
                            0)
                    .among(ground));
            return Art.of(picture.mapped(
                            colour -> Argb.green(colour) > 2 * (Argb.red(colour) + Argb.blue(colour)) ? GREEN : 0))
                    .pixels();
        };
        int spriteWidth = Studio.areaOf(
                        studio.draw(Studio.shot(red, view, PLAIN, 0).among(ground)), RED)
                .width();

        assertThat(greens.apply("groundRepeat=off").width()).isEqualTo(spriteWidth);
        assertThat(greens.apply("groundRepeat=on").width()).isGreaterThan(spriteWidth);
    }

    @ParameterizedTest
    @EnumSource(names = {"FLAT", "SORTING"})
    void inASideViewEveryoneStandsOnTheFloorOrAboveIt(View view) {
        Pixels picture = studio.draw(Studio.shot(red, view, PLAIN + "sideView=on groundRepeat=on", 0)
                .among(new Surroundings(
                        List.of(Studio.member("blue", blue, "place=1.5,-0.5")), Studio.block(4, 4, GREEN), 0)));
        Rect sprite = Studio.areaOf(picture, RED);

        assertThat(Studio.areaOf(picture, GREEN))
                .isEqualTo(new Rect(0, sprite.bottom(), Studio.WIDTH, Studio.HEIGHT - sprite.bottom()));
        assertThat(Studio.areaOf(picture, BLUE)).isEqualTo(sprite.moved(sprite.width() * 3 / 2, -sprite.width() / 2));
    }

    private Pixels draw(Sheet sheet, View view, String settings, Surroundings.Member... cast) {
        return studio.draw(Studio.shot(sheet, view, settings + " lampOne=8,-8 lampTwo=-8,-8", 0)
                .among(onBareGround(cast)));
    }

    private static Frame holding(Frame frame, Point hand, double angle, boolean behind) {
        return frame.withPoints(Map.of("hand", hand))
                .withShapeData(Map.of(Shape.point("hand"), new ShapeData(null, angle, behind)));
    }

    private static Sheet withFrames(Sheet sheet, BiFunction<Frame, Integer, Frame> change) {
        return sheet.withFrames(Frames.of(IntStream.range(0, sheet.frames().size())
                .mapToObj(i -> change.apply(sheet.frames().get(i), i))
                .toList()));
    }

    /** There no grass hides their feet. */
    private static Surroundings onBareGround(Surroundings.Member... cast) {
        return new Surroundings(List.of(cast), Studio.block(1, 1, Ball.GREY), 0);
    }
}
