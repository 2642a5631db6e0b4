package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.avatar.SpriteRecord;
import spritestage.character.Animation;
import spritestage.character.BoxModel;
import spritestage.character.CharacterFiles;
import spritestage.document.Document;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pixels;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;
import spritestage.testing.Waiting;
import spritestage.ui.command.Command;
import spritestage.ui.model.EditorModel;
import spritestage.ui.paint.Thumbnails;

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
            editor.click("Make")
                    .clickMenuItem("New Character…")
                    .click("#start-villager")
                    .click("#category-beard")
                    .click("#wear-beard-long")
                    .click("#swatch-hair-4")
                    .click("#category-glasses")
                    .click("#wear-glasses-round")
                    .click("#category-hat")
                    .click("#wear-hat-wizard")
                    .click("#lock-category");
            editor.click("#random");
            Waiting.until("Random is done", () -> editor.undoName().contains("Random"));
            editor.press("Ctrl+Z").click("Parts");

            editor.drag(onFigure(editor, 22, 42), onFigure(editor, 22, 42))
                    .click("#rename-part")
                    .enter("#answer", "Big Boot")
                    .enter("#workshop-size-across", "0");
            assertThat(editor.text("#workshop-complaint")).contains("0.25 to 128");
            editor.enter("#workshop-size-across", "6");

            editor.click("Animations").click("#new-animation").enter("#answer", "Wave");
            editor.drag(onFigure(editor, 17, 35), onFigure(editor, 8, 24));
            editor.drag(editor.onScreen("#keys", 300, 8), editor.onScreen("#keys", 370, 8))
                    .enter("#workshop-length", "400")
                    .click("Add Keyframe")
                    .enter("#workshop-marks", "dust");
            editor.click("Camera").click("#mode-attack").click("#facings-4");
            editor.type("#character-name", "morgan").click("#use-character").awaitTitle("morgan — SpriteStage");
            Waiting.until("the bake has replaced the chevrons", () -> editor.has("No problems"));

            Sheet sheet = editor.saveAs(project).sheet();
            BoxModel boxModel = BoxModel.read(CharacterFiles.read(skin));
            assertThat(boxModel.options()).contains("hat-wizard", "beard-long", "glasses-round");
            assertThat(boxModel.colours()).containsEntry("hair", 0xffe8e6f0);
            assertThat(boxModel.skeleton().part("big-boot").orElseThrow().size().x())
                    .isEqualTo(6);
            assertThat(boxModel.modes().get("wave").keys())
                    .extracting(Animation.Key::at)
                    .containsExactly(0, 200);
            assertThat(boxModel.modes()
                            .get("wave")
                            .stanceAt(0)
                            .turnOf("arm-right")
                            .z())
                    .isBetween(-130.0, -70.0);
            assertThat(sheet.clips()).hasSize(7 * 4);
            assertThat(sheet.marks()).contains("dust");

            editor.click("#open-publish").findAccount(user).enter("#password", user.appPassword());
            editor.awaitText("#address", user.did());
            assertThat(SpriteRecord.emoteCids(pds.record(user))).hasSize(18);
            Waiting.until("the character is kept", () -> Files.isDirectory(folder.resolve("home/published")));
            editor.press("Esc")
                    .click("File")
                    .clickMenuItem(Command.OPEN_ACCOUNT.title())
                    .type("#server", pds.url())
                    .type("#account", user.handle())
                    .click("#pull")
                    .click("Edit Character");
            assertThat(editor.text("#character-name")).isEqualTo("morgan");
        }
        Invocation.of("export", skin, "--format", "rpg-actor", "--out", folder).succeeded();
        assertThat(folder.resolve("sprite.png")).hasBinaryContent(pds.image(user));
    }

    @Test
    void editingACharacterKeepsItsMarksAndUpdatesItsFiles() {
        Path frozen = Path.of("src/test/resources/frozen/skin-1/rusty.skin.yaml");
        Fixtures.copyFolder(frozen.getParent(), folder);
        Path skin = folder.resolve("rusty.skin.yaml");
        Fixtures.open(skin);
        try (Editor editor = new Editor(folder.resolve("home"), skin)) {
            editor.awaitTitle("rusty — SpriteStage");
            editor.press("Home").enter("#newMark", "clank");
            editor.click("#sources")
                    .clickMenuItem("Edit Character…")
                    .click("#category-aerial")
                    .click("#wear-none")
                    .click("#use-character");
            EditorModel model = editor.front().model();
            Waiting.until("the skin is saved", () -> !BoundedFiles.text(skin).contains("aerial"));
            List<Pixels> bare = Fixtures.canvases(Fixtures.open(skin).sheet());
            Waiting.until(
                    "the new art is merged",
                    () -> Fixtures.canvases(Editor.read(model::sheet)).equals(bare));
            Document saved = editor.saveAs(folder.resolve("rusty.spritestage"));

            assertThat(saved.sheet().marks()).contains("clank");
            assertThat(saved.sources().get(0).path()).isEqualTo(FileNames.real(skin));
            assertThat(skin).hasContent(BoundedFiles.text(frozen).replace("aerial", ""));
            assertThat(BoundedFiles.list(folder))
                    .noneMatch(file -> file.toString().contains("-art"));
        }
    }

    @Test
    void workInTheWorkshopIsKeptForRecoveryUntilADocumentHasIt() {
        Path kept = folder.resolve("home/recovery");
        Path afterCrash = folder.resolve("other home");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("Make")
                    .clickMenuItem("New Character…")
                    .click("Witch")
                    .click("#category-hat")
                    .click("#wear-hat-crown");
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
            editor.press("Ctrl+W").click("Don't Save");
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

    /** A pixel of the figure's cell of 48. */
    private static Point2D onFigure(Editor editor, double x, double y) {
        Bounds size = Editor.read(editor.find("#figure")::getLayoutBounds);
        double zoom = Thumbnails.zoomToFit(48, 48, size.getWidth(), size.getHeight());
        return editor.onScreen("#figure", size.getCenterX() + (x - 23.5) * zoom, size.getCenterY() + (y - 23.5) * zoom);
    }
}
