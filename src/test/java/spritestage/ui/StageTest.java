package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javafx.event.ActionEvent;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.Document;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.scene.stage.StageSetting;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.Waiting;
import spritestage.ui.canvas.GlCanvas;
import spritestage.ui.model.EditorModel;

/** The stage in a real window. */
class StageTest {
    @TempDir
    Path folder;

    @Test
    void aSpriteThatDwarfsTheSceneryIsPointedToItsSetting() {
        Path art = Fixtures.aseprite(folder, List.of(Pixels.paint(60, 90, (x, y) -> 0xff336699)));
        try (Editor editor = new Editor(folder.resolve("home"), art)) {
            editor.awaitTitle("sheet — SpriteStage");
            editor.press("Ctrl+2").awaitText("#advice", "Raise Pixels a metre");
            editor.enter("#pixelsPerMetre", "48").awaitText("#advice", "Drag to orbit");
        }
    }

    @Test
    void settingsTakeEffectAreUndoneAndSavedAndThePictureIsRenders() {
        Path project = folder.resolve("hero.spritestage");
        Path picture = folder.resolve("picture.png");
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.HERO)) {
            editor.awaitTitle("hero — SpriteStage");
            editor.press("Home", "Ctrl+3").click("#sortingOverlay").enter("#tint", "#000000");
            Waiting.until("the sprite is black", () -> black(editor) > 0);
            long behind = black(editor);
            editor.enter("#sortingLayer", "9");
            assertThat(editor.has("Layer cannot be \"9\". It takes a whole number from -4 to 3."))
                    .isTrue();
            editor.enter("#sortingLayer", "1");
            Waiting.until("it comes in front of the tree", () -> black(editor) > behind);
            editor.press("Ctrl+Z");
            Waiting.until("it goes back", () -> black(editor) == behind);

            editor.picked.set(List.of(picture));
            editor.press("F12");
            Waiting.until("the picture is saved", () -> Files.exists(picture));
            assertThat(editor.saveAs(project).stage().texts())
                    .isEqualTo(Map.of("sortingOverlay", "off", "tint", "#000000"));

            editor.click("#SHEET_PAGE").enter("#pivotY", "46");
            Waiting.until("a lower pivot brings it in front", () -> black(editor) > behind);
        }
        Rect size = Png.bounds(picture);
        Invocation.of(
                        "render",
                        project,
                        "--view",
                        "sorting",
                        "--size",
                        size.width() + "x" + size.height(),
                        "--out",
                        folder.resolve("cli.png"))
                .succeeded();
        assertThat(picture).hasSameBinaryContentAs(folder.resolve("cli.png"));
    }

    @Test
    void itIsWalkedOrbitedAndDrawnOnlyWhenSomethingChanges() {
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.HERO)) {
            editor.click("#view-lit").awaitText("#keys", "WASD");
            editor.robot.press(KeyCode.D);
            assertThat(editor.text(".fired-mark")).isEqualTo("step");
            editor.robot.release(KeyCode.D);
            editor.press("E");
            Waiting.until("the attack hits", () -> editor.has("hit"));

            editor.drag(editor.onScreen("#stage-canvas", 200, 30), editor.onScreen("#stage-canvas", 100, 30));
            assertThat(editor.text("#cameraYaw")).isEqualTo("55");
            assertThat(editor.undoName().strip()).isEqualTo("Undo");
            assertThat(editor.has("hero •")).isFalse();
            editor.click("#keep-view");
            editor.drag(editor.onScreen("#sun", 38, 38), editor.onScreen("#sun", 38, 60));
            Document saved = editor.saveAs(folder.resolve("hero.spritestage"));
            assertThat(saved.stage().texts())
                    .containsEntry("cameraYaw", "55")
                    .containsKeys("sunAzimuth", "sunElevation");
            assertThat(saved.sheet()).isEqualTo(Fixtures.open(Fixtures.HERO).sheet());

            editor.press("Ctrl+4").awaitText("#readout", "1 draw call");
            GlCanvas canvas = (GlCanvas) editor.find("#stage-canvas");
            AtomicInteger pictures = new AtomicInteger();
            editor.robot.interact(
                    () -> canvas.latest().addListener((property, was, now) -> pictures.incrementAndGet()));
            editor.robot.sleep(500);
            assertThat(pictures.getAndSet(0)).as("paused").isLessThan(2);
            editor.press("Enter");
            Waiting.until("it plays", () -> pictures.get() > 3);
            editor.press("Ctrl+1").find("#canvas");
            pictures.set(0);
            editor.robot.sleep(500);
            assertThat(pictures.get()).as("hidden").isLessThan(2);
        }
    }

    private static long black(Editor editor) {
        Pixels canvas = editor.pixels("#stage-canvas");
        return IntStream.range(0, canvas.width() * canvas.height())
                .filter(i -> canvas.buffer().get(i) == 0xff000000)
                .count();
    }

    @Test
    void aListShowsTheNewNameOfItsClipAndATypedAngleKeepsTheWholeView() {
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.HERO)) {
            editor.click("#view-lit").awaitText("#keys", "WASD");
            EditorModel model = editor.front().model();
            ComboBox<?> list = (ComboBox<?>) editor.find("#walkClip");
            AtomicReference<String> shown = new AtomicReference<>();
            editor.robot.interact(() -> {
                model.apply(
                        new ClipEdit.AddClip("stroll", model.sheet().frames().ids()));
                model.apply(SettingEdit.SetStage.of(StageSetting.WALK_CLIP, Optional.of("stroll")));
                model.apply(new ClipEdit.RenameClip(
                        model.sheet().clipNamed("stroll").orElseThrow().id(), "amble"));
                shown.set(String.valueOf(list.getSelectionModel().getSelectedIndex() < 0 ? null : list.getValue()));
                model.camera().orbitTo(10, 50);
            });
            assertThat(shown).hasValue("amble");

            // The field lies below the fold, where the robot cannot click it.
            TextField yaw = (TextField) editor.find("#cameraYaw");
            editor.robot.interact(() -> {
                yaw.setText("60");
                yaw.fireEvent(new ActionEvent());
            });
            assertThat(editor.saveAs(folder.resolve("hero.spritestage")).stage().texts())
                    .containsEntry("cameraYaw", "60")
                    .containsEntry("cameraPitch", "50");
        }
    }

    @Test
    void oneKeyLetsTheStageFillTheWindowAndBringsThePanelsBack() {
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.HERO)) {
            editor.awaitTitle("hero — SpriteStage");
            Node canvas = editor.click("#view-lit").find("#stage-canvas");
            Waiting.until(
                    "it is laid out", () -> Editor.read(canvas::getLayoutBounds).getWidth() > 0);
            Bounds usual = Editor.read(canvas::getLayoutBounds);

            editor.press("F11");
            Waiting.until(
                    "it fills the window",
                    () -> Editor.read(canvas::getLayoutBounds).getWidth() > 1200);
            assertThat(editor.has("#timeline")).isFalse();
            assertThat(Editor.read(canvas::isFocused)).isTrue();
            editor.press("F11").find("#timeline");
            Waiting.until(
                    "it is as it was",
                    () -> Editor.read(canvas::getLayoutBounds).equals(usual));
        }
    }
}
