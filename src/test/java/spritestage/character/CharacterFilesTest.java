package spritestage.character;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.document.edit.MarkEdit;
import spritestage.format.Importer;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class CharacterFilesTest {
    @TempDir
    Path folder;

    private Path skin;

    @BeforeEach
    void copyTheRobot() {
        Fixtures.copyFolder(Path.of("src/test/resources/frozen/skin-1"), folder);
        skin = folder.resolve("rusty.skin.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            rusty.skin.yaml     | skeleton: robot | skeleton: robto  | 2  | "robot"
            rusty.skin.yaml     | {metal:         | {metl:           | 3  | "metal"
            rusty.skin.yaml     | 1.2             | tall             | 4  | 0.5 to 2
            rusty.skin.yaml     | [aerial]        | [areal]          | 5  | "aerial"
            rusty.skin.yaml     | [walk]          | [wlak]           | 6  | "walk"
            rusty.skin.yaml     | [walk]          | [&a walk, *a]    | 6  | no aliases
            rusty.skin.yaml     | [aerial]        | [aerial}         | 5  | the YAML is broken
            rusty.skin.yaml     | {height:        | {[height]:       | 4  | a name before the colon
            rusty.skin.yaml     | modes:          | parts:           | 6  | given twice
            rusty.skin.yaml     | #c9794f         | \\U99999999      | 3  | the YAML is broken
            rusty.skin.yaml     | version: 1      | version: 3       | 1  | newer
            robot.skeleton.yaml | stack_on: body  | stack_on: aerial | 9  | head → aerial → head
            robot.skeleton.yaml | front_of: head  | front_of: hed    | 10 | "head"
            robot.motion.yaml   | leg-left        | leg-lfet         | 4  | "leg-left"
            robot.motion.yaml   | frames: 4       | frames: 33       | 8  | 1 to 32
            """)
    void aFaultNamesTheFileTheLineAndTheFix(String file, String from, String to, int line, String fix) {
        Fixtures.edit(folder.resolve(file), from, to);
        Invocation.of("inspect", skin).failed(1, file + ": line " + line + ":", fix);
    }

    @Test
    void limitsAreRefusedByName() {
        Fixtures.edit(
                folder.resolve("robot.motion.yaml"),
                "    keys:\n",
                "    keys:\n" + "      - {pose: stride}\n".repeat(63));
        Invocation.of("inspect", skin).failed(1, "limit is 64");
        Fixtures.edit(
                folder.resolve("robot.skeleton.yaml"),
                "parts:\n",
                IntStream.range(0, 508)
                        .mapToObj(i -> "  p" + i + ": {}\n")
                        .collect(Collectors.joining("", "parts:\n", "")));
        Invocation.of("inspect", skin).failed(1, "limit is 512");
        Fixtures.write(skin, "#".repeat(300_000));
        Invocation.of("inspect", skin).failed(1, "256 KB");
    }

    @Test
    void aModeTakesItsSkeletonsOwnAnimationBeforeAPlainOne() {
        Fixtures.write(
                folder.resolve("more.motion.yaml"),
                "skeleton: robot\nanimations:\n  walk: {frames: 2, keys: [{pose: stride}]}\n  wave: {frames: 3, keys: [{pose: stride}]}\n");
        Fixtures.edit(skin, "[walk]", "[walk, wave]");
        assertThat(BoxModel.read(CharacterFiles.read(skin)).modes().values())
                .extracting(Animation::frames)
                .containsExactly(4, 3);
    }

    @Test
    void aChangedSkinIsBakedAgainAndTheEditsStay() {
        Document document = Fixtures.open(skin);
        Clip walk = document.sheet().clipNamed("walk-left").orElseThrow();
        Path project = folder.resolve("rusty.spritestage");
        new Saver(UserFolders.under(folder.resolve("home")))
                .save(
                        new MarkEdit.AddMark(
                                        walk.id(),
                                        null,
                                        Set.of(walk.steps().get(1).id()),
                                        "clank")
                                .applyTo(document),
                        project);
        Fixtures.edit(skin, "1.2", "0.6");

        Sheet again = Fixtures.open(project).sheet();
        assertThat(Fixtures.canvases(again))
                .isEqualTo(Fixtures.canvases(Fixtures.open(skin).sheet()))
                .isNotEqualTo(Fixtures.canvases(document.sheet()));
        assertThat(again.clipNamed("walk-left").orElseThrow().steps().get(1).marks())
                .containsExactly("clank");
    }

    @Test
    void chevronsPointEveryWayAndCannotBeExported() {
        Fixtures.edit(skin, "#c9794f", "#%06x".formatted(folder.hashCode() & 0xffffff));
        Opened standIn = Opener.of(List.of(skin), List.of(Importer.standIn(skin).orElseThrow()), Instant.now());
        assertThat(Set.copyOf(Fixtures.canvases(standIn.document().sheet()))).hasSize(16);
        assertThatThrownBy(standIn::whole).hasMessageContaining("not baked yet");
        Fixtures.open(skin);
        assertThat(Importer.standIn(skin)).isEmpty();
    }

    @Test
    void theCacheIsBoundedAndMendsItself() {
        BakeCache cache = new BakeCache(folder.resolve("bakes"));
        Design design = Design.of(CharacterFiles.read(skin));
        Bake baked = cache.bake(design.boxModel(), Progress.NONE);
        Path entry = BoundedFiles.list(cache.folder()).get(0);
        byte[] whole = BoundedFiles.bytes(entry, 1);
        for (byte[] damaged :
                List.of(new byte[0], Arrays.copyOf(whole, whole.length / 2), Png.encode(Fixtures.picture(1)))) {
            Fixtures.write(entry, damaged);
            assertThat(cache.bake(design.boxModel(), Progress.NONE)).isEqualTo(baked);
            assertThat(entry).hasBinaryContent(whole);
        }
        Design small = design.with(design.skin("bake", "facings"), "4");
        for (int i = 0; i < BakeCache.MOST_ENTRIES + 2; i++) {
            cache.bake(
                    small.with(small.camera("pitch"), "" + i).boxModel().playing("idle", Animation.still(Stance.REST)),
                    Progress.NONE);
        }
        assertThat(BoundedFiles.list(cache.folder())).hasSize(BakeCache.MOST_ENTRIES);
    }

    @Test
    void bakeTakesAFolderAndWritesNothingIfOneSkinIsWrong() {
        Fixtures.write(folder.resolve("shiny.skin.yaml"), "skeleton: robot\nbake: {facings: 4}\n");
        Path out = folder.resolve("out");
        Path wrong = Fixtures.write(folder.resolve("more/bent.skin.yaml"), "skeleton: robto\n");

        Invocation.of("bake", folder, wrong, "--out", out).failed(1, "bent.skin.yaml");
        Invocation.of("bake", folder, "--stem", "one", "--out", out).failed(2, "--stem");
        Invocation.of(
                        "bake",
                        folder,
                        Fixtures.write(folder.resolve("more/Rusty.skin.yaml"), "skeleton: slime\n"),
                        "--out",
                        out)
                .failed(1, "the same files");
        assertThat(out).doesNotExist();
        assertThat(Invocation.of("bake", folder, "--out", out)
                        .succeeded()
                        .out()
                        .lines()
                        .map(line -> FileNames.name(Path.of(line))))
                .containsExactly("rusty.spritestage", "rusty.png", "shiny.spritestage", "shiny.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"knight", "fox"})
    void aSampleWalksEightWaysOnItsPivotAndExportsAsAnAvatar(String name) {
        Invocation bake = Invocation.of(
                        "bake", "sample-sheets/characters/" + name + CharacterFiles.SKIN, "--out", folder)
                .succeeded();
        Path project = folder.resolve(name + ".spritestage");
        Sheet sheet = Fixtures.open(project).sheet();

        assertThat(bake.err()).isEmpty();
        assertThat(sheet.clips()).hasSize(7 * 8);
        assertThat(sheet.clips())
                .filteredOn(clip -> clip.name().startsWith("walk-"))
                .hasSize(8)
                .allMatch(clip -> clip.steps().stream()
                                .filter(step -> step.marks().contains("step"))
                                .count()
                        == 2)
                .extracting(clip -> sheet.pose(clip.steps().get(0)).pixels())
                .doesNotHaveDuplicates();
        assertThat(sheet.clips())
                .filteredOn(clip -> clip.name().startsWith("idle-"))
                .allSatisfy(clip -> assertThat(
                                sheet.pose(clip.steps().get(0)).visibleBounds(1).bottom())
                        .isBetween(0, 1));
        assertThat(Fixtures.canvases(sheet))
                .allMatch(frame -> frame.mapped(colour -> colour == 0 ? 0xff000000 : colour)
                        .isOpaque());
        Invocation.of("export", project, "--format", "rpg-actor", "--out", folder)
                .succeeded();
        assertThat(Png.bounds(folder.resolve("sprite.png"))).isEqualTo(new Rect(0, 0, 144, 192));
    }
}
