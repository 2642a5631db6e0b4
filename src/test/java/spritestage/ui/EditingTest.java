package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.tag;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.pixels.Pixels;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

class EditingTest {
    /** The timeline starts at this width for each step of a short, even clip. */
    private static final int STEP = 120;

    @TempDir
    Path folder;

    @Test
    void theTimelineReordersRetimesMarksAndTakesFrames() {
        try (Editor editor = open(tag("run", 0, 2))) {
            editor.drag(step(editor, 0.5), step(editor, 2.9)).drag(step(editor, 1), step(editor, 1.5));
            editor.press("M").enter("#answer", "step");
            double lane = editor.pixels("#timeline").height() - 12;
            editor.drag(editor.onScreen("#timeline", 25, lane), editor.onScreen("#timeline", 2 * STEP, lane));
            editor.drag(editor.onScreen("#sheet", 20 + 3 * 70, 30), step(editor, 0.1));
            editor.press("End").type("#newMark", "s").press("Enter");

            Sheet sheet = editor.saveAs(folder.resolve("a.spritestage")).sheet();
            assertThat(played(sheet, "run")).containsExactly(3, 1, 2, 0);
            assertThat(sheet.clips().get(0).steps()).extracting(Step::ms).containsExactly(100, 150, 100, 100);
            assertThat(sheet.clips().get(0).steps())
                    .extracting(Step::marks)
                    .containsExactly(List.of(), List.of(), List.of("step"), List.of("step"));
        }
    }

    @Test
    void stepsAreCutBetweenClipsAndAMissingSideIsMirrored() {
        try (Editor editor = open(tag("walk-left", 0, 1), tag("sit", 2, 3))) {
            editor.press("Page Down", "Ctrl+X", "Page Up", "Ctrl+V")
                    .click("#direction-right")
                    .click("Edit all")
                    .enter("#stepTime", "40");
            editor.press("Ctrl+D").enter("#clipName", "dash").click("Ping-pong").enter("#rate", "25");

            Sheet sheet = editor.saveAs(folder.resolve("a.spritestage")).sheet();
            assertThat(clipNames(sheet)).containsExactly("walk-left", "walk-right", "dash", "sit");
            assertThat(played(sheet, "walk-right")).containsExactly(0, 2, 1);
            assertThat(played(sheet, "dash")).containsExactly(0, 2, 1, 2);
            assertThat(sheet.clips().get(0).steps()).extracting(Step::ms).containsExactly(40, 100, 100);
            assertThat(sheet.clips().get(1).steps()).allMatch(Step::mirror);
            assertThat(sheet.clips().get(2).speed()).isEqualTo(2);
        }
    }

    @Test
    void aBoxIsDrawnAndNudgedOnTheCanvas() {
        try (Editor editor = open()) {
            int zoom = Integer.parseInt(editor.text("#zoom").replace("×", ""));
            Pixels canvas = editor.pixels("#canvas");
            Point2D centre = editor.onScreen("#canvas", canvas.width() / 2.0, canvas.height() / 2.0);
            editor.press("U")
                    .drag(centre, centre.add(2 * zoom, -3 * zoom))
                    .press("Left")
                    .enter("#shapeName", "blade")
                    .click("#COPY_SHAPE_TO_CLIP");
            assertThat(editor.saveAs(folder.resolve("a.spritestage")).sheet().frames())
                    .extracting(Frame::boxes)
                    .containsOnly(Map.of("blade", new Box(2, 1, 2, 3)));
        }
    }

    @Test
    void aClickedStepHoldsStillAndAPromptIsTypedOverOrEscaped() {
        try (Editor editor = open()) {
            editor.press("Enter").robot.clickOn(step(editor, 2.5));
            editor.press("M").find("#answer");
            editor.press("Esc", "Alt+P").find("#answer");
            editor.robot.write("50", 0);
            editor.press("Enter");
            assertThat(editor.text("#clock")).isEqualTo("Step 3 of 4  ·  100 / 200 ms");
        }
    }

    @Test
    void aWrongValueIsExplainedAndChangesNothing() {
        try (Editor editor = open()) {
            editor.enter("#stepTime", "soon");
            assertThat(editor.text("#timeComplaint")).contains("not a time");
            editor.press("Esc");
            assertThat(editor.text("#stepTime")).isEqualTo("100");
            assertThat(editor.has("#undo")).isFalse();
        }
    }

    @Test
    void thePaletteRunsACommandAndEveryControlHasAName() {
        try (Editor editor = open(tag("walk-left", 0, 3))) {
            editor.press("Ctrl+K").enter("#query", "add box").find("#shapeName");
            Set<Control> controls = Editor.read(() -> editor.robot
                    .lookup(node ->
                            node instanceof ButtonBase || node instanceof TextInputControl || node instanceof ChoiceBox)
                    .<Control>queryAll());
            assertThat(controls)
                    .hasSizeGreaterThan(50)
                    .allMatch(control -> control.getAccessibleText() != null
                            || (control instanceof Labeled label
                                    && !label.getText().isEmpty()));
        }
    }

    private Editor open(String... tags) {
        Editor editor = new Editor(folder.resolve("home"), aseprite(folder, pictures(0, 1, 2, 3), tags));
        editor.awaitText("#zoom", "×");
        return editor.press("Home");
    }

    private static Point2D step(Editor editor, double position) {
        return editor.onScreen("#timeline", 9 + position * STEP, 60);
    }
}
