package spritestage.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.export.Export;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.Resources;
import spritestage.io.json.Json;
import spritestage.message.Message;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Judges;

/** The engine is not run. The export is held to what its manual promises. */
class SpawniteTest {
    @TempDir
    Path folder;

    private final Sheet sheet = Exports.awkward();

    @Test
    void theModulePassesTscAndTypesItsClips() {
        Exports.write(sheet, "spawnite", folder, Map.of("lineUp", "true"));
        Fixtures.write(folder.resolve("spawnite.d.ts"), Resources.bytes("spawnite.d.ts"));
        Fixtures.write(folder.resolve("game.ts"), """
                import { sheetMarks, sheetPivots, sheetSheet } from './sheet';
                export const own: (typeof sheetSheet.clips)[number][] = ['walk', 'Walk', '__proto__', 'bounce'];
                // @ts-expect-error The sheet has no such clip.
                export const other: (typeof sheetSheet.clips)[number] = 'fly';
                export const steps: readonly [0, 2] = sheetMarks.walk.step;
                export const pivot: readonly [number, number] = sheetPivots.bounce;
                """);
        assertThat(Judges.run("", "typecheck.mjs", folder)).isEmpty();
        assertThat(folder.resolve("sheet.ts"))
                .content()
                .contains("Walk: { loop: ClipLoopMode.PingPong }", "pixelsPerMetre: 16");
    }

    @Test
    void eachMarkIsOneCelAndIsNotInTheModulesClips() {
        Clip walk = sheet.clips().get(0);
        Sheet marked = sheet.withClips(List.of(walk.withSteps(List.of(
                walk.steps().get(0).withMarks(List.of("hit", "event:boom")),
                walk.steps().get(1)))));
        Exports.write(marked, "spawnite", folder, Map.of());

        assertThat(data().at("/meta/layers")
                        .valueStream()
                        .map(layer -> layer.path("cels").toString()))
                .containsExactly("[{\"frame\":0,\"data\":\"hit\"}]", "[{\"frame\":0,\"data\":\"event:boom\"}]");
        assertThat(folder.resolve("sheet.ts")).content().contains("walk: {},").doesNotContain("marks:");
        assertThat(Fixtures.open(folder.resolve("sheet.json")).sheet().marks()).containsExactly("hit", "event:boom");
    }

    @Test
    void aClipThatEndsIsWrittenOutAndPlaysOnce() {
        Exports.write(sheet, "spawnite", folder, Map.of());
        Sheet asEngine = Fixtures.read(folder.resolve("sheet.json"), ImportOptions.DEFAULT.withClipsFile(false))
                .sheet();

        assertThat(asEngine.clipNamed("bounce").orElseThrow().steps())
                .extracting(Step::ms)
                .containsExactly(30, 50, 70, 50, 30, 50, 70);
        assertThat(asEngine.clipNamed("__proto__").orElseThrow().steps())
                .extracting(Step::ms)
                .containsExactly(40, 70, 40, 70);
        assertThat(data().findValuesAsText("repeat")).containsOnly("1");
        assertThat(folder.resolve("sheet.ts"))
                .content()
                .contains("bounce: { loop: ClipLoopMode.Once }", "[\"__proto__\"]: { loop: ClipLoopMode.Once }");
    }

    @Test
    void pivotsAreGivenForThePropAndAClipWithSeveralIsNamed() {
        Sheet plain = sheet.withClips(List.of(
                sheet.clips().get(0),
                sheet.clips()
                        .get(3)
                        .withName("stand")
                        .withSteps(sheet.clips().get(3).steps().subList(1, 2))));
        Export export = Exports.write(plain, "spawnite", folder, Map.of());

        assertThat(folder.resolve("sheet.ts"))
                .content()
                .contains("sheetPivots = {\n  stand: [0.5, " + 16.0 / 18 + "],\n}");
        assertThat(Message.texts(export.warnings()))
                .anyMatch(text -> text.contains("sheetPivots has no pivot for \"walk\""));
        assertThat(Message.texts(Exports.write(plain, "spawnite", folder, Map.of("lineUp", "true"))
                        .warnings()))
                .isEmpty();
    }

    @Test
    void noFrameIsRotated() {
        Exports.write(sheet, "spawnite", folder, Map.of("rotate", "true"));
        assertThat(data().findValuesAsText("rotated")).containsOnly("false");
    }

    private JsonNode data() {
        return Json.read(folder.resolve("sheet.json")).node();
    }
}
