package spritestage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.tag;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.SourcePlanner;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.ComposedAvatar;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.format.write.ExportJob;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Frames;
import spritestage.sheet.Sheet;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Inputs that would take minutes if their cost were the product of two of their lists. */
class LongListsTest {
    private static final int MANY = 40_000;
    private static final Pixels DOT = Pixels.paint(1, 1, (x, y) -> 0xff102030);

    @TempDir
    Path folder;

    @Test
    void tagsOfOneNameAreToldApartAndMatchedToTheirFrames() {
        Sheet sheet = read(list(MANY, i -> frame("a", 1)), "'frameTags':" + list(MANY, i -> tag("a", i, i)));

        assertThat(sheet.clips()).hasSize(MANY);
        assertThat(Fixtures.played(sheet, "a-" + MANY)).containsExactly(MANY - 1);
    }

    @Test
    void anOldExportWithGapsHasEachTagOnItsPosition() {
        Sheet sheet = read(
                list(MANY, i -> frame("s " + 2 * i, 1)),
                "'app':'aseprite','version':'1.2.1','frameTags':" + list(MANY, i -> tag("t" + i, i, i)));

        assertThat(Fixtures.played(sheet, "t39999")).containsExactly(39_999);
    }

    @Test
    void aSliceForEachFrameIsReadAndWritten() {
        Sheet sheet = read(
                numbered(20_000),
                "'slices':" + list(20_000, i -> "{'name':'s','keys':[" + key(i, 1) + "," + key(i + 1, 0) + "]}"));

        Exports.write(sheet, "aseprite", folder.resolve("out"), Map.of());

        Frames back = Fixtures.read(folder.resolve("out/sheet.json")).sheet().frames();
        assertThat(back).allMatch(frame -> frame.boxes().size() == 1);
        assertThat(back.get(19_999).boxes()).containsOnlyKeys("s-20000");
    }

    @Test
    void groupsOfOneNameAreEachDrawnInTheirPlace() {
        AseFile file = new AseFile(1000, 1000, 32).groupsBlend();
        IntStream.range(0, 20_000)
                .forEach(i -> file.layer("g", AseFile.GROUP, 0)
                        .layer("ink", AseFile.IMAGE, 1)
                        .cel(2 * i + 1, i % 1000, i / 1000 * 50, DOT));

        Imported imported = Fixtures.read(Fixtures.write(folder.resolve("groups.ase"), file.bytes()));

        assertThat(imported.layers()).hasSize(40_000).containsKey("g-20000/ink");
        assertThat(imported.sheet().frames().get(0).art().canvas())
                .isEqualTo(Pixels.paint(1000, 1000, (x, y) -> y % 50 == 0 ? DOT.at(0, 0) : 0));
    }

    @Test
    void packsThatAllLinkToEachOtherAreEachReadOnce() {
        Fixtures.write(folder.resolve("dot.png"), DOT);
        String links = list(300, i -> "'P" + i + ".JSON'");
        IntStream.range(0, 300)
                .forEach(i -> Fixtures.write(
                        folder.resolve("p" + i + ".json"),
                        "{'frames':[" + frame("f" + i, 1) + "],'meta':{'image':'dot.png','related_multi_packs':" + links
                                + "}}"));

        assertThat(Fixtures.read(folder.resolve("p0.json")).sheet().frames()).hasSize(300);
    }

    @Test
    void pagesThatShareAnImageKeepTheirOrder() {
        Fixtures.write(folder.resolve("0.png"), DOT.enlarged(2000));
        Fixtures.write(folder.resolve("1.png"), Art.blank(2000, 2000).canvas());
        Path file = Fixtures.write(
                folder.resolve("pages.json"),
                "{'textures':" + list(10_000, i -> "{'image':'" + i % 2 + ".PNG','frames':[" + frame("f" + i, 1) + "]}")
                        + "}");

        Frames frames = Fixtures.read(file).sheet().frames();

        assertThat(frames.stream().map(frame -> frame.art().isBlank()).toList())
                .isEqualTo(IntStream.range(0, 10_000).mapToObj(i -> i % 2 == 1).toList());
    }

    @Test
    void eachOfManyImagesFindsItsDataFile() {
        byte[] png = Png.encode(DOT);
        List<Path> images = IntStream.range(0, 3000)
                .mapToObj(i -> Fixtures.write(folder.resolve("image" + i + ".png"), png))
                .toList();
        List<Path> data = IntStream.range(0, 3000)
                .mapToObj(i -> Fixtures.write(
                        folder.resolve("data" + i + ".json"), "{'frames':[],'meta':{'image':'image" + i + ".png'}}"))
                .toList();

        assertThat(SourcePlanner.plan(images, ImportOptions.DEFAULT, Progress.NONE).stream()
                        .map(source -> source.request().path())
                        .toList())
                .isEqualTo(data.stream().map(FileNames::real).toList());
    }

    @Test
    void framesThatShareLargeArtAreStoredOnce() {
        Fixtures.write(folder.resolve("dot.png"), DOT.enlarged(2000));
        Sheet sheet = Fixtures.read(Fixtures.write(
                        folder.resolve("large.json"),
                        "{'frames':" + list(20_000, i -> frame("f" + i, 2000)) + ",'meta':{'image':'dot.png'}}"))
                .sheet();

        assertThat(export(sheet, "pixi", Map.of("lineUp", "on")).previews()).containsExactly(DOT.enlarged(2000));
        assertThatThrownBy(() -> export(sheet, "pixi", Map.of("merge", "off")))
                .hasMessageContaining("17 billion pixels");
        assertThatThrownBy(() -> export(sheet, "frames", Map.of())).hasMessageContaining("17 billion pixels");
        assertThatThrownBy(() -> export(sheet, "gif", Map.of())).hasMessageContaining("17 billion pixels");
    }

    @Test
    void eachFrameCanHaveAPage() {
        ExportJob.Result made =
                export(read(numbered(20_000), "'frameTags':[]"), "libgdx", Map.of("merge", "off", "maxSize", "1"));

        assertThat(new String(made.files().get("sheet.atlas"), UTF_8))
                .contains("sheet-20000.png")
                .endsWith("index:19999\nbounds:0,0,1,1\noffsets:0,0,1,1\n");
    }

    @Test
    void anAvatarFindsItsWalkAmongManyClips() {
        Sheet sheet = read(
                numbered(2),
                "'frameTags':" + list(MANY, i -> i == MANY - 1 ? tag("WalkDown", 1, 1) : tag("SomeClip" + i, 0, 0)));

        assertThat(ComposedAvatar.of(sheet, AvatarSettings.DEFAULT).warnings())
                .isNotEmpty()
                .anyMatch(warning -> warning.text().contains("WalkDown"));
    }

    @Test
    void aProductOfTwoListsIsRefusedByItsLimit() {
        assertThatThrownBy(() -> read(numbered(5000), "'slices':" + list(5000, i -> "{'keys':[" + key(0, 1) + "]}")))
                .hasMessageContainingAll("sheet.json", "4,194,304 boxes");
        String marks = IntStream.range(0, 5000).mapToObj(i -> "m" + i).collect(Collectors.joining("\\n"));
        assertThatThrownBy(() -> read(
                        numbered(1),
                        "'frameTags':" + list(5000, i -> tag("t" + i, 0, 0)) + ",'layers':[{'cels':[{'frame':0,'data':'"
                                + marks + "'}]}]"))
                .hasMessageContainingAll("sheet.json", "4,194,304 marks");
        assertThatThrownBy(() -> read(
                        list(MANY, i -> frame("s (layer" + i + ") 0", 1)),
                        "'frameTags':" + list(MANY, i -> tag("t" + i, 0, 0))))
                .hasMessageContainingAll("sheet.json", "1,048,576 steps");
        assertThatThrownBy(() -> read(
                        list(
                                1000,
                                i -> "{'frame':{'x':0,'y':0,'w':1,'h':1},'spriteSourceSize':{'x':" + i
                                        + "},'sourceSize':{'w':8000,'h':8000}}"),
                        "'frameTags':[]"))
                .hasMessageContainingAll("sheet.json", "17 billion pixels");
        AseFile nested = new AseFile(1, 1, 32).layer("g".repeat(60_000), AseFile.GROUP, 0);
        IntStream.range(0, 5000).forEach(i -> nested.layer("l" + i, AseFile.IMAGE, 1));
        assertThatThrownBy(() -> Fixtures.read(Fixtures.write(folder.resolve("paths.ase"), nested.bytes())))
                .hasMessageContainingAll("paths.ase", "268 million characters");
    }

    @Test
    void passesAreWrittenOutOnlyUpToALimit() {
        Sheet sheet = read(
                numbered(1), "'frameTags':" + list(2000, i -> "{'name':'t" + i + "','from':0,'to':0,'repeat':65535}"));

        for (String format : List.of("pixi", "godot", "gif")) {
            assertThatThrownBy(() -> export(sheet, format, Map.of()))
                    .hasMessageContainingAll(format, "2,097,152 steps");
        }
        Invocation run = Invocation.of("inspect", "--json", folder.resolve("sheet.json"));
        run.failed(1, "sheet.json", "67 million steps");
        assertThat(run.json().at("/problems/0/severity").asText()).isEqualTo("error");
    }

    private Sheet read(String frames, String meta) {
        Fixtures.write(folder.resolve("dot.png"), DOT);
        return Fixtures.read(Fixtures.write(
                        folder.resolve("sheet.json"),
                        "{'frames':" + frames + ",'meta':{'image':'dot.png'," + meta + "}}"))
                .sheet();
    }

    private static ExportJob.Result export(Sheet sheet, String format, Map<String, String> settings) {
        return ExportJob.run(
                Exporter.named(format).orElseThrow(),
                new ExportJob.Request(
                        sheet, "sheet", SettingValues.stored(settings), 16, EngineData.NONE, ExportJob.Naming.ALONE),
                Progress.NONE);
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",", "[", "]"));
    }

    private static String numbered(int count) {
        return list(count, i -> frame(Integer.toString(i), 1));
    }

    private static String frame(String name, int side) {
        return "{'filename':'" + name + "','duration':50,'frame':{'x':0,'y':0,'w':" + side + ",'h':" + side + "}}";
    }

    private static String key(int frame, int side) {
        return "{'frame':" + frame + ",'bounds':{'x':0,'y':0,'w':" + side + ",'h':" + side + "}}";
    }
}
