package spritestage.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spritestage.app.export.Export;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Resources;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Ids;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Judges;
import spritestage.testing.Manual;

/** The helpers for Phaser, PixiJS and libGDX, and the manual's lines for them, in the real engines. */
class PlayersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"phaser,1,auto,1", "phaser,2,30,2", "pixi,3,auto,1", "pixi,4,30,2", "libgdx,5,auto,1", "libgdx,6,30,2"})
    void theHelperPlaysEveryTickAsWeDo(String engine, long seed, String maxSize, int scale) {
        Conformance conformance = new Conformance(seed, scale);
        Export export = Exports.write(
                conformance.sheet,
                engine,
                folder,
                "hero",
                Map.of(
                        "runtime",
                        "on",
                        "rotate",
                        "on",
                        "border",
                        "1",
                        "prefix",
                        "hero/",
                        "maxSize",
                        maxSize,
                        "atlasScale",
                        "" + scale));
        assertThat(export.previews().size() > 1).isEqualTo(maxSize.equals("30"));
        Fixtures.write(folder.resolve("script.json"), Json.pretty(conformance.script(name -> name)));

        if (engine.equals("libgdx")) {
            libGdx("Conformance");
        } else {
            Judges.run("", "players.mjs", engine, "conformance", folder);
        }

        conformance.check(
                Json.read(folder.resolve("answers.json")).node(),
                Png.read(folder.resolve("drawn.png"), Progress.NONE),
                name -> name,
                name -> name);
    }

    @ParameterizedTest
    @CsvSource({"phaser,0", "phaser,1", "pixi,0", "pixi,1", "libgdx,0", "libgdx,1"})
    void theManualsGameShowsTheHeroOnItsPivot(String engine, int block) {
        boolean helper = block == 0;
        Exports.write(
                ManualHero.SHEET, engine, folder, "hero", helper ? Map.of("runtime", "on") : Map.of("prefix", "hero/"));
        Exports.write(Conformance.sheet(1), engine, folder, "slime", Map.of("prefix", "slime/"));
        boolean java = engine.equals("libgdx");
        Fixtures.write(
                folder.resolve(java ? "Game.java" : "game.ts"),
                Manual.code(engine + ".md", java ? "java" : "ts").get(block).getBytes(UTF_8));

        String printed = java ? libGdx("ManualGame") : Judges.run("", "players.mjs", engine, "game", folder);

        Pixels drawn = Png.read(folder.resolve("drawn.png"), Progress.NONE);
        if (helper) {
            ManualHero.checkPrinted(printed);
        }
        if (java && !helper) {
            ManualHero.checkCornerAt(drawn, 100, 100);
        } else {
            ManualHero.checkStandsAt(drawn, 100, 100);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "ABOVE"})
    void theManualsPhaserLampLightsTheBallFromItsSide(Ball.Side side) {
        Sheet ball = Fixtures.sheet(Ball.ART);
        Exports.write(
                ball.withClips(List.of(ball.clips().get(0).withName("idle")), new Ids(ball.nextId())),
                "phaser",
                folder,
                "hero",
                Map.of("maps", "on", "runtime", "on"));
        Point lamp = Ball.lampOn(side, 100, 100);
        Fixtures.write(
                folder.resolve("game.ts"),
                Manual.code("phaser.md", "ts")
                        .get(2)
                        .replace("addLight(52, 88", "addLight(" + lamp.x() + ", " + lamp.y())
                        .getBytes(UTF_8));
        Judges.run("", "players.mjs", "phaser", "game", folder);

        assertThat(Ball.lead(Ball.standingAt(Png.read(folder.resolve("drawn.png"), Progress.NONE), 100, 100), side))
                .isGreaterThan(2);
    }

    /** Compiles the helper as a game for Java 8 would, and runs one of our programs over it in the export's folder. */
    private String libGdx(String program) {
        Fixtures.write(folder.resolve(program + ".java"), Resources.bytes("engines/" + program + ".java"));
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator, folder + File.pathSeparator, ""));
        for (Path source : BoundedFiles.list(folder).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .sorted()
                .toList()) {
            String release = source.endsWith("ClipSprite.java") ? "8" : "17";
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int code = ToolProvider.getSystemJavaCompiler()
                    .run(null, errors, errors, "-proc:none", "--release", release, "-cp", classPath, source.toString());
            assertThat(code).as(errors.toString(UTF_8)).isZero();
        }
        return Invocation.finish(new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                classPath,
                                program)
                        .directory(folder.toFile()))
                .succeeded()
                .out();
    }
}
