package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.document.Document;
import spritestage.format.clips.ClipsFile;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.EngineData;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.project.ProjectFile;
import spritestage.project.source.SourceWatch;
import spritestage.setting.SettingValues;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;
import spritestage.sheet.GameValue;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;

/** The {@code NAME.clips.json} beside an export: old, stale, damaged and changing. */
class ClipsFileTest {
    /** What the first release exported. Never edit these files. */
    private static final Path FROZEN = Path.of("src/test/resources/frozen/clips-1");

    @TempDir
    Path folder;

    /** A walk with an intro and a span, which leads to a hit, and a frame in no clip. */
    private static Sheet fighter() {
        Ids ids = new Ids(1);
        List<Frame> frames = IntStream.range(0, 5)
                .mapToObj(i -> new Frame(ids.frame(), "pose " + i, Art.of(Fixtures.picture(i)))
                        .withBoxes(Map.of("hurt", new Box(1, i, 2, 2)))
                        .withShapeData(Map.of(Shape.box("hurt"), new ShapeData(new GameValue("7"), 0, false))))
                .toList();
        IntFunction<Step> step = i -> new Step(ids.step(), frames.get(i).id(), 50 + 10 * i);
        Clip hit = new Clip(ids.clip(), "hit", List.of(step.apply(3))).withLoop(LoopMode.ONCE, 1);
        Clip walk = new Clip(
                        ids.clip(),
                        "walk",
                        List.of(
                                step.apply(0).withEvents(List.of(new Mark("dust", new GameValue("1"), 2))),
                                step.apply(1),
                                step.apply(2)))
                .withLoop(LoopMode.LOOP, 2)
                .withLoopFrom(1)
                .withNext(hit.id());
        return Sheet.EMPTY.withFrames(Frames.of(frames)).withClips(List.of(walk, hit), ids);
    }

    private Path export(Sheet sheet, String format) {
        Exports.write(sheet, format, folder, Map.of());
        return folder.resolve("sheet.clips.json");
    }

    private Imported read(String name) {
        return Fixtures.read(folder.resolve(name));
    }

    private static void change(Path file, Consumer<ObjectNode> edit) {
        ObjectNode root = (ObjectNode) Json.read(file).node();
        edit.accept(root);
        Fixtures.write(file, Json.pretty(root));
    }

    @ParameterizedTest
    @ValueSource(strings = {"aseprite", "spawnite", "pixi", "phaser", "libgdx", "godot", "grid", "frames", "gif"})
    void theFirstReleasesExportsOpenWhole(String format) {
        Document document = Fixtures.open(FROZEN.resolve(format).resolve("knight.clips.json"));
        Sheet sheet = document.sheet();
        Clip walk = sheet.clipNamed("walk-left").orElseThrow();

        assertThat(document.sources().get(0).reading().problems()).isEmpty();
        assertThat(Fixtures.clipNames(sheet)).containsExactly("walk-left", "jump");
        assertThat(walk).extracting(Clip::loop, Clip::passes).containsExactly(LoopMode.PINGPONG, 3);
        assertThat(walk.steps()).extracting(Step::ms).containsExactly(167, 66, 67);
        assertThat(walk.steps().get(1).marks()).containsExactly("step");
        Frame first = sheet.frame(walk.steps().get(0).frame());
        assertThat(first.art().pixels()).isEqualTo(Art.of(Fixtures.picture(0)).pixels());
        assertThat(first.boxes()).containsOnlyKeys("hit");
        assertThat(first.points().get("hand").minus(sheet.pivotOf(first))).isEqualTo(new Point(2.5, -2));
    }

    @Test
    void aProjectThatWasBuiltWithoutTheFileStaysAsItWasSaved() {
        Fixtures.copyFolder(FROZEN.resolve("libgdx"), folder);
        Path project = folder.resolve("knight.spritestage");
        for (int opening = 0; opening < 2; opening++) {
            Document document = Fixtures.open(project);
            Sheet sheet = document.sheet();

            assertThat(document.problems()).isEmpty();
            assertThat(Fixtures.clipNames(sheet)).containsExactly("walk-left", "jump", "hero");
            assertThat(sheet.clips().get(0).steps()).extracting(Step::ms).containsExactly(100, 100, 300);
            assertThat(sheet.marks()).containsExactly("mine");
            assertThat(sheet.frames().get(1).boxes()).containsOnlyKeys("own");
            Fixtures.write(project, ProjectFile.encode(document, project));
        }
    }

    @Test
    void anOldProjectWithNoSuchFileWillReadOneThatComesLater() {
        Document document = Fixtures.open(FROZEN.resolveSibling("project-1").resolve("knight.spritestage"));
        assertThat(document.sources().get(0).options().clipsFile()).isTrue();
    }

    @Test
    void aSavedProjectFollowsTheFileAndKeepsItsOwnEdits() {
        Sheet first = fighter();
        Document opened = Fixtures.open(export(first, "libgdx"));
        Clip walk = opened.sheet().clips().get(0);
        Path project = folder.resolve("own.spritestage");
        Sheet edited = opened.sheet()
                .withClip(
                        walk.id(),
                        clip -> clip.withSteps(List.of(
                                clip.steps().get(0).withMs(500),
                                clip.steps().get(1),
                                clip.steps().get(2))));
        Fixtures.write(project, ProjectFile.encode(opened.withSheet(edited), project));
        assertThat(Fixtures.open(project).sheet().clips()).isEqualTo(edited.clips());

        Mark longer = new Mark("dust", new GameValue("2"), 3);
        ShapeData harder = new ShapeData(new GameValue("9"), 0, false);
        export(
                first.withClip(
                                first.clips().get(0).id(),
                                clip -> clip.withLoopFrom(2)
                                        .withNext(null)
                                        .withSteps(List.of(
                                                clip.steps().get(0).withEvents(List.of(longer)),
                                                clip.steps().get(1),
                                                clip.steps().get(2))))
                        .withFrames(first.frames()
                                .changed(
                                        first.frames().ids(),
                                        frame -> frame.withShapeData(Map.of(Shape.box("hurt"), harder)))),
                "libgdx");
        Document merged = Fixtures.open(project);
        Clip now = merged.sheet().clips().get(0);

        assertThat(merged.sources().get(0).reading().clashes()).isEmpty();
        assertThat(Fixtures.clipNames(merged.sheet())).containsExactly("walk", "hit");
        assertThat(now).extracting(Clip::loopFrom, Clip::next).containsExactly(2, null);
        assertThat(now.steps().get(0)).extracting(Step::ms, Step::events).containsExactly(500, List.of(longer));
        assertThat(merged.sheet().frames()).allMatch(frame -> frame.shapeData().containsValue(harder));
    }

    @Test
    void pagesAndTheFileAloneOpenAsASheet() {
        SheetWriter pagesOnly = new SheetWriter() {
            @Override
            public String name() {
                return "pages";
            }

            @Override
            public String title() {
                return "Pages";
            }

            @Override
            public Set<Trait> traits() {
                return EnumSet.allOf(Trait.class);
            }

            @Override
            public void write(ExportJob job) {
                job.sidecar().placeFrames(job.pack(Pixels::turnedClockwise), page -> job.pageName(page, ".png"));
                job.sidecar().keep();
            }
        };
        Sheet sheet = fighter();
        ExportJob.Result result = ExportJob.run(
                pagesOnly,
                new ExportJob.Request(
                        sheet,
                        "sheet",
                        SettingValues.stored(Map.of("maxSize", "12", "rotate", "true")),
                        16,
                        EngineData.NONE,
                        ExportJob.Naming.ALONE),
                Progress.NONE);
        result.files().forEach((name, content) -> Fixtures.write(folder.resolve(name), content));

        assertThat(result.leftOut()).isEmpty();
        for (String door : List.of("sheet.clips.json", "sheet.png", "sheet-2.png", "")) {
            Opened opened = Opener.open(folder.resolve(door), ImportOptions.DEFAULT, Progress.NONE);
            assertThat(Fixtures.canvases(opened.document().sheet())).isEqualTo(Fixtures.canvases(sheet));
            assertThat(Fixtures.clipNames(opened.document().sheet())).containsExactly("walk", "hit");
            assertThat(opened.name()).doesNotContain("clips");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"pixi", "grid", "frames"})
    void allOfAnExportsFilesChosenTogetherAreOneSheet(String format) {
        export(fighter(), format);
        List<Path> files = BoundedFiles.list(folder).stream()
                .filter(file -> !FileNames.name(file).startsWith("."))
                .toList();
        Sheet sheet = Opener.open(files, ImportOptions.DEFAULT, Progress.NONE)
                .document()
                .sheet();

        assertThat(Fixtures.clipNames(sheet)).containsExactly("walk", "hit");
        assertThat(sheet.frames()).hasSize(5);
    }

    @Test
    void oneGifOpensWithItsOwnClip() {
        export(fighter(), "gif");
        Sheet sheet = read("sheet-walk.gif").sheet();

        assertThat(Fixtures.canvases(sheet)).isEqualTo(Fixtures.pictures(0, 1, 2));
        assertThat(sheet.clips())
                .singleElement()
                .extracting(Clip::name, Clip::loopFrom, Clip::marks)
                .containsExactly("walk", 1, List.of("dust"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gif", "frames"})
    void anExportBesideItsSourceIsNotTakenForTheSources(String format) {
        Path source = Fixtures.aseprite(folder, Fixtures.pictures(7, 8), Fixtures.tag("own", 0, 1));
        assertThat(export(fighter(), format)).isEqualTo(source.resolveSibling(FileNames.stem(source) + ".clips.json"));
        Imported read = Fixtures.read(source);

        assertThat(read.problems()).isEmpty();
        assertThat(read.files()).noneMatch(ClipsFile::hasSuffix);
        assertThat(Fixtures.clipNames(read.sheet())).containsExactly("own");
    }

    @Test
    void thePivotOfAnAsepriteExportIsNoBox() {
        Sheet sheet = Exports.awkward();
        export(sheet.withClips(sheet.clips().subList(0, 1)), "aseprite");
        Sheet back = read("sheet.json").sheet();

        assertThat(folder.resolve("sheet.clips.json")).doesNotExist();
        assertThat(back.frames()).allMatch(frame -> frame.boxes().isEmpty());
        assertThat(back.frames())
                .extracting(Frame::pivot)
                .containsExactlyElementsOf(
                        sheet.frames().stream().map(Frame::pivot).toList());
    }

    @Test
    void cellsThatChangedPlacesAreNoticed() {
        export(fighter(), "grid");
        int columns = read("sheet.png").sheet().columns();
        Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(Fixtures.pictures(1, 0, 2, 3, 4), columns, 0, 0));
        Imported read = read("sheet.png");

        assertThat(Fixtures.messages(read.problems()))
                .contains("sheet.clips.json: It no longer fits sheet.png", "\"pose 0\"", "Export the sheet again");
        assertThat(read.sheet().marks()).isEmpty();
    }

    @Test
    void aRetouchedFrameIsQuietAndOtherArtIsNot() {
        export(fighter(), "grid");
        int columns = read("sheet.png").sheet().columns();
        List<Pixels> cells = Fixtures.pictures(0, 1, 2, 3, 4);
        cells.set(1, Fixtures.touchedUp(cells.get(1)));
        Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(cells, columns, 0, 0));
        assertThat(read("sheet.png").problems()).isEmpty();
        assertThat(read("sheet.png").sheet().marks()).containsExactly("dust");

        Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(Fixtures.pictures(5, 6, 7, 8, 9), columns, 0, 0));
        assertThat(Fixtures.messages(read("sheet.png").problems())).contains("5 of its 5 sprites have changed");

        Fixtures.write(folder.resolve("sheet.png"), Fixtures.grid(Fixtures.pictures(0, 1), 2, 0, 0));
        assertThat(Fixtures.messages(read("sheet.png").problems())).contains("no longer fits", "this one is 12×8");
        assertThat(read("sheet.png").options().grid()).isEqualTo(GridOptions.DEFAULT);
    }

    @Test
    void aSheetThatAnotherToolWroteOverItIsOpenedAlone() {
        Path clips = export(fighter(), "aseprite");
        Fixtures.aseprite(folder, Fixtures.pictures(7, 8), Fixtures.tag("own", 0, 1));
        Imported read = Fixtures.read(clips);

        assertThat(Fixtures.messages(read.problems()))
                .contains("no longer fits sheet.json", "no frame for the sprite \"0\"");
        assertThat(Fixtures.clipNames(read.sheet())).containsExactly("own");
    }

    @Test
    void framesThatWereRenamedInTheDataFileAreFoundByTheirPixels() {
        export(fighter(), "pixi");
        Path data = folder.resolve("sheet.json");
        Fixtures.write(data, BoundedFiles.text(data).replace("pose ", "knight/"));
        Imported read = read("sheet.json");

        assertThat(read.problems()).isEmpty();
        assertThat(Fixtures.played(read.sheet(), "walk")).containsExactly(0, 1, 2, 1, 2);
    }

    @Test
    void animationsWithAPrefixAreStillItsClips() {
        export(fighter(), "phaser");
        change(
                folder.resolve("sheet.json"),
                root -> root.path("anims")
                        .forEach(animation -> ((ObjectNode) animation)
                                .put("key", "knight-" + animation.path("key").asText())));
        Imported read = read("sheet.json");

        assertThat(read.problems()).isEmpty();
        assertThat(Fixtures.clipNames(read.sheet())).containsExactly("walk", "hit");
    }

    @Test
    void aClipThatWasChangedInTheEngineIsFollowed() {
        export(fighter(), "godot");
        Fixtures.edit(folder.resolve("sheet.tres"), "'speed': 12.5", "'speed': 5.0");
        Imported read = read("sheet.tres");

        assertThat(Fixtures.messages(read.problems())).contains("sheet.tres has changed or removed \"hit\"");
        assertThat(read.sheet().clips().get(1).steps()).extracting(Step::ms).containsExactly(200);
        assertThat(read.sheet().clips().get(0).next())
                .isEqualTo(read.sheet().clips().get(1).id());
    }

    @Test
    void aPictureAddedToLooseFramesIsKeptAndNamed() {
        export(fighter(), "frames");
        Fixtures.write(folder.resolve("pose 9.png"), Fixtures.picture(9));
        Imported read = Fixtures.read(folder);

        assertThat(Fixtures.canvases(read.sheet())).isEqualTo(Fixtures.pictures(0, 1, 2, 3, 4, 9));
        assertThat(Fixtures.messages(read.problems())).contains("does not list \"pose 9.png\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "sprite": 3         | "sprite": 5          | clips[1].steps[0].sprite is "5", but should be from 0 to 4
            "through": 1        | "through": 3         | clips[0].steps[0].events[0].through
            "next": "hit"       | "next": "miss"       | clips[0].next is "miss", but should be the name of a clip
            "name": "hit"       | "name": "walk"       | clips[1].name
            "loopFrom": 1       | "loopFrom": 3        | clips[0].loopFrom
            "ms": 80            | "ms": 0              | clips[1].steps[0].ms
            "tickRate": 60      | "tickRate": 0        | tickRate is "0"
            "clips": [          | "clips": {           | the JSON is broken
            "version": 1        | "version": 2         | was written by a newer SpriteStage
            """)
    void anUnusableFileIsNamedAndTheArtStillOpens(String from, String to, String complaint) {
        Path clips = Fixtures.edit(export(fighter(), "libgdx"), from.replace('"', '\''), to);
        Imported read = read("sheet.png");

        assertThat(read.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("sheet.clips.json", complaint, "sheet.atlas was opened without it");
        assertThat(Fixtures.canvases(read.sheet())).containsAll(Fixtures.pictures(0, 1, 2, 3, 4));
        assertThat(read.files()).contains(clips);
        assertThatThrownBy(() -> Fixtures.read(clips))
                .isInstanceOf(UserException.class)
                .hasMessageContaining(complaint);
    }

    @Test
    void anyOneWrongValueGivesAMessageOrASheet() {
        Path clips = export(fighter(), "godot");
        String text = BoundedFiles.text(clips);
        List<String> wrong = List.of("null", "-1", "1e30", "\"x\"", "[]", "{}", "0.5", "70000");
        List<MatchResult> values = Pattern.compile("(?<=: |\\[|, )(\"[^\"]*\"(?!:)|[\\d.]+|null|\\[[\\d, ]*])")
                .matcher(text)
                .results()
                .toList();
        for (int i = 0; i < values.size(); i++) {
            Fixtures.write(
                    clips,
                    text.substring(0, values.get(i).start())
                            + wrong.get(i % wrong.size())
                            + text.substring(values.get(i).end()));
            assertThat(Fixtures.canvases(
                            Fixtures.open(folder.resolve("sheet.tres")).sheet()))
                    .containsAll(Fixtures.pictures(0, 1, 2, 3, 4));
        }
    }

    @Test
    void tooManySpritesAreRefusedAndUnknownFieldsPassedOver() {
        Path clips = export(fighter(), "libgdx");
        change(clips, root -> root.putObject("playback").put("later", true));
        assertThat(read("sheet.atlas").problems()).isEmpty();

        change(
                clips,
                root -> IntStream.range(0, SheetBuilder.MAX_FRAMES)
                        .forEach(i -> root.withArrayProperty("sprites").add(0)));
        assertThat(Fixtures.messages(read("sheet.atlas").problems())).contains("65,541 sprites", "65,536");
    }

    @Test
    void optionsThatItOverridesAreReportedAndACutComesFirst() {
        export(fighter(), "grid");
        Path image = folder.resolve("sheet.png");
        Imported timed = Fixtures.read(image, ImportOptions.DEFAULT.withDuration(40));

        assertThat(Fixtures.messages(timed.problems())).contains("duration of 40 ms was not used");
        assertThat(timed.options()).isEqualTo(ImportOptions.DEFAULT);
        assertThat(Fixtures.clipNames(Fixtures.read(image, ImportOptions.DEFAULT.withGrid(GridOptions.cells(6, 8)))
                        .sheet()))
                .containsExactly("all");
    }

    @ParameterizedTest
    @CsvSource({"godot, sheet.tres", "grid, sheet.png", "frames, ''"})
    void theFileIsWatchedFromBeforeItIsThere(String format, String door) throws IOException {
        Path clips = export(fighter(), format);
        byte[] content = Files.readAllBytes(clips);
        Files.delete(clips);
        Imported alone = read(door);
        SourceWatch watch = new SourceWatch(alone.path(), alone.files(), Instant.now());

        Fixtures.write(clips, content);
        watch.poll(0);
        assertThat(watch.poll(SourceWatch.PARTNER_MS).orElseThrow().files()).containsExactly(clips);
        assertThat(read(door).files()).contains(clips);
    }
}
