package spritestage.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.tag;
import static spritestage.testing.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.edit.ArtEdit;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pixels;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Waiting;
import spritestage.ui.dialog.DialogOwner;
import spritestage.ui.model.EditorModel;

class PanelsTest {
    @TempDir
    Path folder;

    @Test
    void clipsAreDraggedMovedAndDeletedTogetherAndAFrameIsRenamed() {
        try (Editor editor = open(fourClips())) {
            editor.robot
                    .clickOn(row(editor, 0.5))
                    .press(KeyCode.SHORTCUT)
                    .clickOn(row(editor, 2.5))
                    .release(KeyCode.SHORTCUT);
            editor.drag(row(editor, 2.5), row(editor, 3.9));
            assertThat(clips(editor)).containsExactly("run", "fall", "idle", "jump");

            editor.press("Alt+Up", "Delete");
            assertThat(clips(editor)).containsExactly("run", "fall");
            assertThat(editor.undoName()).isEqualTo("Undo Delete 2 Clips");

            editor.press("Ctrl+Z").robot.clickOn(editor.onScreen("#sheet", 20, 20));
            editor.press("Shift+F2").enter("#answer", "stand");
            Sheet reopened = editor.saveAs(folder.resolve("a.spritestage")).sheet();
            assertThat(clipNames(reopened)).containsExactly("run", "idle", "jump", "fall");
            assertThat(reopened.frames().get(0).name()).isEqualTo("stand");
        }
    }

    @Test
    void goingToAnotherClipEndsASelectionOfSeveral() {
        try (Editor editor = open(fourClips())) {
            editor.robot.clickOn(row(editor, 0.5));
            editor.press("Shift+Down", "Shift+Down", "Page Up", "Ctrl+Delete");

            assertThat(clips(editor)).containsExactly("idle", "jump", "fall");
        }
    }

    @Test
    void theSheetKeepsTheGapsOfAGridWhoseEmptyCellsWereLeftOut() {
        Pixels blank = Pixels.paint(Fixtures.WIDTH, Fixtures.HEIGHT, (x, y) -> 0);
        Path art = write(
                folder.resolve("gaps.png"),
                Fixtures.grid(List.of(picture(0), picture(1), blank, blank, picture(2), picture(3)), 3, 0, 0));
        GridOptions grid = GridOptions.DEFAULT
                .withCut(new GridOptions.CellCount(3, 2), null, null)
                .withCells(true, false);
        try (Editor editor = open(fourClips())) {
            EditorModel model = editor.front().model();
            Imported added = Fixtures.read(art, ImportOptions.DEFAULT.withGrid(grid));
            editor.robot.interact(() -> model.apply(new ArtEdit.AddArt(List.of(added))));
            editor.robot.clickOn(editor.onScreen("#sheet", 20, 40));

            // Below frame 5 of the sheet lies frame 6, and not frame 7 as it would with the gaps closed.
            Waiting.until("the rows are known", () -> below(editor, 5) == 6 && below(editor, 4) == 6);
            assertThat(below(editor, 7)).isEqualTo(7);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theDrawingProgramIsChosenOnceAndGetsTheImageAsOneArgument() throws IOException {
        Path log = folder.resolve("arguments");
        Path program = write(folder.resolve("my paint"), "#!/bin/sh\necho \"$# $1\" >> '" + log + "'\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Path art = aseprite(Files.createDirectory(folder.resolve("a b; $HOME")), pictures(0, 1));
        try (Editor editor = open(art)) {
            editor.click("#sources")
                    .clickMenuItem("Edit in…")
                    .click("Type Its Name…")
                    .enter("#answer", "no-such-program");
            editor.picked.set(List.of(program));
            editor.click("Choose Another Program…").click("Browse…");
            Waiting.until("it has run", () -> editor.status().startsWith("Opened"));
            editor.click("#sources").clickMenuItem("Edit in my paint");
            String line = "1 " + FileNames.real(art).resolveSibling(FileNames.stem(art) + ".png") + "\n";
            Waiting.until("it has run again", () -> contentOf(log.toFile()).equals(line.repeat(2)));

            editor.saveAs(folder.resolve("a.spritestage"));
            assertThat(folder.resolve("a.spritestage")).content().doesNotContain("my paint");
        }
    }

    @Test
    void exportIsLabelledAndThePaletteSaysWhenNothingMatches() {
        try (Editor editor = open(fourClips())) {
            assertThat(editor.text("#open-export")).isEqualTo("Export…");
            editor.press("Ctrl+K").type("#query", "zzz");
            assertThat(editor.text(".placeholder .hint")).startsWith("No command");
            editor.press("Esc");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMaximisedWindowIsNotTheOwnerOfAFileDialogAndTakesNoInputMeanwhile() {
        try (Editor editor = open(fourClips())) {
            Node sheet = editor.find("#sheet");
            Stage window = (Stage) sheet.getScene().getWindow();
            Runnable delete = () -> sheet.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DELETE, false, true, false, false));
            assertThat(Editor.read(() -> DialogOwner.lend(window, window::equals)))
                    .isTrue();

            Stage standIn = Editor.read(() -> {
                window.setMaximized(true);
                Stage lent = DialogOwner.lend(window, owner -> {
                    delete.run();
                    return (Stage) owner;
                });
                window.setMaximized(false);
                return requireNonNull(lent);
            });

            assertThat(standIn).isNotSameAs(window).matches(stage -> stage.getOwner() == null && !stage.isShowing());
            assertThat(clips(editor)).hasSize(4);
            editor.robot.interact(delete);
            assertThat(clips(editor)).hasSize(3);
        }
    }

    /** The frame that the down arrow goes to. */
    private static int below(Editor editor, int position) {
        EditorModel model = editor.front().model();
        editor.robot.interact(() -> model.select(selection -> selection.withFrames(
                List.of(model.sheet().frames().get(position).id()))));
        editor.press("Down");
        return Editor.read(() ->
                model.sheet().frames().positionOf(model.selection().frames().get(0)));
    }

    private static Point2D row(Editor editor, double position) {
        return editor.onScreen("#clips", 60, position * 24);
    }

    private static List<String> clips(Editor editor) {
        EditorModel model = editor.front().model();
        return Editor.read(() -> clipNames(model.sheet()));
    }

    private Path fourClips() {
        return aseprite(
                folder,
                pictures(0, 1, 2, 3),
                tag("idle", 0, 0),
                tag("run", 1, 1),
                tag("jump", 2, 2),
                tag("fall", 3, 3));
    }

    private Editor open(Path art) {
        Editor editor = new Editor(folder.resolve("home"), art);
        editor.awaitText("#zoom", "×");
        return editor;
    }
}
