package spritestage.app.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlReader;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Invocation;
import spritestage.testing.Judges;
import spritestage.testing.Manual;
import spritestage.testing.Waiting;

class BuildTest {
    @TempDir
    Path root;

    Path art;
    Path out;

    @BeforeEach
    void twoSheets() {
        art = root.resolve("art");
        out = root.resolve("out");
        Games.sheet(art, "hero", 1);
        Games.sheet(art.resolve("foes"), "bat", 2);
    }

    @Test
    void onlyWhatChangedIsBuiltAndWhatIsGoneIsClearedAway() throws IOException {
        init("phaser");
        assertThat(names(build("--check"), "built")).containsExactly("foes-bat", "hero");
        build("--check").failed(1, "2 sheets out of date");
        assertThat(out).doesNotExist();
        assertThat(names(build().succeeded(), "built")).containsExactly("foes-bat", "hero");
        assertThat(Json.read(out.resolve("foes-bat.json"))
                        .node()
                        .at("/anims/0/key")
                        .asText())
                .isEqualTo("foes-bat/idle");
        assertThat(names(build().succeeded(), "unchanged")).hasSize(2);
        build("--check").succeeded();

        FileTime before = Files.getLastModifiedTime(art.resolve("hero.png"));
        Games.sheet(art, "hero", 3);
        Files.setLastModifiedTime(art.resolve("hero.png"), before);
        assertThat(names(build().succeeded(), "built")).containsExactly("hero");

        Map<String, String> whole = Games.contents(out);
        Fixtures.write(out.resolve("foes-bat.json"), "spoilt");
        assertThat(names(build().succeeded(), "built")).containsExactly("foes-bat");
        assertThat(Games.contents(out)).isEqualTo(whole);

        Files.delete(art.resolve("hero.json"));
        Files.delete(art.resolve("hero.png"));
        Fixtures.write(out.resolve("notes.txt"), "mine");
        build("--check").failed(1, "hero.json");
        build().succeeded();
        assertThat(Games.contents(out))
                .containsOnlyKeys(".spritestage-exports", "notes.txt", "foes-bat.json", "foes-bat.png");
    }

    @Test
    void aCopyElsewhereWithNoCacheGivesTheSameBytesAndIsUpToDate() throws IOException {
        init("godot-scene", "--shared-atlas");
        build().succeeded();
        Map<String, String> first = Games.contents(out);
        Path moved = Files.createDirectory(root.resolve("other place"));
        art = Files.move(art, moved.resolve("art"));
        Files.move(out, moved.resolve("out"));
        build("--check").succeeded();
        Files.move(moved.resolve("out"), out);
        build().succeeded();

        assertThat(Games.contents(moved.resolve("out")))
                .isEqualTo(first)
                .containsKeys("atlas.png", "hero.tscn", "foes-bat.tscn")
                .doesNotContainKey("hero.png");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{ 'frames': [", "", "<<<<<<< HEAD", "{'frame s': [], 'meta': {'image': 'hero.png'}}"})
    void aBrokenSheetIsNamedAndItsLastExportStays(String broken) {
        init("aseprite");
        build().succeeded();
        Map<String, String> before = Games.contents(out);
        Fixtures.write(art.resolve("hero.json"), broken);
        Games.sheet(art.resolve("foes"), "bat", 5);

        Invocation.with(Map.of("SPRITESTAGE_HOME", root.resolve("no cache").toString()), null, "build", art, "--strict")
                .failed(1, "hero.json", "Nothing was written");
        assertThat(Games.contents(out)).isEqualTo(before);
        Invocation second = build();
        second.failed(1, "hero.json");
        assertThat(names(second, "failed")).containsExactly("hero");
        assertThat(names(second, "built")).containsExactly("foes-bat");
        assertThat(Games.contents(out))
                .containsEntry("hero.png", before.get("hero.png"))
                .containsEntry("hero.json", before.get("hero.json"))
                .doesNotContainEntry("foes-bat.png", before.get("foes-bat.png"));
    }

    @Test
    void anAtlasWaitsForItsBrokenSheetAndNamesTheOneThatChanged() {
        init("phaser", "--shared-atlas");
        build().succeeded();
        Map<String, String> before = Games.contents(out);
        Games.sheet(art, "hero", 7);
        Fixtures.write(art.resolve("foes/bat.png"), "no picture");

        Invocation failed = build();
        failed.failed(1, "bat.png", "left as it is");
        assertThat(names(failed, "waiting")).containsExactly("hero");
        assertThat(Games.contents(out)).isEqualTo(before);
        Games.sheet(art.resolve("foes"), "bat", 2);
        assertThat(names(build().succeeded(), "built")).containsExactly("hero");
    }

    @Test
    void aWarningFailsAStrictBuildEvenWhenNothingHasChanged() {
        Games.edit(
                Games.project(Games.grid(art.resolve("ninja.png"), 1)),
                "{'edit':'add-clip','name':'nothing','frames':[]}");
        init("pixi");
        build("--strict").failed(1, "has no steps");
        assertThat(out).doesNotExist();
        build().succeeded();
        build("--strict", "--check").failed(1, "has no steps");
        Invocation.of(
                        "export",
                        art.resolve("ninja.spritestage"),
                        "--format",
                        "pixi",
                        "--out",
                        root.resolve("strict"),
                        "--strict")
                .failed(1, "nothing was written");
        assertThat(root.resolve("strict")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "phaser,atlas.json",
        "pixi,atlas.json",
        "libgdx,atlas.atlas",
        "aseprite,atlas.json",
        "love,atlas.lua",
        "godot,NAME.tres",
        "spawnite,NAME.json"
    })
    void everySheetOfASharedAtlasPlaysItsOwnFrames(String format, String file) {
        Games.edit(
                Games.project(Games.grid(art.resolve("ninja.png"), 1)),
                "{'edit':'set-mirror','clip':'walk','steps':[1],'mirror':true}",
                "{'edit':'add-variant','name':'red','hue':90}");
        init(format, "--shared-atlas", "--scale", "2");
        build().succeeded();
        Document ninja = Fixtures.open(art.resolve("ninja.spritestage"));
        Map<String, Sheet> sheets = Map.of(
                "hero",
                Fixtures.open(art.resolve("hero.json")).sheet(),
                "ninja",
                ninja.sheet(),
                "ninja-red",
                ninja.variant("red").applyTo(ninja.sheet()));

        assertThat(Games.contents(out).keySet())
                .filteredOn(name -> name.endsWith(".png"))
                .containsExactly("atlas.png");
        sheets.forEach((name, sheet) -> {
            Sheet back = Fixtures.open(out.resolve(file.replace("NAME", name))).sheet();
            for (Clip clip : sheet.clips()) {
                assertThat(back
                                .clipNamed((file.startsWith("atlas") ? name + "/" : "") + clip.name())
                                .orElseThrow()
                                .steps()
                                .stream()
                                .map(step -> back.pose(step).pixels()))
                        .containsExactlyElementsOf(clip.steps().stream()
                                .map(step -> sheet.pose(step).pixels().enlarged(2))
                                .toList());
            }
        });
    }

    @Test
    void eachKindOfSheetIsTakenInOnceAndNamesAreKeptApart() {
        Fixtures.oneOfEachFormat(art.resolve("all"));
        Games.project(Games.grid(art.resolve("ninja.png"), 1));
        Games.grid(art.resolve("Foes-Bat.png"), 2);
        Fixtures.write(art.resolve("all/frames/loose/LICENSE"), "MIT");
        Fixtures.write(art.resolve("package.json"), "{'name': 'game'}");
        Fixtures.write(art.resolve("tsconfig.json"), "{ broken");
        Games.grid(art.resolve(".cache/hidden.png"), 3);
        Invocation.of("export", art.resolve("hero.json"), "--format", "modes", "--out", art, "--stem", "prop")
                .succeeded();
        Invocation.of(
                        "export",
                        art.resolve("hero.json"),
                        "--format",
                        "phaser",
                        "--out",
                        art,
                        "--stem",
                        "paged",
                        "--max-size",
                        "8")
                .succeeded();
        out = art.resolve("built");
        init("frames");

        Invocation first = build().succeeded();
        assertThat(names(first, "built"))
                .containsExactlyInAnyOrder(
                        "all-aseprite-sheet",
                        "all-packer-atlas",
                        "all-gdx-gdx",
                        "all-sparrow-birds",
                        "all-gif-blink",
                        "all-ase-sprite",
                        "all-grid-grid",
                        "all-frames-loose",
                        "all-modes-prop",
                        "foes-bat",
                        "Foes-Bat-2",
                        "hero",
                        "ninja",
                        "paged",
                        "prop");
        assertThat(first.err()).contains("Foes-Bat.png is called \"Foes-Bat-2\"");
        Fixtures.edit(art.resolve(WorkspaceFile.NAME), "'built'", "'elsewhere'");
        assertThat(names(build().succeeded(), "built")).hasSize(15);
    }

    @Test
    void artInATargetsFolderIsNotReplacedAndTwoTargetsCannotWriteOneFile() {
        out = art.resolve("foes");
        Games.sheet(out, "hero", 9);
        Map<String, String> before = Games.contents(out);
        init("aseprite");
        build().failed(1, "hero.png", "--force");
        assertThat(Games.contents(out)).isEqualTo(before);

        Fixtures.write(
                art.resolve(WorkspaceFile.NAME),
                "{'format':'spritestage-workspace','version':1,'targets':[{'format':'pixi','folder':'../o'},{'format':'phaser','folder':'../o'}]}");
        build().failed(1, "hero.json", "two targets");
    }

    @Test
    void aNewFrameOfAModeThatListsNoneIsNoticed() {
        Fixtures.modes(art);
        init("aseprite");
        build().succeeded();
        Fixtures.write(art.resolve("prop_lit_1.png"), Fixtures.picture(9));

        assertThat(names(build().succeeded(), "built")).containsExactly("prop");
        assertThat(Fixtures.played(Fixtures.open(out.resolve("prop.json")).sheet(), "lit"))
                .hasSize(2);
    }

    @Test
    void aRenamedFollowerAndALostDataFileAreSaid() throws IOException {
        Path leader = Games.project(Games.grid(art.resolve("green.png"), 1));
        Games.grid(art.resolve("red.png"), 2);
        init("phaser", "--like", leader, "--where-fits");
        build("--strict").succeeded();

        Files.move(art.resolve("red.png"), art.resolve("pink.png"));
        Files.delete(art.resolve("hero.json"));
        build("--strict")
                .failed(
                        1,
                        "\"red.png\" should follow green.spritestage",
                        "hero.png has lost its data file",
                        "Nothing was written");
    }

    @Test
    void aModesTargetListsItsSheets() {
        init("modes");
        build().succeeded();

        assertThat(YamlReader.read(
                                BoundedFiles.text(out.resolve("manifest.yaml")), (line, why) -> new UserException(why))
                        .root()
                        .toString())
                .isEqualTo(
                        "{'version':'1','sheets':[{'id':'foes-bat','file':'foes-bat.yaml'},{'id':'hero','file':'hero.yaml'}]}"
                                .replace('\'', '"'));
    }

    @Test
    void aChangeToTheLeaderReachesItsFollowersWhileWatching() throws InterruptedException {
        art = root.resolve("ninjas");
        Path leader = Games.project(Games.grid(root.resolve("models/green.png"), 1));
        Games.grid(art.resolve("red.png"), 2);
        init("phaser", "--like", leader);
        Thread watcher = new Thread(() -> build("--watch"));
        watcher.start();
        try {
            Waiting.until("it is built", () -> Files.exists(out.resolve("red.json")));
            Games.edit(leader, "{'edit':'rename-clip','clip':'walk','to':'sneak'}");
            Waiting.until(
                    "it follows",
                    () -> BoundedFiles.text(out.resolve("red.json")).contains("red/sneak"));
            Games.grid(art.resolve("blue.png"), 3);
            Waiting.until("a new sheet is built", () -> Files.exists(out.resolve("blue.json")));
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void initSaysWhatDoesNotFitAndReplacesNoWorkspaceUnasked() {
        Path leader = Games.project(Games.grid(art.resolve("green.png"), 1));
        Games.grid(art.resolve("red.png"), 2);
        assertThat(init("phaser", "--like", leader).err()).contains("hero.json", "--where-fits");
        build().failed(1, "hero.json: does not fit green.spritestage", "it has 2 frames, and the project has 4");
        Invocation.of("init", art, "--format", "phaser", "--out", out).failed(1, "--force");
        Invocation.of("init", art, "--format", "gif", "--out", out, "--shared-atlas", "--force")
                .failed(2, "cannot share an atlas");
        Invocation.of("init", art, "--format", "gif", "--out", art, "--force").failed(1, "among the art");
        init("phaser", "--like", leader, "--where-fits", "--force");
        build().succeeded();
        assertThat(BoundedFiles.text(out.resolve("red.json"))).contains("red/walk");
    }

    @Test
    void realPhaserPlaysTwoSheetsOfOneAtlasWithTheManualsLines() {
        art = root.resolve("library");
        Stream.of("knight", "mage", "chest")
                .forEach(id -> Invocation.of("assets", "add", id, "--out", art).succeeded());
        init("phaser", "--shared-atlas");
        build("--strict").succeeded();
        Fixtures.write(
                out.resolve("game.ts"),
                Manual.code("workspaces.md", "ts").get(0).getBytes(UTF_8));
        Judges.run("", "players.mjs", "phaser", "game", out);
        Pixels drawn = Png.read(out.resolve("drawn.png"), Progress.NONE).keyed(0xff000000);

        Map.of("knight", 50, "mage", 150).forEach((id, x) -> {
            Sheet sheet = Fixtures.open(art.resolve(id + ".json")).sheet();
            Rect area = drawn.visibleBounds(new Rect(x - 50, 0, 100, 200));
            assertThat(sheet.clipNamed("walk-down").orElseThrow().steps().stream()
                            .map(sheet::pose))
                    .anySatisfy(pose -> {
                        assertThat(drawn.crop(area)).isEqualTo(pose.pixels());
                        assertThat(area).isEqualTo(pose.visibleBounds(1).moved(x, 100));
                    });
        });
    }

    private Invocation init(String format, Object... more) {
        return run(Stream.of("init", art, "--format", format, "--out", out), more)
                .succeeded();
    }

    private Invocation build(Object... more) {
        return run(Stream.of("build", art, "--json"), more);
    }

    private Invocation run(Stream<Object> start, Object... more) {
        return Invocation.with(
                Map.of("SPRITESTAGE_HOME", root.resolve("home").toString()),
                null,
                Stream.concat(start, Stream.of(more)).toArray());
    }

    private static List<String> names(Invocation build, String list) {
        return build.json().path(list).valueStream().map(JsonNode::asText).toList();
    }
}
