package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.HEIGHT;
import static spritestage.testing.Fixtures.MUSHROOM;
import static spritestage.testing.Fixtures.WIDTH;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.gif;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.write;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.Opened;
import spritestage.app.open.Saver;
import spritestage.document.Document;
import spritestage.document.edit.ClipEdit;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.testing.AseFile;
import spritestage.testing.Fixtures;
import spritestage.testing.Waiting;

class OpeningTest {
    @TempDir
    Path folder;

    @Test
    void aBareImageIsCutInADialog() {
        try (Editor editor = new Editor(folder.resolve("home"), MUSHROOM)) {
            editor.awaitText("#grid-summary", "12 frames in 8 clips");
            editor.type("#cellHeight", "500").awaitText("#grid-complaint", "holds no cell");
            assertThat(editor.has("Import")).isFalse();
            editor.click("48×48").click("Import").awaitTitle("mushroom — SpriteStage");
            assertThat(editor.text("#clipName")).isEqualTo("walk-down");
        }
    }

    @Test
    void theGridDialogZoomsAndGivesBackTheCellsThatAPresetTook() {
        try (Editor editor = new Editor(folder.resolve("home"), MUSHROOM)) {
            editor.awaitText("#grid-summary", "12 frames");
            Pixels fitted = editor.pixels("#grid-image");
            editor.robot.moveTo(editor.onScreen("#grid-image", 300, 200)).scroll(VerticalDirection.UP);
            Waiting.until("it is larger", () -> editor.pixels("#grid-image").at(30, 200) != fitted.at(30, 200));
            editor.robot.scroll(VerticalDirection.DOWN);
            Waiting.until("it fits again", () -> editor.pixels("#grid-image").equals(fitted));

            editor.type("#cellHeight", "24").awaitText("#grid-summary", "24 frames");
            editor.click("#clip-layout").clickMenuItem("Liberated Pixel Cup").awaitText("#cellHeight", "64");
            editor.click("#clip-layout").clickMenuItem("A clip for each row").awaitText("#cellHeight", "24");
        }
    }

    @Test
    void aBrokenSheetIsLocatedAndRepairedAndItsProblemJumpsToTheFrame() throws IOException {
        Path file = edit(aseprite(folder, pictures(0, 1, 2)), "'x':12", "'x':14");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            Path moved = Files.move(folder.resolve("sheet.png"), folder.resolve("elsewhere.png"));
            editor.picked.set(List.of(file));
            editor.click("#OPEN").awaitText("#dialog-message", "sheet.png");
            editor.picked.set(List.of(moved));
            editor.click("Locate…").click("Repair and Open").awaitText("#PROBLEMS", "1 problem");
            editor.robot.clickOn(editor.onScreen("#problems", 100, 15));
            assertThat(editor.text("#summary")).isEqualTo("1 of 3 frames");
        }
    }

    @Test
    void artThatHasAProjectOffersIt() {
        Path art = aseprite(folder, pictures(0, 1));
        Document edited =
                new ClipEdit.RenameClip(open(art).sheet().clips().get(0).id(), "mine").applyTo(open(art));
        Opened.SavedFile project = new Saver(UserFolders.under(folder))
                .save(edited, folder.resolve("sheet.spritestage"))
                .file();
        try (Editor editor = new Editor(folder.resolve("home"), art)) {
            editor.awaitText("#dialog-title", FileNames.name(project.path()));
            assertThat(editor.click("Open the Project").text("#clipName")).isEqualTo("mine");
        }
    }

    @Test
    void layersAreSwitchedAndArtIsAddedAndPasted() {
        Path file = write(
                folder.resolve("knight.ase"),
                new AseFile(WIDTH, HEIGHT, 32)
                        .layer("body", AseFile.IMAGE, 0)
                        .layer("hat", AseFile.IMAGE, 0)
                        .cel(0, 0, 0, picture(0))
                        .dot(1, -1, 0)
                        .bytes());
        Pixels faint = picture(5).mapped(colour -> colour & 0x03ffffff);
        try (Editor editor = new Editor(folder.resolve("home"), file)) {
            editor.click("#sources").clickMenuItem("Layers and Import Settings…");
            editor.click("hat").click("Apply").find("#undo");
            editor.picked.set(List.of(gif(folder)));
            editor.press("Ctrl+I").awaitText("#summary", "3 frames");
            Editor.read(() -> Clipboard.getSystemClipboard()
                    .setContent(Map.of(DataFormat.lookupMimeType("image/png"), ByteBuffer.wrap(Png.encode(faint)))));
            editor.press("Ctrl+V").awaitText("#summary", "4 frames");

            Document document = editor.saveAs(folder.resolve("work/a.spritestage"));
            assertThat(canvases(document.sheet())).containsExactly(picture(0), picture(0), picture(1), faint);
            assertThat(clipNames(document.sheet())).containsExactly("knight", "blink");
            assertThat(played(document.sheet(), "blink")).contains(3);
            assertThat(document.sources().get(2).path().getParent()).isEqualTo(folder.resolve("work"));
        }
    }

    @Test
    void oneGridIsAppliedToAllTheStripsOfAFolderAndUndoneAsOneStep() {
        List<Pixels> hero = Fixtures.canvases(Fixtures.read(Fixtures.HERO).sheet());
        Stream.of("Idle", "Run")
                .forEach(name ->
                        write(folder.resolve("pack/" + name + ".png"), Fixtures.grid(hero.subList(0, 4), 4, 0, 0)));
        try (Editor editor = new Editor(folder.resolve("home"), folder.resolve("pack"))) {
            editor.awaitText("#summary", "8 frames");
            editor.click("#sources")
                    .clickMenuItem("Run.png")
                    .clickMenuItem("Grid…")
                    .awaitText("#grid-summary", "4 frames");
            editor.type("#cellHeight", "24").awaitText("#grid-summary", "8 frames");
            editor.click("#apply-to-all").click("Import").awaitText("#summary", "16 frames");
            editor.press("Shortcut+Z").awaitText("#summary", "8 frames");
        }
    }

    @Test
    void aClickPicksOneCharacterOfEight() {
        List<Pixels> hero = Fixtures.canvases(Fixtures.read(Fixtures.HERO).sheet());
        Path file = write(
                folder.resolve("eight.png"),
                Fixtures.grid(
                        IntStream.range(0, 96).mapToObj(i -> hero.get(i % 41)).toList(), 12, 0, 0));
        try (Editor editor = new Editor(folder.resolve("home"), file)) {
            editor.awaitText("#grid-summary", "12 frames");
            editor.robot.clickOn(editor.onScreen("#grid-image", 400, 350));
            editor.click("Import").awaitTitle("eight — SpriteStage");
            assertThat(editor.saveAs(folder.resolve("eight.spritestage"))
                            .sources()
                            .get(0)
                            .options()
                            .grid()
                            .character())
                    .isEqualTo(7);
        }
    }

    @Test
    void aDamagedStripCanBeLeftOutOfItsFolder() {
        byte[] strip = Png.encode(Fixtures.grid(
                Fixtures.canvases(Fixtures.read(Fixtures.HERO).sheet()).subList(0, 4), 4, 0, 0));
        write(folder.resolve("pack/Die.png"), Arrays.copyOf(strip, strip.length / 2));
        write(folder.resolve("pack/Idle.png"), strip);
        try (Editor editor = new Editor(folder.resolve("home"), folder.resolve("pack"))) {
            editor.awaitText("#dialog-title", "Die.png");
            editor.click("Open the Others").awaitText("#summary", "4 frames");
        }
    }
}
