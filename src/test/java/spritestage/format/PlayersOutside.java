package spritestage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.export.Export;
import spritestage.document.Document;
import spritestage.document.edit.StepEdit;
import spritestage.io.files.Resources;
import spritestage.io.json.Json;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.GameValue;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Ball;
import spritestage.testing.Engines;
import spritestage.testing.Fixtures;
import spritestage.testing.Manual;

/** The exports for Godot and LÖVE, and the manual's lines for them, in the real engines. {@code bin/test-outside} runs this. */
class PlayersOutside {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"7,auto,1", "8,30,2"})
    void godotPlaysEveryTickAsWeDo(long seed, String maxSize, int scale) {
        Conformance conformance = new Conformance(seed, scale);
        Export export = export(conformance.sheet, "godot-scene", maxSize, scale);
        UnaryOperator<String> clipName = name -> name.equals("RESET") ? "RESET_" : name.replaceAll("[/:,\\[\n]", "_");
        Fixtures.write(folder.resolve("script.json"), Json.pretty(conformance.script(clipName)));

        godot("conformance.gd");

        conformance.check(answers(), drawn(), clipName, name -> name.replaceAll("[.:\"/%]", "_"));
        assertThat(String.join("\n", Message.texts(export.warnings())))
                .contains("every clip name", "RESET_", "every box name", "every point name");
    }

    @ParameterizedTest
    @CsvSource({"9,auto,1", "10,30,2"})
    void lovePlaysEveryTickAsWeDo(long seed, String maxSize, int scale) {
        Conformance conformance = new Conformance(seed, scale);
        Export export = export(conformance.sheet, "love", maxSize, scale);
        JsonNode script = conformance.script(name -> name);
        Fixtures.write(
                folder.resolve("script.txt"),
                script.get("width") + " " + script.get("height") + "\n"
                        + script.get("runs")
                                .valueStream()
                                .map(run -> run.valueStream()
                                        .map(value -> HexFormat.of()
                                                .formatHex(value.asText().getBytes(UTF_8)))
                                        .collect(Collectors.joining(",", "", ",\n")))
                                .collect(Collectors.joining()));

        love(new String(Resources.bytes("engines/conformance.lua"), UTF_8));

        conformance.check(answers(), drawn(), name -> name, name -> name);
        assertThat(export.warnings()).isEmpty();
    }

    @Test
    void theManualsLoveGameShowsTheHeroOnItsPivot() {
        export(ManualHero.SHEET, "love", "auto", 1);

        ManualHero.checkPrinted(
                love(Manual.code("love.md", "lua").get(0) + new String(Resources.bytes("engines/watch.lua"), UTF_8)));

        ManualHero.checkStandsAt(drawn(), 100, 100);
    }

    /** The level refers to the export's nodes and signal, and goes on working when the sheet is exported again with more in it. */
    @Test
    void theManualsGodotLevelShowsTheHeroOnItsPivotAndSurvivesANewExport() {
        export(Conformance.sheet(1), "godot-scene", "30", 2);
        Fixtures.write(folder.resolve("level.tscn"), Resources.bytes("engines/level.tscn"));
        Fixtures.write(
                folder.resolve("level.gd"),
                Manual.code("godot.md", "gdscript").get(0).getBytes(UTF_8));
        assertThat(godot("watch.gd")).contains("hit 12");

        export(ManualHero.SHEET, "godot-scene", "auto", 1);

        ManualHero.checkPrinted(godot("watch.gd"));
        ManualHero.checkStandsAt(drawn(), 100, 100);
    }

    @Test
    void theManualsLinesForGodotsFramesShowTheHeroOnItsPivot() {
        export(ManualHero.SHEET, "godot", "auto", 1);
        Fixtures.write(
                folder.resolve("level.gd"),
                Manual.code("godot.md", "gdscript").get(1).getBytes(UTF_8));
        Fixtures.write(folder.resolve("level.tscn"), """
[gd_scene format=3]
[ext_resource type="Script" path="level.gd" id="1"]
[node name="Level" type="AnimatedSprite2D"]
script = ExtResource("1")
position = Vector2(100, 100)
""");

        godot("watch.gd");

        ManualHero.checkStandsAt(drawn(), 100, 100);
    }

    /** {@code MapsTest} holds the stage to the same sides. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void godotLightsTheBallFromEachSideAndItsSpotGlowsHoweverItIsMirrored(boolean mirrorStep) {
        Sheet plain = Fixtures.sheet(Ball.GLOWING);
        Exports.write(
                new StepEdit.SetMirror(plain.clips().get(0).id(), null, mirrorStep)
                        .applyTo(Document.EMPTY.withSheet(plain))
                        .sheet(),
                "godot-scene",
                folder.resolve("art"),
                "hero",
                Map.of("maps", "on"));
        ArrayNode lamps = Json.object().putArray("lamps");
        for (boolean flip : List.of(false, true)) {
            for (Ball.Side side : Ball.Side.values()) {
                int x = 100 + 100 * lamps.size();
                Point lamp = Ball.lampOn(side, x, 100);
                lamps.addObject()
                        .put("x", x)
                        .put("y", 100)
                        .put("flip", flip)
                        .put("lampX", lamp.x())
                        .put("lampY", lamp.y())
                        .put("side", side.name());
            }
        }
        Fixtures.write(folder.resolve("lamps.json"), Json.pretty(lamps));
        godot("lights.gd");

        assertThat(lamps).hasSize(8).allSatisfy(lamp -> {
            Pixels ball = Ball.standingAt(drawn(), lamp.get("x").asInt(), 100);
            int spot = (lamp.get("flip").asBoolean() == mirrorStep ? ball : ball.mirrored())
                    .at(Ball.SPOT.x(), Ball.SPOT.y());
            assertThat(Ball.lead(ball, Ball.Side.valueOf(lamp.get("side").asText())))
                    .isGreaterThan(2);
            assertThat(Argb.green(spot) - Argb.red(spot)).isGreaterThan(0x70);
        });
    }

    @Test
    void godotLoadsANumberPastSixtyFourBitsAndIsKnownToLoseANul() {
        Function<String, Sheet> hitting = value -> ManualHero.hitting(GameValue.typed(value));
        Fixtures.write(folder.resolve("level.tscn"), Resources.bytes("engines/level.tscn"));
        Fixtures.write(
                folder.resolve("level.gd"),
                Manual.code("godot.md", "gdscript").get(0).getBytes(UTF_8));

        assertThat(export(hitting.apply("[100000000000000000000, \"\\\\u0000\"]"), "godot-scene", "auto", 1)
                        .warnings())
                .isEmpty();
        assertThat(godot("watch.gd")).contains("hit [100000000000000000000.0");
        assertThat(Message.texts(export(hitting.apply("\"a\\u0000\""), "godot-scene", "auto", 1)
                        .warnings()))
                .singleElement()
                .asString()
                .contains("hero.tscn has a NUL");
    }

    private Export export(Sheet sheet, String format, String maxSize, int scale) {
        Export export = Exports.write(
                sheet, format, folder.resolve("art"), "hero", Map.of("maxSize", maxSize, "atlasScale", "" + scale));
        assertThat(export.previews().size() > 1).isEqualTo(maxSize.equals("30"));
        assertThat(export.leftOut().isEmpty()).isEqualTo(!format.equals("godot"));
        return export;
    }

    /** Imports the folder as a project, and runs a script in it. Godot must have nothing to complain of. */
    private String godot(String script) {
        return Engines.godot(folder, script);
    }

    private String love(String main) {
        Fixtures.write(folder.resolve("main.lua"), main.getBytes(UTF_8));
        Fixtures.write(folder.resolve("conf.lua"), """
function love.conf(t) t.modules.audio = false end
function love.errorhandler(message) print(debug.traceback(message)) os.exit(1) end
""");
        return Engines.run(folder, "love", ".");
    }

    private JsonNode answers() {
        return Json.read(folder.resolve("answers.json")).node();
    }

    private Pixels drawn() {
        return Png.read(folder.resolve("drawn.png"), Progress.NONE);
    }
}
