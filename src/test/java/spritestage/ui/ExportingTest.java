package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.io.files.BoundedFiles;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Waiting;

class ExportingTest {
    @TempDir
    Path folder;

    @Test
    void anotherProjectsArtIsNotReplacedUnasked() throws IOException {
        Path theirs = Fixtures.aseprite(folder.resolve("theirs"), Fixtures.pictures(3));
        Invocation.of("export", theirs, "--format", "project", "--out", theirs.getParent(), "--stem", "knight")
                .succeeded();
        String before = Files.readString(theirs);
        try (Editor editor = new Editor(
                folder.resolve("home"), Fixtures.aseprite(folder.resolve("ours"), Fixtures.pictures(0, 1)))) {
            editor.awaitTitle("sheet — SpriteStage");
            editor.press("Ctrl+E").enter("#folder", "../theirs").awaitText("#warnings", "This replaces");
            editor.click("#export").awaitText("#dialog-message", "knight.spritestage");
            editor.click("Cancel");
            assertThat(theirs).hasContent(before);

            editor.press("Esc", "Ctrl+Shift+X").awaitText("#dialog-message", "knight.spritestage");
            editor.click("Cancel")
                    .press("Ctrl+E")
                    .click("On each save")
                    .press("Esc")
                    .saveAs(folder.resolve("sheet.spritestage"));
            Waiting.until("the repeat is refused", () -> editor.status().startsWith("Nothing was exported"));
            assertThat(theirs).hasContent(before);

            editor.press("Ctrl+E").click("#export").click("Replace");
            Waiting.until(
                    "it is replaced", () -> !BoundedFiles.text(theirs).equals(before) && !editor.has(".dialog-card"));
        }
    }

    @Test
    void anExportIsSeenFirstAndRepeatsOnAKeyASaveAndAChangeOfTheArt() throws IOException {
        Path art = Fixtures.aseprite(folder.resolve("art"), Fixtures.pictures(0, 1));
        Path out = folder.resolve("game/sheet.json");
        Path project = folder.resolve("art/sheet.spritestage");
        try (Editor editor = new Editor(folder.resolve("home"), art)) {
            editor.awaitTitle("sheet — SpriteStage");
            editor.press("Ctrl+E").click("PixiJS").awaitText("#warnings", "cannot hold: times");
            editor.enter("#maxSize", "4").awaitText("#export-failure", "at most 4×4");
            editor.enter("#maxSize", "auto")
                    .click("Phaser")
                    .enter("#padding", "0")
                    .awaitText("#export-facts", "100% full");
            editor.enter("#folder", "../game").click("And when the art changes");
            assertThat(out.getParent()).doesNotExist();
            editor.click("#export");
            Waiting.until("it is exported", () -> Files.exists(out) && !editor.has(".dialog-card"));

            editor.enter("#speed", "2").press("Ctrl+Shift+X");
            Waiting.until("the key repeats it", () -> BoundedFiles.text(out).contains("\"duration\": 50"));
            editor.enter("#speed", "4").saveAs(project);
            Waiting.until("a save repeats it", () -> BoundedFiles.text(out).contains("\"duration\": 25"));
            Fixtures.aseprite(art.getParent(), Fixtures.pictures(0, 1, 2));
            Waiting.until("new art repeats it", () -> BoundedFiles.text(out).contains("hero 2"));
        }
        assertThat(Files.readString(project)).contains("\"folder\": \"../game\"", "\"padding\": \"0\"");
    }
}
