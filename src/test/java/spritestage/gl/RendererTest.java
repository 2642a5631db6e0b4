package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.Camera;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.testing.Fixtures;

/** Draws with real OpenGL. */
class RendererTest {
    private static final int SIDE = 64;

    private final Pose pose = new Pose(
            new Frame(new FrameId(1), "frame", Art.of(Fixtures.picture(0).mapped(colour -> colour & 0x7fffffff))),
            new Point(2, 8),
            false,
            new Point(1, -2));

    @ParameterizedTest
    @CsvSource({"1,false,1024", "5,false,1024", "5,true,1024", "3,false,2", "3,true,2"})
    void flatGivesTheFramesOwnColoursAroundItsPivot(int zoom, boolean mirror, int largestTexture) {
        FlatView view = new FlatView(SIDE, SIDE, 1);
        view.sprite(mirror ? pose.mirrored() : pose, new Camera(zoom, SIDE / 2, 55));
        Pixels expected =
                pose.frame().art().canvas().enlarged(zoom).crop(new Rect(zoom - SIDE / 2, 10 * zoom - 55, SIDE, SIDE));
        assertThat(draw(view.over(FlatScene.Backdrop.NONE), largestTexture))
                .isEqualTo(mirror ? expected.mirrored() : expected);
    }

    @Test
    void itemsBlendOverAChequeredBackdrop() {
        Pixels drawn = draw(
                new FlatScene(
                        SIDE,
                        SIDE,
                        new FlatScene.Backdrop(0xff000000, 0xffffffff, 4, 2, 0),
                        List.of(new FlatScene.Fill(new Rect(0, 0, 4, 1), 0x33ff0000))),
                1024);
        assertThat(List.of(drawn.at(1, 1), drawn.at(2, 1), drawn.at(2, 4), drawn.at(2, 0)))
                .containsExactly(0xffffffff, 0xff000000, 0xffffffff, 0xff330000);
    }

    private static Pixels draw(FlatScene scene, int largestTexture) {
        try (Renderer renderer = new Renderer(GlContext.open(), largestTexture)) {
            IntBuffer buffer = Renderer.newBuffer(SIDE * SIDE);
            renderer.draw(scene, buffer);
            return Pixels.paint(SIDE, SIDE, (x, y) -> buffer.get(y * SIDE + x));
        }
    }
}
