package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.EditorFixtures.assertRefused;
import static spritestage.testing.EditorFixtures.readQuietly;
import static spritestage.testing.EditorFixtures.times;
import static spritestage.testing.Fixtures.HEIGHT;
import static spritestage.testing.Fixtures.WIDTH;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.gif;
import static spritestage.testing.Fixtures.libGdx;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.sparrow;
import static spritestage.testing.Fixtures.texturePacker;
import static spritestage.testing.Fixtures.write;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.Imported;
import spritestage.message.UserException;
import spritestage.pixels.GifWriter;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

class AtlasFormatsTest {
    @TempDir
    Path folder;

    @Test
    void texturePackerRestoresTrimRotationPivotsAndAnimations() {
        Sheet sheet = read(
                        texturePacker(folder),
                        ImportOptions.DEFAULT.withDuration(40).withGroupByName(true))
                .sheet();
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(sheet.frames()).extracting(sheet::pivotOf).containsExactly(new Point(1.5, 6), new Point(3, 8));
        assertThat(played(sheet, "dash")).containsExactly(1, 0, 1);
        assertThat(played(sheet, "run")).containsExactly(1, 0);
        assertThat(sheet.clips().get(0).meanStepMs()).isEqualTo(40);
    }

    @Test
    void linkedPacksAreReadOnceAndShareTheirAnimations() {
        write(folder.resolve("more.png"), picture(2));
        write(
                folder.resolve("more.json"),
                "{'frames':{'far':{'frame':{'x':0,'y':0,'w':6,'h':8}}},'meta':{'image':'more.png','related_multi_packs':['atlas.json']}}");
        Path first = edit(
                edit(texturePacker(folder), "'scale'", "'related_multi_packs':['more.json'],'scale'"),
                "'dash':[",
                "'dash':['far',");
        assertThat(canvases(read(first).sheet())).isEqualTo(pictures(0, 1, 2));
        assertThat(played(read(first).sheet(), "dash")).containsExactly(2, 1, 0, 1);
    }

    @Test
    void phaserHasAnImageForEachTexture() {
        write(folder.resolve("a.png"), picture(0));
        write(folder.resolve("b.png"), picture(1));
        String frames = "'frames':[{'filename':'f','frame':{'x':0,'y':0,'w':6,'h':8}}]";
        assertThat(canvases(read(write(
                                folder.resolve("multi.json"),
                                "{'textures':[{'image':'a.png'," + frames + "},{'image':'b.png'," + frames + "}]}"))
                        .sheet()))
                .isEqualTo(pictures(0, 1));
    }

    @Test
    void libGdxReadsBothSyntaxesAndOrdersByIndex() {
        Sheet current = read(libGdx(folder)).sheet();
        Sheet old = read(write(
                        folder.resolve("old.txt"),
                        "\ngdx.png\nformat: RGBA8888\nrun\n  rotate: true\n  xy: 0, 0\n  size: 5, 6\n  orig: 6, 9\n  offset: 1, 1\n  index: -1\n"))
                .sheet();
        assertThat(canvases(current)).isEqualTo(pictures(0, 1));
        assertThat(played(current, "run")).containsExactly(1, 0);
        assertThat(canvases(old)).containsExactly(picture(0).crop(new Rect(0, 0, 6, 9)));
    }

    @Test
    void libGdxUndoesPremultipliedAlpha() {
        write(folder.resolve("p.png"), Pixels.paint(1, 1, (x, y) -> 0x80800040));
        assertThat(canvases(read(write(folder.resolve("p.atlas"), "p.png\npma: true\ndot\nbounds: 0,0,1,1\n"))
                                .sheet())
                        .get(0)
                        .at(0, 0))
                .isEqualTo(0x80ff0080);
    }

    @Test
    void sparrowKeepsBlankFramesAndSpreadsItsPivot() {
        Sheet sheet = read(sparrow(folder)).sheet();
        assertThat(canvases(sheet))
                .containsExactly(picture(0), picture(1), Art.blank(6, 8).canvas());
        assertThat(played(sheet, "fly")).containsExactly(0, 1, 2);
        assertThat(sheet.frames()).extracting(Frame::pivot).containsOnly(new Point(2, 7));
    }

    @Test
    void xmlNeverLoadsAnEntity() {
        Path secret = write(folder.resolve("secret.txt"), "swordfish");
        Path file = edit(
                edit(
                        sparrow(folder),
                        "<TextureAtlas",
                        "<!DOCTYPE a [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><TextureAtlas"),
                "</TextureAtlas>",
                "&e;</TextureAtlas>");
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(UserException.class)
                .hasMessageContaining("birds.xml")
                .hasMessageNotContaining("swordfish");
    }

    @Test
    void aGifKeepsItsPixelsAndDelays() {
        Sheet sheet = read(gif(folder)).sheet();
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1));
        assertThat(sheet.clips().get(0).steps()).extracting(Step::ms).containsExactly(50, 250);
    }

    @ParameterizedTest
    @CsvSource({"1,true", "2,false", "3,false"})
    void aGifFrameIsDisposedOfAfterItShows(int disposal, boolean stays) {
        GifWriter gif = new GifWriter(false);
        gif.add(picture(0), 50);
        gif.add(Art.blank(WIDTH, HEIGHT).canvas(), 50);
        byte[] bytes = gif.finish();
        int control = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("!\u00f9\u0004");
        bytes[control + 3] = (byte) (disposal << 2 | 1);
        bytes[control + 4] = 1;
        Imported imported = read(write(folder.resolve("a.gif"), bytes));
        assertThat(canvases(imported.sheet()))
                .containsExactly(
                        picture(0),
                        stays ? picture(0) : Art.blank(WIDTH, HEIGHT).canvas());
        assertThat(imported.sheet().clips().get(0).steps()).extracting(Step::ms).containsExactly(100, 50);
        assertThat(messages(imported.problems())).contains("under 20 ms");
    }

    @Test
    void aFolderIsGroupedInNumericOrder() {
        List<String> names = List.of("Idle/0.png", "Idle/1.png", "walk (2).png", "walk (10).PNG");
        IntStream.range(0, 4).forEach(i -> write(folder.resolve(names.get(i)), picture(i)));
        write(folder.resolve("._walk (2).png"), "macOS leaves these");
        Sheet sheet = read(folder).sheet();
        assertThat(canvases(sheet)).isEqualTo(pictures(0, 1, 2, 3));
        assertThat(clipNames(sheet)).containsExactly("Idle", "walk");
    }

    @Test
    void anImageOpensTheDataBesideItUnlessAGridIsGiven() throws IOException {
        Files.move(texturePacker(folder), folder.resolve("other name.txt"));
        Path image = folder.resolve("atlas.png");
        write(folder.resolve("atlas.json"), "{'name':'not a sheet'}");
        assertThat(read(image).format()).isEqualTo("texturepacker");
        assertThat(read(image, ImportOptions.DEFAULT.withGrid(GridOptions.cells(7, 8)))
                        .format())
                .isEqualTo("grid");
    }

    @Test
    void aMissingImageCanBeLocated() throws IOException {
        Path file = texturePacker(folder.resolve("data"));
        Path moved = Files.move(folder.resolve("data/atlas.png"), folder.resolve("elsewhere.png"));
        assertThatThrownBy(() -> read(file))
                .isInstanceOfSatisfying(
                        BrokenSheetException.class,
                        e -> assertThat(e.missingImage()).contains("atlas.png"));
        assertThat(canvases(read(file, ImportOptions.DEFAULT.withLocated("atlas.png", moved))
                        .sheet()))
                .isEqualTo(pictures(0, 1));
    }

    private Path sparrowOf(String... frames) {
        write(folder.resolve("s.png"), picture(0));
        return write(
                folder.resolve("s.xml"),
                Stream.of(frames)
                        .map(frame -> "<SubTexture x='0' y='0' width='6' height='8' " + frame + "/>")
                        .collect(Collectors.joining("\n", "<TextureAtlas imagePath='s.png'>", "</TextureAtlas>")));
    }

    private List<String> sparrowClips(String... names) {
        return clipNames(readQuietly(
                sparrowOf(Stream.of(names).map(name -> "name='" + name + "'").toArray(String[]::new))));
    }

    @Test
    void sparrowNamesMayHaveRawMarkup() {
        assertThat(sparrowClips("<0000", "&0000", "a&amp;b0000", "-0000")).containsExactly("<", "&", "a&b", "-");
    }

    @Test
    void sparrowTakesFourDigitsFromANameThatEndsInOne() {
        assertThat(sparrowClips("attack10000", "attack10001", "attack20000", "attack20001"))
                .containsExactly("attack1", "attack2");
        assertThat(sparrowClips("tile10457", "tile20458")).containsExactly("tile");
        assertThat(sparrowClips("long09999", "long10000")).containsExactly("long");
    }

    @Test
    void sparrowFramesOfUnevenWidthShareAPivot() {
        Sheet sheet = readQuietly(sparrowOf(
                "name='a0000' frameWidth='6' frameHeight='8'", "name='a0001' frameWidth='20' frameHeight='8'"));
        assertThat(sheet.frames()).extracting(sheet::pivotOf).containsOnly(new Point(3, 8));
    }

    @Test
    void sparrowFlipsTheWholeCanvas() {
        Sheet sheet =
                readQuietly(sparrowOf("name='a' flipX='true' frameWidth='9' frameHeight='8'", "name='b' flipY='true'"));
        assertThat(canvases(sheet))
                .containsExactly(
                        picture(0).crop(new Rect(0, 0, 9, 8)).mirrored(),
                        picture(0).mirrored().turnedClockwise().turnedClockwise());
    }

    @Test
    void sparrowKeepsPixelsThatOverhangTheirCanvas() {
        Sheet sheet = readQuietly(sparrowOf("name='a0000' frameX='2' frameWidth='4' frameHeight='8'"));
        assertThat(canvases(sheet)).containsExactly(picture(0));
        assertThat(sheet.frames().get(0).pivot()).isEqualTo(new Point(4, 8));
    }

    @Test
    void aPolygonMasksItsRectangle() {
        Path atlas = edit(
                texturePacker(folder),
                "'filename':'run_1.png',",
                "'filename':'run_1.png','verticesUV':[[8,0],[14,0],[14,6]],'triangles':[[0,1,2]],");
        Pixels whole = picture(1);
        assertThat(canvases(read(atlas).sheet()).get(1))
                .isEqualTo(Pixels.paint(6, 8, (x, y) -> x >= y ? whole.at(x, y) : 0));
    }

    @Test
    void whatASheetCannotHoldIsNamedOnce() {
        Path atlas = edit(texturePacker(folder), "'image'", "'normalMap':'n.png','image'");
        edit(atlas, "'rotated'", "'borders':{'left':1},'rotated'");
        edit(atlas, "'filename':'run_1.png',", "'filename':'run_1.png','scale9Borders':{'x':1},");
        assertThat(messages(read(atlas).problems()))
                .containsOnlyOnce("nine-slice")
                .contains("\"run_2.png\", \"run_1.png\"", "normal map of \"atlas.png\"");
    }

    @Test
    void phaserAnimationsKeepTheirTimingOrSayWhatIsLost() {
        String frames = "'frames':[{'frame':'run_1.png'},{'frame':'run_2.png'}]";
        Imported imported = read(edit(
                texturePacker(folder),
                "'animations'",
                "'anims':[{'key':'paused','duration':400,'repeat':-1,'repeatDelay':100,'timeScale':2," + frames
                        + "},{'key':'late','frameRate':10,'delay':50," + frames + "}],'animations'"));
        assertThat(times(imported.sheet(), "paused")).containsExactly(100, 150);
        assertThat(messages(imported.problems()))
                .contains("The delay before \"late\"")
                .doesNotContain("paused");
    }

    @Test
    void aCommentMayComeBeforeTheXmlDeclaration() {
        Path atlas = edit(sparrow(folder), "<?xml", "\n<!-- Packed for $1 -->\n<?xml");
        assertThat(played(readQuietly(atlas), "fly")).containsExactly(0, 1, 2);
        assertRefused(edit(atlas, "w='6'", "w='wide'"), "line 6");
    }
}
