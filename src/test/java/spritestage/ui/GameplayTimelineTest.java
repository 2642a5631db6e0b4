package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.sheet.Clip;
import spritestage.sheet.GameValue;
import spritestage.sheet.Lane;
import spritestage.sheet.Mark;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;

class GameplayTimelineTest {
    @TempDir
    Path folder;

    @Test
    void aPunchIsTimedInTicksAndItsBoxIsLiveOnOneStepOfAHeldFrame() {
        try (Editor editor = new Editor(folder.resolve("home"), art())) {
            editor.click("#FIRST_STEP").enter("#stepTime", "4f");
            editor.press("Period").enter("#stepTime", "soon").awaitText("#timeComplaint", "4f");
            editor.enter("#stepTime", "3")
                    .click("#DUPLICATE_STEPS")
                    .enter("#stepTime", "8")
                    .press("Comma");
            editor.click("#ADD_BOX").awaitText("#phases", "Startup 4f  ·  Active 3f  ·  Recovery 8f");
            assertThat(editor.text("#shape-reach")).isEqualTo("here only");

            editor.click("#TIMELINE_FIT").drag(atTick(editor, 7, 8), atTick(editor, 15, 8));
            editor.awaitText("#phases", "Active 11f");
            editor.press("End", "Delete").awaitText("#phases", "Active 3f  ·  Recovery 8f");
            editor.press("Ctrl+Z").awaitText("#phases", "Active 11f");

            editor.press("Home").enter("#newMark", "armour").enter(".mark-value", "2");
            editor.click(".mark-menu").clickMenuItem("Last a Step Longer");
            Sheet sheet = editor.saveAs(folder.resolve("punch.spritestage")).sheet();
            assertThat(sheet.frames()).allMatch(frame -> frame.boxes().isEmpty());
            assertThat(sheet.clipNamed("punch").orElseThrow().steps().get(0).events())
                    .containsExactly(new Mark("armour", GameValue.typed("2"), 2));
        }
    }

    @Test
    void anIntroIsDraggedAPointIsPlacedWithOneClickAStepAndTheNextClipPlays() {
        try (Editor editor = new Editor(folder.resolve("home"), art())) {
            editor.click("walk").press("Home").click("#TIMELINE_FIT");
            double width = Editor.read(editor.find("#timeline").getLayoutBounds()::getWidth);
            editor.drag(editor.onScreen("#timeline", 11, 18), editor.onScreen("#timeline", width / 3, 18));
            editor.awaitText("#loopFrom", "2");

            editor.click("#POINT_TOOL")
                    .click("#canvas")
                    .click("#canvas")
                    .click("#canvas")
                    .enter("#shapeName", "hand");
            Sheet sheet = editor.saveAs(folder.resolve("walk.spritestage")).sheet();
            Clip walk = sheet.clipNamed("walk").orElseThrow();
            assertThat(Lane.all(sheet, walk))
                    .containsExactly(new Lane(Shape.point("hand"), List.of(new Lane.Run(0, 2))));

            editor.click("punch").click("#next").press("Down", "Down", "Enter").click("#PLAY");
            editor.awaitText("#clock", "Then \"walk\"");
        }
    }

    /** A place in a fitted clip of fifteen ticks, this far above the timeline's lower edge. */
    private static Point2D atTick(Editor editor, int tick, double above) {
        Bounds bounds = Editor.read(editor.find("#timeline")::getLayoutBounds);
        return editor.onScreen("#timeline", 9 + 0.92 * bounds.getWidth() * tick / 15, bounds.getHeight() - above);
    }

    private Path art() {
        return Fixtures.aseprite(
                folder.resolve("art"),
                Fixtures.pictures(0, 1, 2, 3, 4),
                Fixtures.tag("punch", 0, 1),
                Fixtures.tag("walk", 2, 4));
    }
}
