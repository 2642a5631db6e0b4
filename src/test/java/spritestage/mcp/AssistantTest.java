package spritestage.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.program.ArtProgram;
import spritestage.program.Consents;
import spritestage.program.ProgramKind;
import spritestage.program.ProgramTools;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Judges;

/** One session of the official TypeScript client with the real program, in a process of its own. */
class AssistantTest {
    @TempDir
    static Path folder;

    private static final Map<String, JsonNode> RESULTS = new HashMap<>();
    private static Path game;
    private static JsonNode tools;

    @BeforeAll
    static void converse() throws IOException {
        game = folder.resolve("game");
        Path secret = Fixtures.aseprite(folder.resolve("secret"), Fixtures.pictures(0));
        Invocation.of("export", secret, "--format", "project", "--stem", "reaching", "--out", game)
                .succeeded();
        Files.createSymbolicLink(game.resolve("link"), secret.getParent());
        Files.createDirectories(game.resolve("linked"));
        Files.createSymbolicLink(game.resolve("linked/chest.png"), folder.resolve("secret/sheet.png"));
        Path program = Fixtures.write(game.resolve("x.command.json"), "{'command': ['touch', 'ran', '{out}']}");
        new Consents(UserFolders.under(folder))
                .give(ArtProgram.of(program, ProgramKind.COMMAND, new ProgramTools("", null, folder)));
        Fixtures.write(game.resolve("mine.png"), Fixtures.picture(1));
        Fixtures.write(game.resolve("package.json"), "{}");
        Map<String, String[]> calls = new LinkedHashMap<>();
        """
                list      | list_assets | {'category': 'prop'}
                add       | add_asset   | {'id': 'chest', 'out': 'art'}
                mark      | edit        | {'file': 'art/chest.json', 'edits': [{'edit': 'add-mark', 'clip': 'open', 'step': 0, 'name': 'créak'}]}
                wrong     | edit        | {'file': 'art/chest.json', 'edits': [{'edit': 'add-mark', 'clip': 'open', 'step': 0, 'name': 'b'}, {'edit': 'remove-clip', 'clip': 'none'}]}
                inspect   | inspect     | {'file': 'art/chest.json'}
                render    | render      | {'file': 'art/chest.spritestage', 'clip': 'open', 'size': [64, 48]}
                lit       | render      | {'file': 'art/chest.json', 'view': 'lit', 'size': [64, 48], 'out': 'lit.png'}
                export    | export      | {'file': 'art/chest.json', 'format': 'phaser', 'out': 'built'}
                again     | render      | {'file': 'art', 'clip': 'open', 'size': [64, 48], 'out': 'lit.png'}
                over art  | render      | {'file': 'art/chest.json', 'out': 'mine.png'}
                over data | export      | {'file': 'art/chest.json', 'format': 'aseprite', 'out': '.', 'stem': 'package'}
                unknown   | inspect     | {'file': 'art/chest.json', 'run': true}
                program   | inspect     | {'file': 'x.command.json'}
                out up    | inspect     | {'file': '../secret/sheet.json'}
                out link  | render      | {'file': 'link/sheet.json'}
                out named | render      | {'file': 'reaching.spritestage'}
                out art   | edit        | {'file': 'art/chest.json', 'edits': [{'edit': 'add-art', 'art': [{'path': '../../secret/sheet.json'}]}]}
                out saved | edit        | {'file': 'art/chest.json', 'edits': [{'edit': 'set-export', 'settings': {'format': 'phaser', 'folder': '../../secret'}}]}
                out write | export      | {'file': 'art/chest.json', 'format': 'phaser', 'out': 'link'}
                out file  | export      | {'file': 'art/chest.json', 'format': 'phaser', 'out': 'linked'}
                out add   | add_asset   | {'id': 'pot', 'out': '..'}
                """.lines().map(line -> line.split(" *\\| ", -1)).forEach(call -> calls.put(call[0], call));
        ObjectNode task = Json.object()
                .set(
                        "command",
                        Json.texts(Invocation.process(List.of(), "mcp", game).command()));
        task.putObject("env").put("SPRITESTAGE_HOME", folder.toString());
        calls.values()
                .forEach(call -> task.withArrayProperty("calls")
                        .addObject()
                        .put("name", call[1])
                        .set(
                                "arguments",
                                Json.parseWhole(call[2].replace('\'', '"')).orElseThrow()));

        JsonNode session =
                Json.parseWhole(Judges.run(task.toString(), "assistant.mjs")).orElseThrow();

        tools = session.get("tools");
        calls.keySet().forEach(name -> RESULTS.put(name, session.get("results").get(RESULTS.size())));
    }

    @Test
    void itAddsAnAssetMarksAStepRendersItAndExportsIt() {
        assertThat(List.of("list", "add", "mark", "inspect", "render", "lit", "export"))
                .allSatisfy(call -> assertThat(RESULTS.get(call).path("isError").asBoolean())
                        .as(text(call))
                        .isFalse());
        assertThat(Json.parseWhole(text("list")).orElseThrow().findValuesAsText("id"))
                .contains("chest")
                .doesNotContain("knight");
        assertThat(Json.parseWhole(text("inspect")).orElseThrow().toString()).contains("créak");
        Pixels drawn = Png.decode(
                "",
                Base64.getDecoder()
                        .decode(RESULTS.get("render").at("/content/1/data").asText()));
        Sheet exported = Fixtures.open(game.resolve("built/chest.json")).sheet();
        assertThat(Palette.of(drawn))
                .containsExactlyInAnyOrderElementsOf(Palette.of(exported.pose(
                                exported.clipNamed("open").orElseThrow().steps().get(0))
                        .pixels()));
        assertThat(Png.bounds(game.resolve("lit.png")))
                .isEqualTo(drawn.bounds())
                .isEqualTo(new Rect(0, 0, 64, 48));
        assertThat(exported.marks()).contains("créak").doesNotContain("b");
        assertThat(text("wrong")).contains("line 2", "none", "Nothing was changed");
        assertThat(text("unknown")).startsWith("run is not known");
    }

    @Test
    void theEditToolsSchemaIsThatOfEditList() {
        assertThat(tools)
                .map(tool -> tool.get("name").asText())
                .containsExactly("list_assets", "add_asset", "inspect", "edit", "render", "export");
        assertThat(tools.at("/3/inputSchema/properties/edits/items/oneOf"))
                .containsExactlyElementsOf(Invocation.of("edit", "--list").json());
    }

    @Test
    void itStaysInItsFolderAndRunsNoProgramEvenWithConsent() {
        assertThat(RESULTS.keySet())
                .filteredOn(call -> call.startsWith("out "))
                .hasSize(8)
                .allSatisfy(call -> {
                    assertThat(RESULTS.get(call).path("isError").asBoolean())
                            .as(call)
                            .isTrue();
                    assertThat(text(call)).as(call).contains("is outside");
                });
        assertThat(BoundedFiles.list(folder.resolve("secret"))).hasSize(2);
        assertThat(Png.read(folder.resolve("secret/sheet.png"), Progress.NONE)).isEqualTo(Fixtures.picture(0));
        assertThat(text("program")).contains("no program is run");
        assertThat(game.resolve("ran")).doesNotExist();
    }

    @Test
    void itReplacesOnlyWhatItWrote() {
        assertThat(text("again")).contains("Drew art/chest.spritestage", "Wrote lit.png");
        assertThat(List.of(text("over art"), text("over data"))).allMatch(text -> text.contains("do not replace"));
        assertThat(Png.read(game.resolve("mine.png"), Progress.NONE)).isEqualTo(Fixtures.picture(1));
        assertThat(game.resolve("package.json")).hasContent("{}");
    }

    private static String text(String call) {
        return RESULTS.get(call).at("/content/0/text").asText();
    }

    @Test
    void aLineThatIsNoMessageIsPassedOverAndTheEndOfTheInputEndsIt() {
        Invocation session = Invocation.finish(Invocation.process(List.of(), "mcp", game), """
            hello
            {"jsonrpc": "2.0", "id": 7, "method": "initialize", "params": {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "a", "version": "1"}}}
            """)
                .succeeded();

        assertThat(session.json().get("id").asInt()).isEqualTo(7);
        assertThat(session.err()).contains("\"hello\"");
    }
}
