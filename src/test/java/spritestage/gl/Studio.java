package spritestage.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.Quality;
import spritestage.scene.SceneSource;
import spritestage.scene.stage.Actor;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.Shot;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.Surroundings;
import spritestage.scene.stage.View;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

/** Draws the stage with real OpenGL, and measures the pictures. */
final class Studio implements AutoCloseable {
    static final int WIDTH = 640;
    static final int HEIGHT = 400;

    final Renderer renderer;

    Studio() {
        renderer = new Renderer(GlContext.open());
    }

    Studio(int largestTexture) {
        renderer = new Renderer(GlContext.open(), largestTexture);
    }

    /** One clip of these pictures, each standing on its bottom centre. */
    static Sheet sheet(Pixels... pictures) {
        return Fixtures.sheet(Arrays.stream(pictures).map(Art::of).toArray(Art[]::new));
    }

    static Pixels block(int width, int height, int colour) {
        return Pixels.paint(width, height, (x, y) -> colour);
    }

    /** Settings are {@code name=value}, with spaces between. A later one overrides an earlier. */
    static Shot shot(Sheet sheet, View view, String settings, double timeMs) {

        StageSettings read = new StageSettings(view, values(settings));
        assertThat(StageSettings.complaints(read.chosen())).isEmpty();
        return new Shot(
                sheet, read, Actor.playing(sheet.clips().get(0), false, timeMs, read), 0, WIDTH, HEIGHT, Quality.BEST);
    }

    Pixels draw(Sheet sheet, View view, String settings) {
        return draw(shot(sheet, view, settings, 0));
    }

    Pixels draw(SceneSource subject) {
        return renderer.draw(subject).pixels();
    }

    static long count(Pixels picture, IntPredicate colour) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(picture.buffer()::get)
                .filter(colour)
                .count();
    }

    /** The pixels of the first picture that differ from the second. */
    static Pixels changed(Pixels one, Pixels other) {
        return Pixels.paint(one.width(), one.height(), (x, y) -> one.at(x, y) == other.at(x, y) ? 0 : one.at(x, y));
    }

    @Override
    public void close() {
        renderer.close();
    }

    static Surroundings.Member member(String name, Sheet sheet, String settings) {
        assertThat(StageSettings.complaints(values(settings), MemberSetting::named))
                .isEmpty();
        return new Surroundings.Member(name, sheet, values(settings));
    }

    static Surroundings cast(Surroundings.Member... members) {
        return new Surroundings(List.of(members), null, 0);
    }

    /** The picture where the mask has this colour. */
    static Pixels where(Pixels picture, Pixels mask, int colour) {
        return Pixels.paint(
                picture.width(), picture.height(), (x, y) -> mask.at(x, y) == colour ? picture.at(x, y) : 0);
    }

    /** The area that a colour covers. */
    static Rect areaOf(Pixels picture, int colour) {
        return Art.of(where(picture, picture, colour)).visible();
    }

    private static SettingValues values(String settings) {
        return SettingValues.stored(Pattern.compile(" +")
                .splitAsStream(settings)
                .filter(word -> !word.isEmpty())
                .map(word -> word.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, later) -> later)));
    }
}
