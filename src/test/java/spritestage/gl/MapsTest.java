package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.document.Document;
import spritestage.document.edit.StepEdit;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.stage.View;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;

/** Normal and emissive maps in the Lit view, measured on its pixels. */
class MapsTest {
    private static final String STILL =
            "fog=0 wind=0 blobShadow=off timeOfDay=12 cameraZoom=1.25 cameraYaw=0 litPlace=0,2 castShadow=off ";
    private static final String MARKED = " lit=off tint=#ff00ff";
    private static final int MARK = 0xff900090;

    /** The sun cannot get under the ball, but at the horizon it lights more of the lower half, since the ball leans back. */
    private static final Map<Ball.Side, String> SUNS = Map.of(
            Ball.Side.LEFT, " sunAzimuth=-80 sunElevation=35",
            Ball.Side.RIGHT, " sunAzimuth=80 sunElevation=35",
            Ball.Side.ABOVE, " sunAzimuth=180 sunElevation=70",
            Ball.Side.BELOW, " sunAzimuth=0 sunElevation=5 lean=1 cameraPitch=60");

    private final Studio studio = new Studio();

    @AfterEach
    void close() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource({
        "map,off,off,false",
        "map,on,off,false",
        "map,off,on,false",
        "map,off,off,true",
        "map,on,off,true",
        "auto,off,off,false",
        "auto,on,off,false",
        "auto,off,on,false",
        "auto,off,off,true"
    })
    void aBallIsLitFromEachSideInTurnHoweverItIsTurnedOver(
            String normals, String flipX, String flipY, boolean mirrorStep) {
        Sheet plain = Fixtures.sheet(normals.equals("map") ? Ball.ART : Art.of(Ball.COLOURS));
        // It stays above its pivot, whichever way up it is.
        Sheet upright = plain.withPivot(new SheetPivot(new Point(0.5, flipY.equals("on") ? 0 : 1), Point.ZERO));
        Sheet ball = new StepEdit.SetMirror(upright.clips().get(0).id(), null, mirrorStep)
                .applyTo(Document.EMPTY.withSheet(upright))
                .sheet();

        SUNS.forEach((side, sun) -> assertThat(Ball.lead(
                        sprite(ball, STILL + "normals=" + normals + " flipX=" + flipX + " flipY=" + flipY + sun), side))
                .as("%s", side)
                .isGreaterThan(1.1));
    }

    @ParameterizedTest
    @CsvSource({"0,off", "90,off", "180,off", "-135,off", "90,on", "30,on"})
    void aPinnedBallIsLitFromTheSameSideAtAnyAngle(double angle, String flipX) {
        Sheet holder = Studio.sheet(Studio.block(1, 40, 0xff000080));
        Frame frame = holder.frames().get(0);
        Sheet pointing = holder.withFrames(Frames.of(List.of(frame.withPoints(Map.of("hand", new Point(0, 20)))
                .withShapeData(Map.of(Shape.point("hand"), new ShapeData(null, angle, false))))));
        Sheet ball = Fixtures.sheet(Ball.ART).withPivot(new SheetPivot(new Point(0.5, 0.5), Point.ZERO));

        SUNS.forEach((side, sun) -> {
            Function<String, Pixels> drawn =
                    own -> studio.draw(Studio.shot(pointing, View.LIT, STILL + "normals=map flipX=" + flipX + sun, 0)
                            .among(Studio.cast(Studio.member("ball", ball, "pinTo=hand" + own))));
            assertThat(Ball.lead(Studio.where(drawn.apply(""), drawn.apply(MARKED), MARK), side))
                    .as("%s", side)
                    .isGreaterThan(1.1);
        });
    }

    @Test
    void theMapDecidesAndNotTheSilhouette() {
        Sheet bowl = Fixtures.sheet(Ball.ART.withMaps(Ball.ART.maps().reversed(true, true)));

        assertThat(Ball.lead(sprite(bowl, STILL + "normals=map" + SUNS.get(Ball.Side.LEFT)), Ball.Side.RIGHT))
                .isGreaterThan(1.1);
    }

    @Test
    void aNormalMapChangesNothingUntilItIsAskedFor() {
        Sheet plain = Studio.sheet(Ball.COLOURS);
        Pixels bent = studio.draw(plain, View.LIT, STILL);

        assertThat(studio.draw(Fixtures.sheet(Ball.ART), View.LIT, STILL)).isEqualTo(bent);
        assertThat(studio.draw(plain, View.LIT, STILL + "normals=map")).isEqualTo(bent);
    }

    @ParameterizedTest
    @CsvSource({"bent,off", "map,off", "auto,off", "map,on"})
    void anEmissiveTexelGlowsAtNightAndNoOtherDoes(String normals, String flipX) {
        String night = STILL + "timeOfDay=night cameraPitch=10 lean=1 lampOne=8,8 lampTwo=8,8 normals=" + normals
                + " flipX=" + flipX;
        Pixels dark = sprite(Fixtures.sheet(Ball.ART), night);
        Rect ball = Art.of(dark).visible();
        Art glow = Art.of(Studio.changed(sprite(Fixtures.sheet(Ball.GLOWING), night), dark));
        int texel = ball.width() / Ball.SIDE;
        int left = flipX.equals("on") ? Ball.SIDE - Ball.SPOT.right() : Ball.SPOT.x();

        assertThat(glow.visible())
                .isEqualTo(new Rect(ball.x() + left * texel, ball.y() + Ball.SPOT.y() * texel, 2 * texel, 2 * texel));
        assertThat(Argb.green(glow.pixels().at(0, 0))).isGreaterThan(0xd0);
        assertThat(Argb.green(dark.at(glow.visible().x(), glow.visible().y()))).isLessThan(0x60);
    }

    private Pixels sprite(Sheet sheet, String settings) {
        return Studio.where(
                studio.draw(sheet, View.LIT, settings), studio.draw(sheet, View.LIT, settings + MARKED), MARK);
    }
}
