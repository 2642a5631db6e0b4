package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.export.Export;
import spritestage.document.Document;
import spritestage.document.edit.StepEdit;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.pixels.Relief;
import spritestage.sheet.Art;
import spritestage.sheet.Sheet;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Exports with their normal and emissive maps. */
class MapExportTest {
    /** Narrower than it is tall, so that a packer may turn it. */
    private static final Art SLICE =
            Art.cut(Ball.COLOURS, Ball.GLOWING.maps(), new Rect(2, 0, 9, Ball.SIDE), 0, 0, Ball.SIDE, Ball.SIDE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "aseprite,sheet.json,auto",
        "pixi,sheet.json,auto",
        "phaser,sheet.json,auto",
        "phaser,sheet.json,30",
        "libgdx,sheet.atlas,auto",
        "libgdx,sheet.atlas,30",
        "godot,sheet.tres,auto",
        "grid,sheet.png,auto"
    })
    void theMapsAreLaidOutAsTheColoursAndOpenAgain(String format, String opened, String maxSize) {
        Sheet sheet = Fixtures.sheet(Ball.GLOWING, Ball.ART, SLICE, SLICE.mirrored());
        Export export = Exports.write(sheet, format, folder, Map.of("maps", "on", "rotate", "on", "maxSize", maxSize));
        Sheet again = Fixtures.read(folder.resolve(opened)).sheet();

        assertThat(Message.texts(export.warnings())).noneMatch(warning -> warning.contains("map"));
        assertThat(again.clips().get(0).steps())
                .extracting(step -> again.pose(step).frame().art().maps())
                .isEqualTo(
                        sheet.frames().stream().map(frame -> frame.art().maps()).toList());
    }

    @Test
    void aMirroredStepThatIsBakedHasItsNormalsTurned() {
        Sheet plain = Fixtures.sheet(SLICE);
        Sheet sheet = new StepEdit.SetMirror(plain.clips().get(0).id(), null, true)
                .applyTo(Document.EMPTY.withSheet(plain))
                .sheet();
        Exports.write(sheet, "grid", folder, Map.of("maps", "on"));
        Pixels map =
                Art.of(Png.read(folder.resolve("sheet_n.png"), Progress.NONE)).pixels();
        Pixels colours = Png.read(folder.resolve("sheet.png"), Progress.NONE);
        Rect art = Art.of(colours).visible();

        assertThat(Argb.red(SLICE.plane(Plane.NORMAL).at(0, 12))).isLessThan(0x20);
        assertThat(Argb.red(map.at(art.right() - 1, art.y() + 12))).isGreaterThan(0xe0);
    }

    @Test
    void mapsAreNeitherDroppedNorMadeInSilence() {
        Path art = Fixtures.write(folder.resolve("art/ball.png"), Ball.COLOURS);
        Fixtures.write(folder.resolve("art/ball_n.png"), Ball.NORMALS);
        Function<String, Invocation> export =
                format -> Invocation.of("export", art, "--format", format, "--out", folder)
                        .succeeded();

        assertThat(export.apply("pixi").err()).contains("maps are left out", "(--maps)");
        assertThat(export.apply("gif"))
                .extracting(run -> run.err() + run.out())
                .asString()
                .contains("cannot hold: normal and emissive maps")
                .doesNotContain("--maps");
        assertThat(folder.resolve("ball_n.png")).doesNotExist();

        Export made = Exports.write(Fixtures.sheet(Art.of(Ball.COLOURS)), "pixi", folder, Map.of("maps", "on"));

        assertThat(Message.texts(made.warnings())).singleElement().asString().contains("no normal map for 1 frame");
        assertThat(Fixtures.read(folder.resolve("sheet.json"))
                        .sheet()
                        .frames()
                        .get(0)
                        .art()
                        .maps())
                .isEqualTo(Ball.ART
                        .withMaps(new Maps(Relief.USUAL.normalsOf(Ball.COLOURS), null))
                        .maps());
    }
}
