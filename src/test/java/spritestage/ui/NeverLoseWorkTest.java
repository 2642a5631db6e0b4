package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.tag;
import static spritestage.testing.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.open.Saver;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.UserFolders;
import spritestage.project.recovery.Recovery;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Invocation;
import spritestage.testing.Waiting;

class NeverLoseWorkTest {
    @TempDir
    Path folder;

    @Test
    void editsSurviveAKilledEditor() throws IOException, InterruptedException {
        Path home = folder.resolve("home");
        ProcessBuilder builder = Invocation.process(List.of(), aseprite(folder, pictures(0, 1, 2)))
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        builder.environment().put("SPRITESTAGE_HOME", home.toString());
        try (Editor bystander = new Editor(folder.resolve("another home"))) {
            Process process = builder.start();
            try {
                Waiting.until(
                        "the other editor has opened the sheet", () -> Files.exists(home.resolve("settings.json")));
                bystander.robot.clickOn(640, 705);
                bystander.press("End", "Shift+H");
                Waiting.until(
                        "the edit is kept",
                        () -> Files.isDirectory(home.resolve("recovery"))
                                && BoundedFiles.list(home.resolve("recovery")).stream()
                                        .anyMatch(file -> file.toString().endsWith(".spritestage")));
                assertThat(Recovery.findAll(home.resolve("recovery")))
                        .as("the work of a running editor")
                        .isEmpty();
            } finally {
                process.destroyForcibly().waitFor();
            }
        }
        try (Editor editor = new Editor(home)) {
            editor.click("Recover").find("sheet •");
            assertThat(editor.saveAs(folder.resolve("a.spritestage"))
                            .sheet()
                            .clips()
                            .get(0)
                            .steps())
                    .extracting(Step::mirror)
                    .containsExactly(false, false, true);
        }
        assertThat(home.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void changedArtIsMergedOnceItIsWholeAndNoUndoBringsTheOldBack() {
        try (Editor editor = new Editor(folder.resolve("home"), aseprite(folder, pictures(0, 1, 2)))) {
            editor.awaitText("#summary", "3 frames");
            editor.press("End").enter("#newMark", "hit");

            write(folder.resolve("sheet.json"), "{'frames':{");
            editor.awaitText("#PROBLEMS", "1 problem");
            assertThat(editor.text("#summary")).isEqualTo("3 frames");
            aseprite(folder, pictures(9, 0, 1, 2));
            editor.awaitText("#summary", "4 frames");

            assertThat(editor.text("#PROBLEMS")).isEqualTo("No problems");
            assertThat(editor.saveAs(folder.resolve("a.spritestage"))
                            .sheet()
                            .clips()
                            .get(0)
                            .steps()
                            .get(3)
                            .marks())
                    .containsExactly("hit");
            editor.press("Ctrl+Z");
            Sheet undone = editor.saveAs(folder.resolve("b.spritestage")).sheet();
            assertThat(undone.marks()).isEmpty();
            assertThat(editor.text("#summary")).isEqualTo("4 frames");
        }
    }

    @Test
    void aFailedSaveAnotherProgramsChangeAndClosingAllAskFirst() {
        try (Editor editor = new Editor(folder.resolve("home"), aseprite(folder, pictures(0)))) {
            editor.enter("#stepTime", "40").picked.set(List.of(folder.resolve("sheet.png/a.spritestage")));
            editor.press("Ctrl+S").awaitText("#dialog-message", "Your edits are still here");
            editor.click("Cancel").press("Ctrl+W").click("Cancel");

            Path file = folder.resolve("a.spritestage");
            assertThat(editor.saveAs(file).sheet().clips().get(0).meanStepMs()).isEqualTo(40);
            edit(file, "'all'", "'theirs'");
            editor.enter("#stepTime", "50").press("Ctrl+S").awaitText("#dialog-title", "changed by another program");
            assertThat(clipNames(open(file).sheet())).containsExactly("theirs");
            editor.click("Overwrite");
            Waiting.until("it is saved", () -> open(file).sheet().clips().get(0).meanStepMs() == 50);
        }
    }

    @Test
    void aProjectWhoseArtMovedOffersToLocateIt() throws IOException {
        Path project = new Saver(UserFolders.under(folder))
                .save(
                        open(aseprite(folder.resolve("old"), pictures(0, 1), tag("run", 0, 1))),
                        folder.resolve("a.spritestage"))
                .file()
                .path();
        Path moved = Files.move(folder.resolve("old"), folder.resolve("new"));
        try (Editor editor = new Editor(folder.resolve("home"), project)) {
            assertThat(editor.text("#clipName")).isEqualTo("run");
            editor.picked.set(List.of(moved.resolve("sheet.json")));
            editor.click("Locate…").awaitText("#PROBLEMS", "No problems");
            assertThat(canvases(editor.saveAs(folder.resolve("b.spritestage")).sheet()))
                    .isEqualTo(pictures(0, 1));
        }
    }
}
