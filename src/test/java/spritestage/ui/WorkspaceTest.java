package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.pixels.Argb;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Games;
import spritestage.testing.Waiting;
import spritestage.variant.Ramp;
import spritestage.variant.Ramps;
import spritestage.variant.Variant;

class WorkspaceTest {
    @TempDir
    Path folder;

    @Test
    void aFolderBecomesAWorkspaceWhoseSheetsShareEditsAndOneAtlas() {
        Path art = folder.resolve("art");
        Games.project(Games.grid(art.resolve("green.png"), 1));
        Games.grid(art.resolve("red.png"), 2);
        Games.sheet(art, "bat", 3);
        Path atlas = art.resolve("exported/atlas.json");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.picked.set(List.of(art));
            editor.click("Open Workspace…").click("Make a Workspace").awaitText("#workspace-summary", "3 sheets");
            editor.click("#sheet-green").click("Share Its Edits…").awaitText("#share-edits", "Share with 1 Sheet");
            editor.click("#share-edits").find("Follows green");
            editor.click("#build")
                    .click("#shared-atlas")
                    .click("#save-targets")
                    .awaitText("#workspace-summary", "up to date");
            assertThat(Fixtures.clipNames(Fixtures.open(atlas).sheet()))
                    .containsExactly("bat/idle", "green/walk", "green/row-2", "red/walk", "red/row-2");

            editor.click("Library…")
                    .click("#asset-mage")
                    .click("Add to the Workspace")
                    .awaitText("#asset-about", "Copied");
            editor.click("Close").awaitText("#workspace-summary", "4 sheets · 1 out of date");
            editor.type("#find-sheet", "red").click("#sheet-red");
            assertThat(editor.has("#sheet-bat")).isFalse();
            editor.click("#open-sheet").awaitTitle("red — SpriteStage");
            editor.press("Shift+H").saveAs(art.resolve("red.spritestage"));
            editor.press("Ctrl+B");
            Waiting.until("the override is built", () -> editor.status().startsWith("Built 2 sheets"));
            assertThat(Fixtures.open(art.resolve("red.spritestage"))
                            .sources()
                            .get(0)
                            .options()
                            .like())
                    .isEqualTo(art.resolve("green.spritestage"));

            Fixtures.write(art.resolve("bat.json"), "{");
            editor.press("Ctrl+W").awaitText("#workspace-summary", "1 with problems");
            editor.click("#sheet-red").awaitText("#sheet-about", "It follows green, and its own edits");
            editor.type("#find-sheet", "bat").find("Cannot be built");
        }
    }

    @Test
    void aRampIsSwappedByClickingAndTheVariantIsExportedBesideAnotherExport() {
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("#library").click("#asset-blob").click("#open-asset").awaitTitle("blob — SpriteStage");
            Sheet sheet = Editor.read(editor.front().model()::sheet);
            Ramp ramp = Ramps.of(sheet).ramps().get(0);
            int colour = ramp.colours().get(1);
            editor.press("Ctrl+U")
                    .click("#colour-" + Argb.hex(colour).substring(1))
                    .press("Esc")
                    .enter("#hex", "#2080ff")
                    .enter("#variant-name", "blue")
                    .click("Done");
            editor.press("Ctrl+E")
                    .enter("#folder", folder.resolve("plain").toString())
                    .click("#exports")
                    .clickMenuItem("Keep This Export, and Add Another");
            editor.enter("#folder", folder.resolve("blue").toString())
                    .click("#variant")
                    .clickMenuItem("blue")
                    .awaitText("#notes", "blob-blue.png");
            editor.click("Close").press("Ctrl+Shift+X");
            Waiting.until(
                    "both are exported",
                    () -> Files.exists(folder.resolve("plain/blob.json"))
                            && Files.exists(folder.resolve("blue/blob-blue.json")));

            assertThat(Fixtures.canvases(
                            Fixtures.open(folder.resolve("blue/blob-blue.json")).sheet()))
                    .containsAll(
                            Fixtures.canvases(new Variant("", ramp.movedTo(colour, 0xff2080ff), 0).applyTo(sheet)));
        }
    }
}
