package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.document.Document;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.options.MapUse;
import spritestage.format.read.Imported;
import spritestage.io.json.Json;
import spritestage.message.Remedy;
import spritestage.pixels.Argb;
import spritestage.pixels.Normals;
import spritestage.pixels.Pixels;
import spritestage.pixels.Plane;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.testing.AseFile;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Normal and emissive maps, as files beside a picture and as Aseprite's layers. */
class MapReadingTest {
    private static final ImportOptions CELLS = ImportOptions.DEFAULT.withGrid(GridOptions.cells(Ball.SIDE, Ball.SIDE));

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"n,e", "normal,emissive", "Normal,E"})
    void theMapsBesideAPictureAreCutAsItIs(String normal, String emissive) {
        Path picture = Fixtures.write(folder.resolve("ball.png"), twice(Ball.COLOURS));
        Path map = Fixtures.write(folder.resolve("ball_" + normal + ".png"), twice(Ball.NORMALS));
        Path glow = Fixtures.write(
                folder.resolve("ball_" + emissive + ".png"),
                Fixtures.grid(List.of(Ball.EMISSIVE, Ball.EMISSIVE.mapped(colour -> 0)), 2, 0, 0));
        Imported read = Fixtures.read(picture, CELLS);

        assertThat(arts(read)).containsExactly(Ball.GLOWING, Ball.ART);
        assertThat(read.problems()).isEmpty();
        assertThat(read.files()).contains(map, glow);
        assertThat(arts(Fixtures.read(picture, CELLS.withMaps(MapUse.OFF)))).containsOnly(Art.of(Ball.COLOURS));
    }

    @Test
    void aMapWithAFlatOpaqueBackgroundIsLikeOneWithNone() {
        Path picture = Fixtures.write(folder.resolve("ball.png"), Ball.COLOURS);
        Fixtures.write(
                folder.resolve("ball_n.png"), Ball.NORMALS.mapped(colour -> colour == 0 ? Normals.FLAT : colour));
        Fixtures.write(folder.resolve("ball_e.png"), Ball.EMISSIVE.mapped(colour -> 0xff000000));

        assertThat(arts(Fixtures.read(picture, CELLS))).containsExactly(Ball.ART);
    }

    @Test
    void aMapWhoseGreenPointsDownIsNoticedAndCanBeReadSo() {
        Path picture = Fixtures.write(folder.resolve("ball.png"), Ball.COLOURS);
        Fixtures.write(folder.resolve("ball_n.png"), Ball.NORMALS.mapped(colour -> colour == 0 ? 0 : colour ^ 0xff00));
        Imported down = Fixtures.read(picture, CELLS.withMaps(MapUse.GREEN_DOWN));

        assertThat(Fixtures.read(picture, CELLS).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains("green seems to point down");
            assertThat(problem.remedy()).isEqualTo(Remedy.SET_MAP_USE);
        });
        assertThat(arts(down)).containsExactly(Ball.ART);
        assertThat(down.problems()).isEmpty();
    }

    @Test
    void aMapThatCannotBeUsedIsAWarningAndTheRestOpens() {
        Path picture = Fixtures.write(folder.resolve("ball.png"), Ball.COLOURS);
        Fixtures.write(folder.resolve("ball_n.png"), twice(Ball.NORMALS));
        Fixtures.write(folder.resolve("ball_e.png"), "no picture");
        Imported read = Fixtures.read(picture, CELLS);

        assertThat(arts(read)).containsExactly(Art.of(Ball.COLOURS));
        assertThat(read.problems()).extracting(Problem::severity).containsOnly(Problem.Severity.WARNING);
        assertThat(Fixtures.messages(read.problems()))
                .contains(
                        "ball_n.png is 48×24",
                        "ball.png is 24×24",
                        "Save it at the same size",
                        "ball_e.png is not used");
    }

    @Test
    void inAFolderAMapIsNoFrame() {
        for (String frame : List.of("roll1", "roll2")) {
            Fixtures.write(folder.resolve(frame + ".png"), Ball.COLOURS);
            Fixtures.write(folder.resolve(frame + "_n.png"), Ball.NORMALS);
        }

        assertThat(arts(Fixtures.read(folder))).containsExactly(Ball.ART, Ball.ART);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hero hero_n hero_e hero_s hero_w",
                "tile tile_a tile_b tile_c tile_d tile_e",
                "button button_normal",
                "walk_n walk_e"
            })
    void artThatIsOnlyNamedLikeAMapStaysArt(String names) {
        List<String> stems = List.of(names.split(" ", -1));
        stems.forEach(stem -> Fixtures.write(
                folder.resolve(stem + ".png"), Pixels.paint(8, 8, (x, y) -> 0xffc04020 + stems.indexOf(stem))));
        Imported read = Fixtures.read(folder);

        assertThat(arts(read)).hasSameSizeAs(stems).allMatch(art -> art.maps().isEmpty());
        assertThat(Fixtures.messages(read.problems())).doesNotContain("map");
    }

    @ParameterizedTest
    @CsvSource({"Normal,emissive,1", "ball_n,ball_e,0"})
    void asepriteLayersAreMapsWhetherShownOrHidden(String normal, String emissive, int visible) {
        Path file = Fixtures.write(
                folder.resolve("ball.aseprite"),
                new AseFile(Ball.SIDE, Ball.SIDE, 32)
                        .layer("body", AseFile.IMAGE, 0)
                        .layer(normal, AseFile.IMAGE, 0, visible, 0, 255)
                        .layer(emissive, AseFile.IMAGE, 0, visible, 0, 255)
                        .cel(0, 0, 0, Ball.COLOURS)
                        .cel(1, 0, 0, Ball.NORMALS)
                        .cel(2, 0, 0, Ball.EMISSIVE)
                        .nextFrame(100)
                        .link(0, 0)
                        .link(1, 0)
                        .bytes());
        List<Art> arts = arts(Fixtures.read(file));

        assertThat(arts).extracting(Art::maps).containsExactly(Ball.GLOWING.maps(), Ball.ART.maps());
        assertThat(arts.get(1)).isEqualTo(Ball.ART);
    }

    @Test
    void aFaceOnALayerCalledNormalStaysInThePicture() {
        Path file = Fixtures.write(
                folder.resolve("face.aseprite"),
                new AseFile(1, 1, 32)
                        .layer("head", AseFile.IMAGE, 0)
                        .layer("normal", AseFile.IMAGE, 0)
                        .dot(0, Ball.GREY, 0)
                        .dot(1, 0xff402010, 0)
                        .bytes());

        assertThat(arts(Fixtures.read(file))).containsExactly(Art.of(Pixels.paint(1, 1, (x, y) -> 0xff402010)));
    }

    @Test
    void aProjectFromBeforeMapsKeepsTheFramesThatAreNamedLikeThem() {
        Fixtures.write(folder.resolve("art/ball.png"), Ball.COLOURS);
        Fixtures.write(folder.resolve("art/ball_n.png"), Ball.NORMALS);
        Invocation.of("export", folder.resolve("art"), "--read-maps", "off", "--format", "project", "--out", folder)
                .succeeded();
        Path project = folder.resolve("art.spritestage");
        ObjectNode old = ((ObjectNode) Json.read(project).node()).put("version", 4);
        old.remove("cast");
        old.findParent("maps").remove("maps");
        Document document = Fixtures.open(Fixtures.write(project, Json.pretty(old)));

        assertThat(Fixtures.canvases(document.sheet())).containsExactly(Ball.COLOURS, Ball.NORMALS);
        assertThat(document.problems()).isEmpty();
    }

    @Test
    void aBoxModelHasTheNormalsOfItsFaces() {
        Sheet sheet = Fixtures.open(Path.of("src/test/resources/frozen/skin-1/rusty.skin.yaml"))
                .sheet();
        Function<String, List<Integer>> normals = clip -> {
            Pixels map = sheet.pose(sheet.clipNamed(clip).orElseThrow().steps().get(1))
                    .frame()
                    .art()
                    .plane(Plane.NORMAL);
            return IntStream.range(0, map.width() * map.height())
                    .mapToObj(map.buffer()::get)
                    .filter(colour -> colour != 0)
                    .toList();
        };
        ToLongFunction<String> facingAside = clip -> normals.apply(clip).stream()
                .filter(colour -> Math.abs(Math.abs(Normals.decoded(Argb.red(colour))) - Math.sqrt(0.5)) < 0.02)
                .count();

        // Turned half way to the side, the upright faces of its boxes are at 45 degrees.
        assertThat(facingAside.applyAsLong("walk-down-left"))
                .isGreaterThan(normals.apply("walk-down-left").size() / 3);
        assertThat(facingAside.applyAsLong("walk-down"))
                .isLessThan(normals.apply("walk-down").size() / 6);
    }

    private static Pixels twice(Pixels cell) {
        return Fixtures.grid(List.of(cell, cell), 2, 0, 0);
    }

    private static List<Art> arts(Imported read) {
        return read.sheet().frames().stream().map(Frame::art).toList();
    }
}
