package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.script.EditJson;
import spritestage.gl.GlContext;
import spritestage.io.json.Json;
import spritestage.io.system.Programs;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.program.ArtProgram;
import spritestage.program.Consents;
import spritestage.program.ProgramKind;
import spritestage.program.ProgramTools;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.ArtPrograms;
import spritestage.testing.Fixtures;
import spritestage.testing.Waiting;
import spritestage.ui.model.EditorModel;

class ArtAsCodeTest {
    @TempDir
    Path folder;

    @Test
    void aPaintedSheetRunsOnceAgreedAndFollowsItsFilesWithItsMarksInPlace() {
        Path lantern = ArtPrograms.lantern(folder.resolve("game"));
        Consents consents = new Consents(UserFolders.under(folder));
        ArtProgram program = ArtProgram.of(
                lantern, ProgramKind.PAINTED, new ProgramTools(ArtPrograms.NODE, null, folder.resolve("cache")));
        try (Editor editor = new Editor(folder, ArtPrograms.settings(), GlContext::open, lantern)) {
            editor.awaitText("#dialog-message", Programs.line(program.command()));
            assertThat(folder.resolve("cache/painter")).doesNotExist();
            EditorModel model = editor.click("Run It").front().model();
            Supplier<Sheet> sheet = () -> Editor.read(model::sheet);
            editor.robot.interact(() -> model.apply(EditJson.read(
                    Json.read(
                            lantern, "{\"edit\": \"add-mark\", \"clip\": \"burn\", \"step\": 1, \"name\": \"flare\"}"),
                    model.sheet(),
                    folder,
                    Progress.NONE)));

            Fixtures.edit(lantern, "#ffcc33", "#33ccff");
            Waiting.until(
                    "the new colour shows",
                    () -> Fixtures.canvases(sheet.get()).equals(ArtPrograms.lanternFrames(0x33ccff)));
            assertThat(sheet.get().clipNamed("burn").orElseThrow().steps())
                    .extracting(Step::marks)
                    .containsExactly(List.of(), List.of("flare"), List.of());
            assertThat(Editor.read(() -> model.document().problems())).isEmpty();

            Fixtures.edit(folder.resolve("game/sizes.ts"), "8", "eight()");
            Waiting.until(
                    "the fault shows",
                    () -> Fixtures.messages(Editor.read(
                                    () -> model.open().withStatus().document().problems()))
                            .contains("sizes.ts: line 2: eight is not defined"));
            assertThat(Fixtures.canvases(sheet.get())).isEqualTo(ArtPrograms.lanternFrames(0x33ccff));

            assertThat(consents.has(program)).isTrue();
            editor.click("#sources").clickMenuItem("Stop Letting It Run");
            Waiting.until("the consent is gone", () -> !consents.has(program));
        }
    }
}
