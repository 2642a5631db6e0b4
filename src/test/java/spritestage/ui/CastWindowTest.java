package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.CastSource;
import spritestage.io.files.FileNames;
import spritestage.pixels.Argb;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.stage.MemberSetting;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.testing.Ball;
import spritestage.testing.Fixtures;
import spritestage.testing.Waiting;
import spritestage.ui.command.Command;
import spritestage.ui.model.EditorModel;

/** The cast, the ground and the maps in a real window. */
class CastWindowTest {
    private static final int BLUE = 0xff0000e0;
    private static final int GREEN = 0xff00e000;

    @TempDir
    Path folder;

    @Test
    void aMemberIsAddedDraggedFollowedLostFoundAndSaved() throws IOException {
        Path slime = Fixtures.aseprite(folder.resolve("slime"), List.of(block(BLUE)), Fixtures.tag("idle", 0, 0));
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.HERO)) {
            editor.awaitTitle("hero — SpriteStage");
            editor.picked.set(List.of(slime));
            editor.press("Home", "Ctrl+3")
                    .click("#yard")
                    .click("Add a sheet")
                    .clickMenuItem(Command.CAST_FROM_FILE.title());
            Point middle = awaitColour(editor, "#stage-canvas", BLUE);
            editor.drag(
                    editor.onScreen("#stage-canvas", middle.x(), middle.y()),
                    editor.onScreen("#stage-canvas", middle.x() + 40, middle.y()));
            assertThat(editor.text("#place")).matches("[\\d.]+,0");

            Fixtures.write(slime.resolveSibling("sheet.png"), block(GREEN));
            awaitColour(editor, "#stage-canvas", GREEN);
            editor.press("Ctrl+1", "F11");
            awaitColour(editor, "#canvas", GREEN);
            assertThat(editor.has("CLIPS") || editor.has("SHEET")).isFalse();
            editor.press("Esc").find("SHEET");

            Path moved = Files.move(slime.getParent(), folder.resolve("moved")).resolve("sheet.json");
            editor.picked.set(List.of(moved));
            editor.click("Choose Another…").awaitText("#PROBLEMS", "No problems");

            assertThat(editor.saveAs(folder.resolve("hero.spritestage")).cast())
                    .singleElement()
                    .satisfies(member -> {
                        assertThat(member.source()).isEqualTo(new CastSource.InFile(FileNames.real(moved), null));
                        assertThat(member.settings().get(MemberSetting.PLACE)).isPresent();
                    });
        }
    }

    @Test
    void aMapThatArrivesIsReadAndItsGreenIsSwitchedInTheDialog() {
        Path ball = Fixtures.aseprite(folder, List.of(Ball.COLOURS), Fixtures.tag("idle", 0, 0));
        try (Editor editor = new Editor(folder.resolve("home"), ball)) {
            editor.awaitTitle("sheet — SpriteStage");
            Fixtures.write(
                    folder.resolve("sheet_n.png"), Ball.NORMALS.mapped(colour -> colour == 0 ? 0 : colour ^ 0xff00));
            editor.click("Maps…").click("Map").click("Green down");
            EditorModel model = editor.front().model();
            Waiting.until(
                    "it is read again",
                    () -> Editor.read(() -> model.sheet().frames().get(0).art()).equals(Ball.ART));

            for (Ball.Side side : List.of(Ball.Side.LEFT, Ball.Side.ABOVE)) {
                editor.robot.moveTo(
                        side == Ball.Side.LEFT
                                ? editor.onScreen("#under-lamp", 4, 190)
                                : editor.onScreen("#under-lamp", 170, 4));
                Waiting.until("the lamp follows", () -> {
                    Pixels shown = editor.pixels("#under-lamp")
                            .mapped(colour -> Argb.red(colour) == Argb.blue(colour) ? colour : 0);
                    return Ball.lead(shown, side) > 1.8;
                });
            }
            editor.click("Done").awaitText("#PROBLEMS", "No problems");
        }
    }

    private static Point awaitColour(Editor editor, String canvas, int wanted) {
        Supplier<Rect> area = () -> Art.of(editor.pixels(canvas).mapped(colour -> colour == wanted ? colour : 0))
                .visible();
        Waiting.until(Argb.hex(wanted) + " shows", () -> !area.get().isEmpty());
        return Box.of(area.get()).centre();
    }

    private static Pixels block(int colour) {
        return Pixels.paint(16, 16, (x, y) -> colour);
    }
}
