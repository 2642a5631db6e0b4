package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.LitScene;
import spritestage.scene.Orbit;
import spritestage.scene.Quality;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.View;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;

/** The Lit view's behaviour, measured on its pixels. */
class LitTest {
    private static final String STILL = "fog=0 wind=0 blobShadow=off timeOfDay=12 cameraZoom=1.25 ";
    /** From straight above an upright sprite is edge on, so its whole shadow shows. It falls on the open path. */
    private static final String FROM_ABOVE = STILL + "cameraPitch=90 sunAzimuth=-90 sunElevation=45 litPlace=0,0.5 ";

    private final Studio studio = new Studio();
    private final Sheet grey = Studio.sheet(Studio.block(16, 24, 0xff909090));

    @AfterEach
    void close() {
        studio.close();
    }

    @Test
    void aProxyShadowKeepsItsAreaAsTheCameraOrbitsWhileASelfShadowThinsToALine() {
        double scale = ((LitScene) Studio.shot(grey, View.LIT, FROM_ABOVE, 0).scene())
                .camera()
                .scale();
        double whole = 1 * 1.5 * scale * scale;
        for (int yaw : new int[] {-90, -45, 0, 60, 180}) {
            assertThat(shadowArea(FROM_ABOVE + "castShadow=proxy cameraYaw=" + yaw))
                    .as("yaw %d", yaw)
                    .isCloseTo(whole, withinPercentage(12));
        }
        assertThat(shadowArea(FROM_ABOVE + "castShadow=self cameraYaw=-90")).isCloseTo(whole, withinPercentage(12));
        assertThat(shadowArea(FROM_ABOVE + "castShadow=self cameraYaw=-30")).isCloseTo(whole / 2, withinPercentage(20));
        assertThat(shadowArea(FROM_ABOVE + "castShadow=self cameraYaw=0")).isLessThan(whole / 15);
        assertThat(shadowArea(FROM_ABOVE + "shadowLean=1")).isCloseTo(whole * Math.sqrt(2), withinPercentage(12));
    }

    @ParameterizedTest
    @CsvSource({"proxy,0,20", "proxy,-70,35", "proxy,110,60", "proxy,180,80", "self,30,30", "self,160,50"})
    void aSpriteNeverShadowsItself(String casting, int azimuth, int elevation) {
        String sun = STILL + "cameraYaw=0 litPlace=0,1.5 sunAzimuth=" + azimuth + " sunElevation=" + elevation;
        assertThat(sprite(sun + " castShadow=" + casting)).isEqualTo(sprite(sun + " castShadow=off"));
    }

    @Test
    void aSpriteTakesTheShadowOfAWallUnlessItIsUnlit() {
        String behindTheWall = STILL + "cameraZoom=1 cameraYaw=0 sunAzimuth=180 sunElevation=25 ";
        assertThat(Fixtures.brightness(sprite(behindTheWall + "litPlace=2.9,-2.6")))
                .isLessThan(0.93 * Fixtures.brightness(sprite(behindTheWall + "litPlace=0,3")));
        assertThat(Fixtures.brightness(sprite(behindTheWall + "litPlace=2.9,-2.6 lit=off fog=1")))
                .isEqualTo(3 * 0x90);
    }

    @Test
    void aLampOnTheLeftRimsTheLeftEdge() {
        String night = STILL + "timeOfDay=night sunAzimuth=0 cameraYaw=0 lampTwo=8,8 ";
        assertThat(leftToRight(sprite(night + "lampOne=-1.5,0"))).isGreaterThan(1.3);
        assertThat(leftToRight(sprite(night + "lampOne=1.5,0"))).isLessThan(1 / 1.3);
        assertThat(leftToRight(sprite(night + "lampOne=-1.5,0 sideNormalBlend=0")))
                .isLessThan(leftToRight(sprite(night + "lampOne=-1.5,0")) - 0.1);
    }

    @Test
    void theSpriteIsTheSubjectAndStaysInViewWhereverItIs() {
        for (String place : List.of("0,0", "5,0", "-4,4", "0,-5")) {
            Shot shot = Studio.shot(grey, View.LIT, "litPlace=" + place, 0);
            Rect area = shot.arrangement().handles().get(0).area();

            assertThat(new Rect(0, 0, Studio.WIDTH, Studio.HEIGHT).contains(area))
                    .as(place)
                    .isTrue();
            assertThat(area.height()).isGreaterThan(Studio.HEIGHT / 5);
        }
    }

    @Test
    void aBacklitSpriteIsBrighterWithWrapAndWithGlow() {
        String backlit = STILL + "cameraYaw=0 litPlace=0,2 sunAzimuth=180 sunElevation=20 emissiveIntensity=0 ";
        double dark = Fixtures.brightness(sprite(backlit + "wrap=0"));
        assertThat(Fixtures.brightness(sprite(backlit + "wrap=0.6"))).isGreaterThan(1.15 * dark);
        assertThat(Fixtures.brightness(sprite(backlit + "wrap=0 emissiveIntensity=0.3")))
                .isGreaterThan(1.15 * dark);
    }

    @Test
    void atHalfOpacityHalfOfThePixelsAndHalfOfTheShadowRemain() {
        assertThat((double) Studio.count(sprite(STILL + "castShadow=off opacity=0.5"), colour -> colour != 0))
                .isCloseTo(
                        Studio.count(sprite(STILL + "castShadow=off"), colour -> colour != 0) / 2.0,
                        withinPercentage(3));
        assertThat(lostLight(FROM_ABOVE + "opacity=0.5")).isCloseTo(lostLight(FROM_ABOVE) / 2, withinPercentage(10));
        assertThat(lostLight(FROM_ABOVE + "opacity=0")).isZero();
    }

    @Test
    void leanAndUprightChangeTheHeightThatIsSeen() {
        ToDoubleFunction<String> height =
                settings -> Art.of(sprite(STILL + "castShadow=off cameraYaw=0 cameraPitch=60 litPlace=0,1 " + settings))
                        .visible()
                        .height();
        assertThat(height.applyAsDouble("lean=0")).isCloseTo(height.applyAsDouble("lean=1") / 2, within(1.5));
        assertThat(height.applyAsDouble("upright=off"))
                .isCloseTo(height.applyAsDouble("lean=1") * Math.sin(Math.PI / 3), within(1.5));
    }

    @Test
    void theBlobIsSixTenthsOfTheBodyWide() {
        double scale = ((LitScene) Studio.shot(grey, View.LIT, FROM_ABOVE, 0).scene())
                .camera()
                .scale();
        Pixels blob = Studio.changed(
                studio.draw(grey, View.LIT, FROM_ABOVE + "cameraYaw=0 blobShadow=on"),
                studio.draw(grey, View.LIT, FROM_ABOVE + "cameraYaw=0"));
        assertThat(Art.of(blob).visible().width() / scale).isCloseTo(0.6, within(1 / 16.0));
    }

    @Test
    void theWindMovesTheTreeAndItsShadowAndStillAirDoesNot() {
        Function<String, Pixels> moved = settings -> {
            Shot shot = Studio.shot(
                    grey,
                    View.LIT,
                    "cameraPitch=90 cameraYaw=0 cameraZoom=0.45 sunAzimuth=-100 sunElevation=30 " + settings,
                    0);
            return Studio.changed(studio.draw(shot), studio.draw(shot.with(shot.actor(), 900)));
        };
        Pixels windy = moved.apply("wind=1");
        Orbit camera = ((LitScene) Studio.shot(grey, View.LIT, "cameraPitch=90 cameraYaw=0 cameraZoom=0.45", 0)
                        .scene())
                .camera();
        Point crown = camera.toView(new Vector3f(-4.75f, 0, -2.4f));
        Point shade = camera.toView(new Vector3f(0.3f, 0, 0.1f));
        assertThat(List.of(crown, shade))
                .allSatisfy(at -> assertThat(Studio.count(
                                windy.crop(new Rect((int) at.x(), (int) at.y(), 0, 0).grown(20)),
                                colour -> colour != 0))
                        .isGreaterThan(10));
        assertThat(Art.of(moved.apply("wind=0")).isBlank()).isTrue();
    }

    @Test
    void aLowerQualityDrawsTheSamePictureInLargerPixels() {
        Shot best = Studio.shot(grey, View.LIT, "cameraZoom=2.4", 0);
        for (Quality quality : Quality.LADDER) {
            Pixels picture =
                    studio.draw(new Shot(grey, best.settings(), best.actor(), 0, Studio.WIDTH, Studio.HEIGHT, quality));
            int side = quality.coarseness();
            assertThat(picture)
                    .isEqualTo(Pixels.paint(
                            Studio.WIDTH, Studio.HEIGHT, (x, y) -> picture.at(x / side * side, y / side * side)));
            assertThat(Fixtures.brightness(picture))
                    .isCloseTo(Fixtures.brightness(studio.draw(best)), withinPercentage(2));
        }
    }

    /** The pixels that an unlit copy of the sprite covers, as they are with these settings. */
    private Pixels sprite(String settings) {
        return sprite(grey, settings);
    }

    private Pixels sprite(Sheet sheet, String settings) {
        Pixels picture = studio.draw(sheet, View.LIT, settings);
        Pixels marked = studio.draw(sheet, View.LIT, settings + " lit=off tint=#ff00ff");
        return Studio.where(picture, marked, 0xff900090);
    }

    private static double leftToRight(Pixels sprite) {
        return Ball.lead(sprite, Ball.Side.LEFT);
    }

    private double shadowArea(String settings) {
        Pixels with = studio.draw(grey, View.LIT, settings);
        Pixels without = studio.draw(grey, View.LIT, settings + " castShadow=off");
        return (double) Studio.count(
                Pixels.paint(
                        with.width(),
                        with.height(),
                        (x, y) -> Argb.red(with.at(x, y)) < 0.82 * Argb.red(without.at(x, y)) ? -1 : 0),
                colour -> colour != 0);
    }

    /** The shaders take a colour's square to be its light. */
    private double lostLight(String settings) {
        ToDoubleFunction<Pixels> light = picture -> IntStream.range(0, Studio.WIDTH * Studio.HEIGHT)
                .mapToDouble(i -> Math.pow(Argb.green(picture.buffer().get(i)), 2))
                .sum();
        return light.applyAsDouble(studio.draw(grey, View.LIT, settings + " castShadow=off"))
                - light.applyAsDouble(studio.draw(grey, View.LIT, settings));
    }
}
