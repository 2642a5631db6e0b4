package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.character.Animation;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.character.Part;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;
import spritestage.testing.Waiting;

class WorkshopTest {
    @TempDir
    Path folder;

    @Test
    void fromTheWelcomeScreenToAPublishedAvatar() {
        LoopbackPds pds = LoopbackPds.get();
        LoopbackPds.User user = pds.newUser();
        Path project = folder.resolve("work/morgan.spritestage");
        Path skin = folder.resolve("work/morgan.skin.yaml");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("File")
                    .clickMenuItem("New Character…")
                    .click("Witch")
                    .click("#hat-crown")
                    .enter("#doll-bulk", "1.3");
            editor.click("#random").press("Ctrl+Z");
            editor.click("Parts").enter("#doll-size-x", "0");
            assertThat(editor.text("#workshop-complaint")).contains("0.25 to 128");
            editor.enter("#doll-size-x", "16");
            editor.click("#new-colour")
                    .enter("#answer", "face")
                    .click("#new-shape-slider")
                    .enter("#answer", "skull");
            editor.click("#pick-out")
                    .click("Delete")
                    .awaitText("#workshop-complaint", "\"head\" is still used by the part \"eye\"");
            editor.click("Look").click("#colour-face").press("Esc");
            assertThat(editor.has("Keep Working")).isFalse();
            editor.click("Poses").enter("#doll-turn-x", "-40");
            editor.click("Keyframes").enter("#doll-marks-2", "dust").enter("#doll-length", "400");
            editor.click("Camera").click("#mode-attack").click("#facings-4");
            editor.type("#character-name", "morgan").click("#use-character").awaitTitle("morgan — SpriteStage");
            Waiting.until("the bake has replaced the chevrons", () -> editor.has("No problems"));

            Sheet sheet = editor.saveAs(project).sheet();
            BoxModel boxModel = BoxModel.read(CharacterFiles.read(skin));
            assertThat(boxModel.options()).contains("hat-crown", "hair-long").doesNotContain("hat-wizard");
            assertThat(boxModel.shape()).containsEntry("bulk", 1.3);
            assertThat(boxModel.colours())
                    .containsEntry("face", boxModel.colours().get("skin"));
            assertThat(boxModel.skeleton().part("head").orElseThrow())
                    .extracting(Part::slot, Part::grow)
                    .containsExactly("face", List.of("skull", "skull", "skull"));
            assertThat(boxModel.skeleton().parts().get(1).size().x()).isEqualTo(16);
            assertThat(boxModel.usual()
                            .keys()
                            .get(0)
                            .stance()
                            .turn()
                            .get("leg-left")
                            .x())
                    .isEqualTo(-40);
            assertThat(boxModel.usual().keys()).extracting(Animation.Key::at).containsExactly(0, 100, 200, 300);
            assertThat(sheet.clips()).hasSize(6 * 4);
            assertThat(sheet.marks()).contains("dust");

            editor.click("#open-publish").findAccount(user).enter("#password", user.appPassword());
            editor.awaitText("#address", user.did());
        }
        Invocation.of("export", skin, "--format", "rpg-actor", "--out", folder).succeeded();
        assertThat(folder.resolve("sprite.png")).hasBinaryContent(pds.image(user));
    }

    @Test
    void editingACharacterKeepsItsMarksAndLeavesItsFilesAlone() {
        Path frozen = Path.of("src/test/resources/frozen/skin-1/rusty.skin.yaml");
        Fixtures.copyFolder(frozen.getParent(), folder);
        Path skin = folder.resolve("rusty.skin.yaml");
        Fixtures.open(skin);
        try (Editor editor = new Editor(folder.resolve("home"), skin)) {
            editor.awaitTitle("rusty — SpriteStage");
            editor.press("Home").enter("#newMark", "clank");
            editor.click("#sources")
                    .clickMenuItem("Edit Character…")
                    .click("#aerial")
                    .click("#use-character");
            Waiting.until("the new skin is merged", () -> editor.undoName().contains("Edit Character"));

            Document saved = editor.saveAs(folder.resolve("rusty.spritestage"));
            assertThat(saved.sheet().marks()).contains("clank");
            assertThat(BoxModel.read(CharacterFiles.read(saved.sources().get(0).path()))
                            .options())
                    .isEmpty();
            assertThat(skin).hasSameBinaryContentAs(frozen);
        }
    }

    @Test
    void workInTheWorkshopIsKeptForRecoveryUntilADocumentHasIt() {
        Path kept = folder.resolve("home/recovery");
        Path afterCrash = folder.resolve("other home");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("File").clickMenuItem("New Character…").click("Witch").click("#hat-crown");
            Waiting.until(
                    "the crown is kept",
                    () -> Files.isDirectory(kept)
                            && BoundedFiles.list(kept).stream()
                                    .filter(file -> file.toString().endsWith(".character")
                                            && BoundedFiles.text(file).contains("hat-crown"))
                                    .map(file -> Fixtures.write(
                                            afterCrash.resolve("recovery/left.character"), BoundedFiles.bytes(file, 1)))
                                    .findAny()
                                    .isPresent());
            editor.press("Esc").click("Discard");
        }
        assertThat(kept).isEmptyDirectory();

        try (Editor editor = new Editor(afterCrash)) {
            editor.click("Recover").click("#use-character").awaitTitle("hero — SpriteStage");
            Document saved = editor.saveAs(folder.resolve("hero.spritestage"));
            assertThat(BoxModel.read(CharacterFiles.read(saved.sources().get(0).path()))
                            .options())
                    .contains("hat-crown");
        }
        assertThat(afterCrash.resolve("recovery")).isEmptyDirectory();
    }
}
