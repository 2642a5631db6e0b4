package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.open.Opener;
import spritestage.app.open.UserPrograms;
import spritestage.app.preferences.UserSettings;
import spritestage.document.Document;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.files.Resources;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.program.ArtProgram;
import spritestage.program.Consents;
import spritestage.program.ProgramKind;
import spritestage.program.ProgramTools;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;
import spritestage.testing.ArtPrograms;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class ArtProgramTest {
    @TempDir
    Path folder;

    private Path game;
    private UserFolders folders;

    @BeforeEach
    void nameNode() {
        game = folder.resolve("game");
        folders = UserFolders.under(folder.resolve("home"));
        ArtPrograms.settings().write(UserSettings.file(folders));
    }

    @Test
    void aPaintedSheetHasExactPixelsAndItsProjectKeepsThemWithoutConsent() {
        Path lantern = ArtPrograms.lantern(game);
        Path project = game.resolve("lantern.spritestage");

        run("inspect", lantern)
                .failed(1, "runs only if you agree", "--allow-fs-read=" + FileNames.target(game), "--run");
        assertThat(run("export", lantern, "--run", "--format", "project", "--out", game)
                        .succeeded()
                        .err())
                .isEmpty();

        Sheet sheet = Fixtures.open(project).sheet();
        assertThat(Fixtures.canvases(sheet)).isEqualTo(ArtPrograms.lanternFrames(0xffcc33));
        assertThat(Fixtures.played(sheet, "burn")).containsExactly(1, 2, 1);
        assertThat(sheet.clipNamed("burn").orElseThrow().meanStepMs()).isEqualTo(250);
        assertThat(sheet.clipNamed("light").orElseThrow())
                .matches(clip -> clip.loop() == LoopMode.ONCE
                        && clip.steps().get(1).marks().equals(List.of("spark")));
        assertThat(run("export", project, "--format", "grid", "--out", folder.resolve("out"))
                        .succeeded()
                        .err())
                .contains("last pixels", "--run");
        run("export", project, "--strict", "--format", "grid", "--out", folder.resolve("out"))
                .failed(1, "--strict");
        assertThat(folders.consents()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            glow[lit ? 1 : 0]     | glow[7]                                      | lantern.tsx: line 16: undefined is not a colour
            frames: [0, 1]        | frames: [0, 9]                               | line 22: The clip "light" has frame 9, and the sheet's frames are 0 to 2
            ClipLoopMode.Once     | ClipLoopMode.once                            | ClipLoopMode has Loop, Once, PingPong, and no once
            columns: 3            | columns: 4                                   | line 22: The sheet's grid is 32×8, and its texture is only 24×8
            name: "lantern",      | name: "lantern" as as,,                      | lantern.tsx: line 9:
            name: "lantern",      | name: require("@spawnite/engine").noise(),   | line 9: noise from @spawnite/engine is unsupported
            name: "lantern",      | name: require("fs").writeFileSync("x", ""),  | line 9: A painted sheet may only read its own project
            name: "lantern",      | name: require("fs").readdirSync(".."),       | line 9: A painted sheet may only read its own project
            """)
    void aFaultInAPaintedSheetNamesItsLine(String from, String to, String words) {
        Path lantern = ArtPrograms.lantern(game);
        Fixtures.write(lantern, BoundedFiles.text(lantern).replace(from, to).getBytes(UTF_8));

        run("inspect", lantern, "--run").failed(1, words);
        assertThat(BoundedFiles.list(game)).hasSize(2);
    }

    @Test
    void anImportMayUseThePathsOfTheProjectsConfiguration() {
        Path lantern = Fixtures.edit(ArtPrograms.lantern(game), "./sizes", "@/sizes");
        Fixtures.write(
                game.resolve("tsconfig.json"), "{ // With a comment\n'compilerOptions': {'paths': {'@/*': ['./*']}}}");

        assertThat(Fixtures.canvases(open(lantern).sheet())).isEqualTo(ArtPrograms.lanternFrames(0xffcc33));
    }

    @Test
    void whatIsGuessedOfAPaintedSheetIsSaid() {
        Path dot = Fixtures.write(game.resolve("dot.js"), """
                import { definePalette, definePixelTexture } from '@spawnite/engine';
                const { ink, sky } = definePalette({ ramps: { ink: ['#123'], sky: ['#004', '#008'] } }).ramps;
                definePixelTexture({ name: 'dot', width: 2, height: 1, paint({ color }) { color.setPixel(0, 0, ink[1]); color.setPixel(1, 0, sky[1]); color.setPixel(2, 0, 0); } });""");

        Document document = open(dot);

        assertThat(Fixtures.canvases(document.sheet()))
                .containsExactly(Pixels.adopt(2, 1, new int[] {0xff112233, 0xff000044}));
        assertThat(Fixtures.messages(document.problems()))
                .contains("counted from 1", "never clears its alpha", "outside its texture");
    }

    @Test
    void pxlIsFoundInTheProjectOrTheSettingsAndItsSheetsOrItsAnimsOpen() {
        Fixtures.aseprite(game.resolve("made"), Fixtures.pictures(0, 1), Fixtures.tag("walk", 0, 1));
        Fixtures.write(game.resolve("heart.png"), Fixtures.picture(2));
        Path parts = Fixtures.write(game.resolve("art/parts.px.js"), "output('../heart.png', 'sprites/heart.png')");
        Path hero =
                Fixtures.write(game.resolve("art/hero.px.js"), "include('parts.px.js')\noutput('../made', 'anims')");
        run("inspect", hero, "--run").failed(1, "needs pxl", "pxl-pixelart");
        Path pxl = Fixtures.write(folder.resolve("tools/bin/pxl.js"), Resources.bytes("programs/pxl.js"));
        ArtPrograms.settings()
                .with(UserPrograms.PXL, Optional.of(folder.resolve("tools").toString()))
                .write(UserSettings.file(folders));

        Document loose = open(hero);
        Path own = Fixtures.write(game.resolve("node_modules/pxl-pixelart/bin/pxl.js"), BoundedFiles.bytes(pxl, 1));
        Document packed = open(Fixtures.edit(hero, "anims", "."));

        assertThat(Fixtures.canvases(loose.sheet())).isEqualTo(Fixtures.pictures(0, 1, 2));
        assertThat(Fixtures.clipNames(loose.sheet())).containsExactly("walk", "heart");
        assertThat(loose.sourceFiles()).map(FileNames::name).containsExactly("hero.px.js", "parts.px.js");
        assertThat(Fixtures.canvases(packed.sheet())).isEqualTo(Fixtures.pictures(0, 1));
        assertThat(Fixtures.messages(packed.problems())).contains("also makes \"heart\"");
        run("inspect", hero).failed(1, FileNames.target(own) + " build");
        Fixtures.write(parts, "\n\nsprit()");
        run("inspect", hero, "--run").failed(1, "parts.px.js: line 3", "sprit is not defined");
    }

    @Test
    void consentIsForOneFolderAndOneCommand() {
        Path file = command("cp art.png {out}/sheet.png && touch ran");
        ArtProgram program = ArtProgram.of(file, ProgramKind.COMMAND, new ProgramTools("", null, folder));
        new Consents(folders).give(program);
        Fixtures.copyFolder(game, folder.resolve("copy"));

        assertThat(run("inspect", file).succeeded().out()).contains("command, 2 frames");
        run("inspect", folder.resolve("copy/hero.command.json")).failed(1, "only if you agree");
        run("inspect", command("cp art.png {out}/sheet.png && touch other")).failed(1, "only if you agree");
        new Consents(folders).withdraw(program);

        assertThat(List.of(game.resolve("ran"), game.resolve("other"), folder.resolve("copy/ran")))
                .map(Files::exists)
                .containsExactly(true, false, false);
        assertThat(new Consents(folders).has(program)).isFalse();
    }

    @Test
    void noProjectWorkspacePackOrCastRunsAnythingUnasked() throws IOException {
        Path file = command("cp art.png {out}/sheet.png && touch ../ran");
        Path project = game.resolve("hero.spritestage");
        run("export", file, "--run", "--format", "project", "--out", game).succeeded();
        Files.delete(folder.resolve("ran"));
        Fixtures.write(game.resolve("art.png"), Fixtures.grid(Fixtures.pictures(0, 3), 2, 0, 0));

        run("init", game, "--format", "grid", "--out", folder.resolve("built")).succeeded();
        run("build", game).succeeded();
        run("pack", "publish", game, "--out", folder.resolve("pack")).succeeded();
        run("inspect", Fixtures.HERO, "--like", project);
        run(
                        "edit",
                        project,
                        "--script",
                        Fixtures.write(
                                folder.resolve("edit"),
                                "{'edit': 'add-to-cast', 'sheet': {'path': 'hero.command.json'}}"))
                .succeeded();
        assertThat(run("inspect", project).succeeded().err()).contains("no program is run from here");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(Fixtures.canvases(
                        Fixtures.open(folder.resolve("built/hero.png")).sheet()))
                .isEqualTo(Fixtures.pictures(0, 1));

        run("build", game, "--run").succeeded();

        assertThat(Fixtures.canvases(
                        Fixtures.open(folder.resolve("built/hero.png")).sheet()))
                .isEqualTo(Fixtures.pictures(0, 3));
    }

    @Test
    void aProgramThatFailsOrRunsAwayIsStoppedAndTheLastArtStays() {
        Path project = game.resolve("hero.spritestage");
        run("export", command("cp art.png {out}"), "--run", "--format", "project", "--out", game)
                .succeeded();

        run("inspect", command("sleep 99; : {out}"), "--run").failed(1, "more than 1 second", "was stopped");
        run("inspect", command("truncate -s 300M {out}/a.png; sleep 99"), "--run")
                .failed(1, "more than 256 MB");
        run("inspect", command(": {out}"), "--run").failed(1, "did not write its sheet");
        run("inspect", command("echo junk > {out}/a.json"), "--run").failed(1, "hero.command.json wrote a.json");
        command("echo no luck >&2; exit 4; : {out}");
        run("export", project, "--run", "--format", "grid", "--out", folder.resolve("out"))
                .failed(1, "exit code 4", "no luck");

        assertThat(Fixtures.canvases(open(project).sheet())).isEqualTo(Fixtures.pictures(0, 1));
        UserSettings.DEFAULT
                .with(UserPrograms.NODE, Optional.of("no-such-node"))
                .write(UserSettings.file(folders));
        run("inspect", ArtPrograms.lantern(game), "--run").failed(1, "needs Node", "nodejs.org");
    }

    private Path command(String script) {
        if (!Files.exists(game.resolve("art.png"))) {
            Fixtures.write(game.resolve("art.png"), Fixtures.grid(Fixtures.pictures(0, 1), 2, 0, 0));
        }
        return Fixtures.write(
                game.resolve("hero.command.json"),
                "{'command': ['sh', '-c', '%s'], 'inputs': ['art.png'], 'seconds': 1, 'cell': [%s, %s]}"
                        .formatted(script, Fixtures.WIDTH, Fixtures.HEIGHT));
    }

    private Document open(Path file) {
        return Opener.open(
                        List.of(file),
                        ImportOptions.DEFAULT,
                        new UserPrograms(folders, () -> UserSettings.read(UserSettings.file(folders)), true),
                        Progress.NONE)
                .document();
    }

    private Invocation run(Object... arguments) {
        return Invocation.with(Map.of("SPRITESTAGE_HOME", folders.data().toString()), null, arguments);
    }
}
