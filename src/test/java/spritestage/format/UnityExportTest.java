package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.export.Export;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.format.unity.UnityWriter;
import spritestage.format.write.ExportJob;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;

/** Unity is not run. These read the export's YAML, and play it by the rules that Unity's own files show. */
class UnityExportTest {
    private static final double MS_TOLERANCE = 0.001;

    private final Sheet sheet = SeededSheet.of(3);

    @TempDir
    Path folder;

    /** A sprite as it starts to show, and the marks that fire then. */
    private record Shown(double ms, JsonNode sprite, List<String> marks) {}

    @ParameterizedTest
    @CsvSource({"trim,on", "trim,off", "lineUp,on", "extrude,2", "powerOfTwo,on"})
    void eachStatePlaysItsClipAndThenTheNext(String setting, String value) {
        Exports.write(sheet, "unity", folder, Map.of(setting, value));

        assertPlays(sheet, "sheet");
    }

    @Test
    void theManualsCommandWritesTheFilesThatItLists() {
        folder = ManualExport.run("unity.md", folder);

        assertThat(Pattern.compile("(?m)^\\| `(.+?)` \\|")
                        .matcher(BoundedFiles.text(Path.of("docs/unity.md")))
                        .results())
                .hasSize(5)
                .allSatisfy(row -> assertThat(folder.resolve(row.group(1))).isRegularFile());
        assertPlays(Fixtures.open(Fixtures.HERO).sheet(), "hero");
        assertThat(folder.resolve("HeroMarks.cs"))
                .content()
                .startsWith("// Written by SpriteStage")
                .contains("class HeroMarks :", "void OnMark(string ");
    }

    @Test
    void ourReaderFindsEachFrameOnItsPivot() {
        Sheet frames = Exports.awkward().withClips(List.of());
        Export export = Exports.write(frames, "unity", folder, Map.of());

        assertThat(export.files().keySet())
                .extracting(FileNames::name)
                .containsExactly("sheet.png", "sheet.png.meta", "sheet.clips.json");
        Imported back =
                Importer.read(folder.resolve("sheet.png"), ImportOptions.DEFAULT.withClipsFile(false), Progress.NONE);
        assertThat(back.problems()).isEmpty();
        assertThat(back.sheet().frames())
                .extracting(Frame::name)
                .containsExactly("a", "A", "a-2", "__x___", "__proto__", "_", "spare");
        assertThat(back.sheet().frames()).zipSatisfy(frames.frames(), (copy, frame) -> {
            assertThat(copy.art().pixels()).isEqualTo(frame.art().pixels());
            assertThat(back.sheet().pose(copy).visibleBounds(100))
                    .isEqualTo(frames.pose(frame).visibleBounds(100));
        });
    }

    @Test
    void theImageIsImportedCrispAndWhole() {
        Frame wide = new Frame(new FrameId(1), "wide", Art.of(Pixels.paint(4097, 1, (x, y) -> 0xff102030)));
        export(Sheet.EMPTY.withFrames(Frames.of(List.of(wide))), "sheet");

        JsonNode importer =
                new UnityAssets(folder).meta(folder.resolve("sheet.png")).path("TextureImporter");
        assertThat(importer.findValuesAsText("maxTextureSize")).containsExactly("8192", "8192");
        assertThat(Stream.of(
                                "textureType",
                                "spriteMode",
                                "spritePixelsToUnits",
                                "filterMode",
                                "enableMipMap",
                                "textureCompression",
                                "nPOTScale")
                        .map(key -> importer.findValue(key).asText()))
                .containsExactly("8", "2", "24.5", "0", "0", "0", "0");
        JsonNode id = importer.findValue("internalID");
        assertThat(importer.at("/spriteSheet/nameFileIdTable/wide")).isEqualTo(id);
        assertThat(importer.at("/internalIDToNameTable/0").toString())
                .isEqualTo("{\"first\":{\"213\":" + id + "},\"second\":\"wide\"}");
    }

    @Test
    void idsSurviveChangesToTheSheetAndItsPacking() {
        Exports.write(sheet, "unity", folder, Map.of());
        Map<String, String> before = new UnityAssets(folder).ids();
        Ids ids = sheet.ids();
        List<Frame> frames = new ArrayList<>(sheet.frames().subList(0, 6));
        frames.replaceAll(frame -> frame.withArt(Art.of(frame.art().canvas().mirrored())));
        frames.add(new Frame(ids.frame(), "pose 2", Art.of(Fixtures.picture(0))));
        Collections.reverse(frames);
        // The new clip and its step's frame want the names of older ones.
        Clip added = new Clip(
                ids.clip(),
                "RUN",
                List.of(new Step(ids.step(), sheet.frames().get(3).id(), 50).withOffset(new Point(1, 1))));
        Sheet changed = sheet.withFrames(Frames.of(frames))
                .withClips(List.of(added, sheet.clips().get(2), sheet.clips().get(0)), ids);

        Exports.write(changed, "unity", folder, Map.of("padding", "7", "trim", "off"));

        Map<String, String> after = new UnityAssets(folder).ids();
        List<String> gone = before.keySet().stream()
                .filter(name -> !after.containsKey(name))
                .toList();
        assertThat(gone)
                .containsExactly(
                        "sheet.controller: bounce",
                        "sheet.png: pose 2 mirrored moved",
                        "sheet.png: pose 6",
                        "sheet@bounce.anim",
                        "sheet@bounce.anim: sheet@bounce");
        before.keySet().removeAll(gone);
        assertThat(after).containsAllEntriesOf(before);
        assertThat(play(new UnityAssets(folder), "sheet", "RUN")
                        .get(0)
                        .sprite
                        .path("name")
                        .asText())
                .isEqualTo("pose 3 moved-2");
        assertThat(play(new UnityAssets(folder), "sheet", "run")
                        .get(2)
                        .sprite
                        .path("name")
                        .asText())
                .isEqualTo("pose 2");
        assertPlays(changed, "sheet");
    }

    /** Games hold these, so no release may change how they are made. */
    @Test
    void idsAreThoseOfEarlierReleases() {
        export(Fixtures.open(Fixtures.HERO).sheet(), "hero");

        assertThat(new UnityAssets(folder).ids())
                .containsEntry("hero.png", "950169366cb4402decfc6bc1451d6126")
                .containsEntry("HeroMarks.cs", "282f23e48bcec7d92a67e6ddb9ce5ad9")
                .containsEntry("hero.controller", "0fd957af3c5f4b6d1cf3ddfe9f82ee4a")
                .containsEntry("hero@walk-down.anim", "49dcb937a6d7fe6c79db9b19959d2efd")
                .containsEntry(
                        "hero.png: hero 0.aseprite",
                        "950169366cb4402decfc6bc1451d6126 8342842375130693404 cf1eebc06af6fc72b69273c12367cae8");
    }

    @Test
    void sheetsOfDifferentNamesShareNoFileGuidOrClass() {
        List<String> stems = List.of("ab", "a-b", "a_b", "a b", "7", "英雄", "勇者", "x".repeat(300));
        List<String> files = stems.stream()
                .flatMap(stem -> export(sheet, stem).files().keySet().stream())
                .toList();

        assertThat(files).extracting(file -> file.toLowerCase(Locale.ROOT)).doesNotHaveDuplicates();
        assertThat(files)
                .filteredOn(file -> file.endsWith(".cs"))
                .hasSameSizeAs(stems)
                .allMatch(file -> file.matches("[A-Z]\\w+\\.cs"));
        assertThat(new UnityAssets(folder).ids().values()).doesNotHaveDuplicates();
    }

    @Test
    void namesStayTextOrAreReported() {
        Sheet awkward = Exports.awkward();
        String text = "a: {b} #c \"d\" \\e %s \t\u001b\u0085\u2028\uFFFF é \uD83D\uDE00";
        Clip walk = awkward.clips().get(0);
        Clip marked =
                walk.withSteps(List.of(walk.steps().get(0).withMarks(List.of(text, "null", "a\0", "a_", "b\uD800"))));

        ExportJob.Result made = export(awkward.withClip(walk.id(), clip -> marked), "sheet");

        UnityAssets assets = new UnityAssets(folder);
        assertThat(assets.states(folder.resolve("sheet.controller")))
                .containsOnlyKeys("walk", "Walk", "___\"hit\":_`${x}`\\", "__proto__", "bounce");
        assertThat(made.files()).containsKeys("sheet@walk.anim", "sheet@Walk-2.anim", "sheet@..__hit___`${x}`_.anim");
        assertThat(play(assets, "sheet", "walk").get(0).marks).containsExactly(text, "null", "a_-2", "a_", "b_");
        assertThat(Message.texts(made.warnings()))
                .satisfiesExactly(
                        frames -> assertThat(frames).contains("every frame name", "\"a\" to \"a-2\""),
                        clips -> assertThat(clips).contains("every clip name", "to \"___\"hit\""),
                        marks -> assertThat(marks).contains("every mark name", "to \"a_-2\"", "to \"b_\""),
                        files -> assertThat(files).contains("\"sheet@Walk.anim\" to \"sheet@Walk-2.anim\""));
    }

    @Test
    void theStatesAndFilesOfAnIntroKeepClearOfOtherClips() {
        Sheet clashing = sheet.withClip(sheet.clips().get(1).id(), clip -> clip.withName("run loop"))
                .withClip(sheet.clips().get(2).id(), clip -> clip.withName("run intro"));

        export(clashing, "sheet");

        assertPlays(clashing, "sheet");
    }

    @Test
    void onlyWhatUnityCannotHoldIsReported() {
        Export export = Exports.write(sheet, "unity", folder, Map.of());

        assertThat(export.warnings()).isEmpty();
        assertThat(export.leftOut()).containsExactly("boxes, points (these are in sheet.clips.json)");
    }

    @Test
    void whatIsTooLargeIsRefused() {
        assertThatThrownBy(() -> Exports.write(sheet, "unity", folder, Map.of("maxSize", "16")))
                .hasMessageContaining("has one image");

        Clip attack = sheet.clips().get(2);
        Step marked = attack.steps()
                .get(0)
                .withMarks(IntStream.range(0, 100).mapToObj(i -> "mark " + i).toList());
        Sheet repeated =
                sheet.withClips(List.of(attack.withSteps(List.of(marked)).withLoop(LoopMode.LOOP, Clip.MAX_PASSES)));
        assertThatThrownBy(() -> export(repeated, "sheet")).hasMessageContainingAll("unity", "4,194,304 marks");
    }

    private ExportJob.Result export(Sheet exported, String stem) {
        ExportJob.Result made = ExportJob.run(
                new UnityWriter(),
                new ExportJob.Request(
                        exported, stem, SettingValues.stored(Map.of()), 24.5, EngineData.NONE, ExportJob.Naming.ALONE),
                Progress.NONE);
        made.files().forEach((name, content) -> Fixtures.write(folder.resolve(name), content));
        return made;
    }

    private void assertPlays(Sheet played, String stem) {
        UnityAssets assets = new UnityAssets(folder);
        Path controller = folder.resolve(stem + ".controller");
        Pixels page = Png.read(folder.resolve(stem + ".png"), Progress.NONE);
        assertThat(assets.follow(assets.machine(controller).path("m_DefaultState"), controller)
                        .path("m_Name")
                        .asText())
                .isEqualTo(played.clips().get(0).name());
        for (Clip clip : played.clips()) {
            Playback playback = new Playback(clip);
            double start = 0;
            long visit = 0;
            List<Shown> all = play(assets, stem, clip.name());
            for (Shown shown : all) {
                if (playback.ends() && visit == playback.length()) {
                    start += playback.durationMs();
                    playback = new Playback(played.clip(playback.clip().next()));
                    visit = 0;
                }
                Step step = playback.clip().steps().get(playback.positionOf(visit));
                assertThat(shown.ms).isCloseTo(start + playback.startOf(visit++), within(10 * MS_TOLERANCE));
                assertThat(shown.marks).isEqualTo(step.marks());
                assertShows(shown.sprite, page, played.pose(step));
            }
            if (playback.ends()) {
                assertThat(visit).isEqualTo(playback.length());
                assertThat(playback.clip().next()).isNull();
            } else {
                assertThat(visit).isGreaterThan(playback.length());
            }
        }
    }

    private static void assertShows(JsonNode sprite, Pixels page, Pose pose) {
        int width = sprite.at("/rect/width").asInt();
        int height = sprite.at("/rect/height").asInt();
        Art art = Art.cut(
                page,
                new Rect(
                        sprite.at("/rect/x").asInt(),
                        page.height() - height - sprite.at("/rect/y").asInt(),
                        width,
                        height));
        Point pivot = new Point(
                width * sprite.at("/pivot/x").asDouble(),
                height * (1 - sprite.at("/pivot/y").asDouble()));
        assertThat(sprite.path("alignment").asInt()).isEqualTo(9);
        assertThat(art.pixels()).isEqualTo(pose.pixels());
        assertThat(new Pose(pose.frame().withArt(art), pivot, false, Point.ZERO).visibleBounds(100))
                .isEqualTo(pose.visibleBounds(100));
    }

    /** From this state until one ends with no transition, or has looped twice. */
    private List<Shown> play(UnityAssets assets, String stem, String stateName) {
        Path controller = folder.resolve(stem + ".controller");
        List<Shown> shown = new ArrayList<>();
        JsonNode state = assets.states(controller).get(stateName);
        double start = 0;
        for (int loops = 0; loops < 2; ) {
            JsonNode animation = assets.follow(state.path("m_Motion"), controller);
            shown.addAll(keys(assets, animation, start));
            start += 1000 * animation.findValue("m_StopTime").asDouble();
            if (!state.path("m_Transitions").isEmpty()) {
                JsonNode transition = assets.follow(state.at("/m_Transitions/0"), controller);
                assertThat(Stream.of("m_HasExitTime", "m_ExitTime", "m_TransitionDuration")
                                .map(key -> transition.path(key).asText()))
                        .containsExactly("1", "1", "0");
                state = assets.follow(transition.path("m_DstState"), controller);
            } else if (animation.findValue("m_LoopTime").asInt() == 1) {
                loops++;
            } else {
                break;
            }
        }
        return shown;
    }

    /** Every last step here is longer than a sample, so it has a closing key, one sample before the end. */
    private List<Shown> keys(UnityAssets assets, JsonNode animation, double start) {
        assertThat(folder.resolve(animation.path("m_Name").asText() + ".anim")).isRegularFile();
        List<JsonNode> keys =
                animation.at("/m_PPtrCurves/0/curve").valueStream().toList();
        assertThat(animation.findValue("pptrCurveMapping"))
                .containsExactlyElementsOf(
                        keys.stream().map(key -> key.path("value")).toList());
        JsonNode closing = keys.get(keys.size() - 1);
        assertThat(closing.path("value")).isEqualTo(keys.get(keys.size() - 2).path("value"));
        assertThat(1000
                        * (animation.findValue("m_StopTime").asDouble()
                                - closing.path("time").asDouble()))
                .isCloseTo(1000 / animation.path("m_SampleRate").asDouble(), within(MS_TOLERANCE));
        assertThat(animation.findValuesAsText("functionName")).allMatch("OnMark"::equals);
        return keys.subList(0, keys.size() - 1).stream()
                .map(key -> new Shown(
                        start + 1000 * key.path("time").asDouble(),
                        assets.follow(key.path("value"), folder),
                        animation
                                .path("m_Events")
                                .valueStream()
                                .filter(event -> event.path("time").equals(key.path("time")))
                                .map(event -> event.path("data").textValue())
                                .toList()))
                .toList();
    }
}
