package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.HERO;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.tag;
import static spritestage.testing.Fixtures.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class CliTest {
    @TempDir
    Path folder;

    @Test
    void inspectPrintsALineForEachFileWithEveryField() {
        Path grid = write(folder.resolve("é.png"), Pixels.adopt(2, 1, new int[] {0x04010203, 0}));
        Invocation run = Invocation.of(
                "inspect", "--json", "--cell", "2x1", "--duration", 40, grid, folder.resolve("absent.json"));
        String digest = HexFormat.of().formatHex(Digests.sha256().digest(new byte[] {1, 2, 3, 4, 0, 0, 0, 0}));

        run.failed(1, "absent.json", "no such file");
        assertThat(run.out().lines()).hasSize(2).last().asString().contains("\"severity\":\"error\"", "\"frames\":[]");
        assertThat(run.json())
                .isEqualTo(Json.read(write(folder.resolve("expected.json"), """
                {'file':'%s','format':'grid','grid':{'cellWidth':2,'cellHeight':1,'margin':0,'spacing':0,'marginY':0,'spacingY':0,'columns':1,'rows':1,'key':null},'tickRate':60,
                 'frames':[{'name':'é 0','width':2,'height':1,'pivot':[1,1],'sha256':'%s','boxes':{},'points':{}}],
                 'clips':[{'name':'all','loop':'loop','passes':null,'speed':1,'loopFrom':0,'next':null,
                           'steps':[{'frame':0,'ms':40,'mirror':false,'offset':[0,0],'marks':[],'exactMs':40,'events':[],'boxes':{},'points':{}}],'playback':[0]}],
                 'problems':[]}""".formatted(grid, digest)))
                        .node());
    }

    @Test
    void namesCannotSteerTheTerminal() {
        Path file = aseprite(folder, pictures(0), tag("a\\u001b[2Jb", 0, 0));
        assertThat(Invocation.of("inspect", file).succeeded().out())
                .contains("[2Jb")
                .doesNotContain("\u001b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inspect",
                "inspct",
                "inspect a --cell 0x4",
                "inspect a --cell 4x4 --grid 1x1",
                "inspect a --key pink",
                "inspect a --duration 0",
                "inspect a --margin -1",
                "inspect a --preset nope",
                "export a --format nope --out b",
                "render a --out b.bmp",
                "render a --view nope --out b.png",
                "publish a"
            })
    void wrongUsageExitsWithTwo(String line) {
        Invocation.of((Object[]) line.split(" ", -1)).failed(2, "--help");
    }

    @Test
    void bashCompletesCommandsAndOptions() {
        String script = Invocation.of("completion").succeeded().out();
        String ask =
                "COMP_LINE='spritestage bake --fa'; COMP_WORDS=($COMP_LINE); COMP_CWORD=2; _complete_spritestage; echo $COMPREPLY";
        assertThat(Invocation.finish(new ProcessBuilder("bash"), script + "\n" + ask)
                        .out()
                        .strip())
                .isEqualTo("--facings");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "inspect",
                "export",
                "render",
                "login",
                "logout",
                "accounts",
                "publish",
                "pull",
                "restore",
                "bake",
                "pixelate",
                "generate",
                "image-key",
                "terrain tile",
                "terrain set",
                "style gold",
                "style dataset",
                "style train",
                "style add",
                "style list",
                "mcp"
            })
    void helpHasAnExampleAndTheManualHasEachOption(String command) {
        String help = Invocation.of((Object[]) (command + " --help").split(" ", -1))
                .succeeded()
                .out();
        assertThat(help).contains("Example:", "spritestage " + command);
        assertThat(Path.of("docs/cli.md"))
                .content(UTF_8)
                .contains(Pattern.compile("--[a-z-]+")
                        .matcher(help)
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }

    @Test
    void aStackTraceNeedsVerbose() {
        Path program = write(folder.resolve("hero.px.js"), "export default {}");
        Invocation.of("inspect", program).failed(1, "hero.px.js", "pxl");
        assertThat(Invocation.of("inspect", program, "--verbose").err()).contains("\tat ");
        assertThat(Invocation.of("render", program, "--out", "a.png", "--verbose")
                        .err())
                .contains("\tat ");
    }

    @Test
    void exportReplacesAProjectOnlyByForceAndItsInputNever() {
        Path project = folder.resolve("hero.spritestage");
        Invocation.of("export", HERO, "--format", "project", "--out", folder).succeeded();
        Invocation.of("export", HERO, "--format", "project", "--out", folder).failed(1, "--force");
        Invocation.of("export", HERO, "--format", "project", "--out", folder, "--force")
                .succeeded();
        Invocation.of("export", project, "--format", "project", "--out", folder, "--force")
                .failed(1, "is an input");
        Invocation.of(
                        "export",
                        write(folder.resolve("sprite.png"), picture(0)),
                        "--format",
                        "rpg-actor",
                        "--out",
                        folder)
                .failed(1, "is an input");
        Invocation.of("export", HERO, "--format", "project", "--out", folder, "--stem", "../up")
                .succeeded();
        assertThat(BoundedFiles.list(folder))
                .extracting(FileNames::name)
                .containsExactly("__up.spritestage", "hero.spritestage", "sprite.png");
    }

    @Test
    void renderDrawsTheStepAtATimeOrTheWholeClip() {
        Path sheet = aseprite(folder, pictures(0, 1, 2), tag("a", 0, 0), tag("b", 1, 2));
        JsonNode stats = Invocation.of(
                        "render",
                        sheet,
                        "--view",
                        "flat",
                        "--clip",
                        "b",
                        "--time",
                        150,
                        "--size",
                        "18x24",
                        "--out",
                        folder.resolve("b.png"),
                        "--stats")
                .succeeded()
                .json();
        Invocation.of("render", sheet, "--clip", "b", "--size", "6x8", "--out", folder.resolve("b.gif"))
                .succeeded();

        assertThat(Png.read(folder.resolve("b.png"), Progress.NONE))
                .isEqualTo(picture(2).enlarged(3));
        assertThat(stats.path("spriteDrawCalls").asInt()).isEqualTo(1);
        assertThat(canvases(read(folder.resolve("b.gif")).sheet())).isEqualTo(pictures(1, 2));
        Invocation.of("render", sheet, "--clip", "c", "--out", folder.resolve("c.png"))
                .failed(1, "no clip \"c\"", "\"a\", \"b\"");
        Invocation.of("render", sheet, "--out", folder.resolve("sheet.png")).failed(1, "is an input");
    }

    @Test
    void withNoDisplayOnlyTheEditorFailsAndWithNoDriverRenderSaysWhy() throws IOException, InterruptedException {
        Object[] render = {"render", HERO, "--out", folder.resolve("a.png")};
        Invocation.finish(withoutDisplay(render)).succeeded();
        Invocation.finish(withoutDisplay()).failed(1, "needs a display");

        ProcessBuilder noDriver = withoutDisplay(render);
        noDriver.environment()
                .put(
                        "__EGL_VENDOR_LIBRARY_FILENAMES",
                        folder.resolve("none.json").toString());
        Invocation.finish(noDriver).failed(1, "OpenGL 3.3 could not start", "libgl1-mesa-dri");
    }

    private static ProcessBuilder withoutDisplay(Object... arguments) {
        ProcessBuilder process = Invocation.process(List.of(), arguments);
        process.environment().remove("DISPLAY");
        return process;
    }

    @Test
    void aLineBreakInANameOrAPathNeverReachesTheTerminal() {
        Fixtures.inFolder(root -> {
            Path art = Fixtures.aseprite(
                    root.resolve("a\nerror: b"),
                    Fixtures.pictures(0),
                    Fixtures.tag("walk\\nerror: c\\u2028error: d", 0, 0));

            for (Invocation run : List.of(
                    Invocation.of("inspect", art),
                    Invocation.of("export", art, "--format", "gif", "--out", art.resolveSibling("out")),
                    Invocation.of("inspect", art.resolveSibling("gone")))) {
                assertThat(run.out() + run.err()).contains("a↵error: b").doesNotContainPattern("\\Rerror: [bcd]");
            }
        });
    }

    @Test
    void aResultThatCannotBeWrittenIsAFailure() {
        Invocation.finish(Invocation.process(List.of(), "inspect", "--json", Fixtures.HERO)
                        .redirectOutput(new File("/dev/full")))
                .failed(1, "Standard output cannot be written");
    }
}
