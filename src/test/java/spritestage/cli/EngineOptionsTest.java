package spritestage.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.io.files.BoundedFiles;
import spritestage.io.json.Json;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.sheet.Art;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** The options that fit an export to a game, and the care that is taken of the game's own code. */
class EngineOptionsTest {
    private static final String HERO = "sample-sheets/hero.json";

    @TempDir
    Path out;

    @Test
    void phasersKeysAreAsReleasedWithoutAPrefixAndSaidToBeGlobal() {
        assertThat(export("phaser").succeeded().err()).contains("global", "--prefix");
        List<String> plain = json("hero.json").get("anims").findValuesAsText("key").stream()
                .filter(key -> !key.equals("hero"))
                .toList();

        assertThat(export("phaser", "--prefix", "hero:").succeeded().err()).doesNotContain("global", "changed");

        assertThat(plain).contains("walk-down");
        assertThat(json("hero.json")
                        .get("anims")
                        .valueStream()
                        .map(anim -> anim.get("key").asText()))
                .containsExactlyElementsOf(plain.stream().map("hero:"::concat).toList());
    }

    @Test
    void pixisFrameNamesTakeThePrefixAndItsClipsDoNot() {
        export("pixi", "--prefix", "p/").succeeded();

        assertThat(json("hero.json").get("frames").properties())
                .isNotEmpty()
                .allMatch(frame -> frame.getKey().startsWith("p/"));
        assertThat(json("hero.json").at("/animations/walk-down/0").asText()).startsWith("p/");
    }

    @Test
    void aFormatSaysWhichOptionsItHasNoUseFor() {
        assertThat(export("grid", "--prefix", "p", "--runtime", "--border", "1")
                        .succeeded()
                        .err())
                .contains("no use for --prefix", "no use for --runtime", "no use for --border");
        assertThat(export("love", "--runtime").succeeded().err()).doesNotContain("no use");
    }

    @ParameterizedTest
    @CsvSource({"phaser,ClipSprite.ts", "pixi,ClipSprite.ts", "libgdx,ClipSprite.java"})
    void withTheHelperNothingIsLeftOutAndWithoutItTheExportOffersIt(String format, String helper) {
        assertThat(export(format).succeeded().err()).contains("marks", "runtime helper");
        assertThat(out.resolve(helper)).doesNotExist();

        assertThat(export(format, "--runtime").succeeded().err()).isEmpty();

        assertThat(out.resolve(helper)).exists();
        assertThat(out.resolve("hero.clips.json")).exists();
    }

    @Test
    void aHelperStaysWhileAnotherSheetUsesIt() {
        export("pixi", "--runtime").succeeded();
        export("pixi", "--runtime", "--stem", "other").succeeded();

        export("pixi").succeeded();
        assertThat(out.resolve("ClipSprite.ts")).exists();
        export("pixi", "--stem", "other").succeeded();
        assertThat(out.resolve("ClipSprite.ts")).doesNotExist();
    }

    @Test
    void anAtlasIsEnlargedWithItsPlacesAndHasAClearBorder() {
        export("pixi").succeeded();
        JsonNode small = json("hero.clips.json").at("/sprites/0");

        export("pixi", "--scale", "3", "--border", "5").succeeded();

        JsonNode large = json("hero.clips.json").at("/sprites/0");
        for (String place : List.of("/size/0", "/pivot/1", "/boxes/hurt/2")) {
            assertThat(large.at(place).asDouble())
                    .isPositive()
                    .isEqualTo(3 * small.at(place).asDouble());
        }
        Pixels page = Png.read(out.resolve("hero.png"), Progress.NONE);
        assertThat(Art.of(page).visible()).isEqualTo(page.bounds().grown(-5));
    }

    @Test
    void theScaleThatAProjectSavedForItsGifsLeavesItsAtlasAlone() {
        export("project").succeeded();
        Path project = out.resolve("hero.spritestage");
        ObjectNode saved = (ObjectNode) Json.read(project).node();
        saved.withObjectProperty("export").put("scale", 4);
        Fixtures.write(project, Json.pretty(saved));

        for (String format : List.of("pixi", "grid")) {
            Invocation.of("export", project, "--format", format, "--out", out, "--stem", format)
                    .succeeded();
        }

        assertThat(json("grid.clips.json").at("/sprites/0/size/0").asInt())
                .isEqualTo(4 * json("pixi.clips.json").at("/sprites/0/size/0").asInt());
    }

    @ParameterizedTest
    @CsvSource({
        "godot-scene,hero.tscn",
        "love,hero.lua",
        "unity,HeroMarks.cs",
        "unity,hero.controller",
        "unity,hero.png.meta",
        "spawnite,hero.ts",
        "phaser,ClipSprite.ts",
        "libgdx,ClipSprite.java"
    })
    void aPersonsOwnSceneOrScriptIsReplacedOnlyWhenTheySaySo(String format, String name) {
        Fixtures.write(out.resolve(name), "my own work");

        export(format, "--runtime").failed(1, name, "not written by SpriteStage", "--force");

        assertThat(out.resolve(name)).hasContent("my own work");
        assertThat(out.resolve("hero.png")).doesNotExist();
        export(format, "--runtime", "--force").succeeded();
        // From now on it is ours, even after a formatter has been over it.
        Fixtures.write(out.resolve(name), (BoundedFiles.text(out.resolve(name)) + "\n").getBytes(UTF_8));
        export(format, "--runtime").succeeded();
    }

    private Invocation export(String format, String... more) {
        return Invocation.of(Stream.concat(Stream.of("export", HERO, "--format", format, "--out", out), Stream.of(more))
                .toArray());
    }

    private JsonNode json(String name) {
        return Json.read(out.resolve(name)).node();
    }
}
