package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;
import spritestage.testing.LoopbackPds;
import spritestage.testing.Waiting;

/** From a sample to a published avatar, in a real window, with real OpenGL and the official PDS. */
class MainJobTest {
    private static final int PIVOT_CROSS = 0xffff4081;

    @TempDir
    Path folder;

    @Test
    void openEditSaveReopenAndPublish() {
        LoopbackPds pds = LoopbackPds.get();
        LoopbackPds.User user = pds.newUser();
        Path project = folder.resolve("work/knight.spritestage");
        try (Editor editor = new Editor(folder.resolve("home"))) {
            editor.click("#sample-hero").awaitTitle("hero — SpriteStage");
            assertThat(editor.text(".fired-mark")).isEqualTo("step");

            editor.press("Home", "Period", "Ctrl+H");
            Sheet hero = Fixtures.open(Fixtures.HERO).sheet();
            int zoom = Integer.parseInt(editor.text("#zoom").replace("×", ""));
            Pixels expected = hero.frames().get(21).art().pixels().enlarged(zoom);
            Waiting.until(
                    "the canvas shows the second step, pixel for pixel",
                    () -> artOn(editor.pixels("#canvas")).equals(expected));

            editor.press("Ctrl+H").enter("#stepTime", "250").enter("#newMark", "dust");
            Point2D pivot = pivotOn(editor);
            editor.drag(pivot, pivot.add(2 * zoom, -zoom)).press("Ctrl+Z");
            assertThat(editor.text("#pivotX")).isEqualTo("24");
            editor.press("Ctrl+Y");

            Sheet saved = editor.saveAs(project).sheet();
            Step step = saved.clipNamed("walk-down").orElseThrow().steps().get(1);
            assertThat(step.ms()).isEqualTo(250);
            assertThat(step.marks()).containsExactly("dust");
            assertThat(saved.frame(step.frame()).pivot()).isEqualTo(new Point(26, 35));

            editor.press("Ctrl+W").click("knight.spritestage").awaitTitle("knight — SpriteStage");
            editor.click("walk-down").press("Home", "Period");
            assertThat(editor.text("#stepTime")).isEqualTo("250");

            editor.click("#open-publish").enter("#avatarName", "a".repeat(51));
            assertThat(editor.text("#nameComplaint")).contains("allows 50");
            editor.enter("#avatarName", "Knight").findAccount(user).enter("#password", user.appPassword());
            editor.awaitText("#address", user.did());

            editor.click("Done").click("#open-publish").awaitText("#currentFacts", "Knight");
            assertThat(editor.text("#publish")).isEqualTo("Replace Avatar");
            editor.press("Esc");
        }
        Invocation.of("export", project, "--format", "rpg-actor", "--out", folder)
                .succeeded();
        assertThat(folder.resolve("sprite.png")).hasBinaryContent(pds.image(user));
        assertThat(pds.record(user).path("name").asText()).isEqualTo("Knight");
    }

    @Test
    void artThatChangesWhileThePublishDialogIsOpenIsWhatIsPublished() {
        LoopbackPds pds = LoopbackPds.get();
        LoopbackPds.User user = pds.newUser();
        Path art = Fixtures.aseprite(folder.resolve("art"), Fixtures.pictures(0, 1));
        try (Editor editor = new Editor(folder.resolve("home"), art)) {
            editor.click("#open-publish").findAccount(user).type("#password", user.appPassword());

            Fixtures.write(art.resolveSibling("sheet.png"), Fixtures.grid(Fixtures.pictures(2, 3), 2, 0, 0));
            editor.press("Enter").awaitText("#address", user.did());
            editor.click("Done");
        }

        Invocation.of("export", art, "--format", "rpg-actor", "--out", folder).succeeded();
        assertThat(folder.resolve("sprite.png")).hasBinaryContent(pds.image(user));
    }

    @Test
    void aStartWithAFileThatCannotBeOpenedEndsAtTheWelcomeScreen() {
        try (Editor editor = new Editor(folder.resolve("home"), Fixtures.write(folder.resolve("a.spritestage"), "{"))) {
            editor.click("OK").click("#sample-hero").awaitTitle("hero — SpriteStage");

            assertThat(editor.has("#sample-hero")).isFalse();
        }
    }

    @Test
    void withoutOpenGlTheCanvasSaysWhyAndTheRestWorks() {
        try (Editor editor = new Editor(
                folder.resolve("home"),
                () -> {
                    throw new UserException("No driver. Install one.");
                },
                Fixtures.HERO)) {
            assertThat(editor.text("#gl-failure")).isEqualTo("No driver. Install one.");
            editor.enter("#speed", "2");
            assertThat(editor.saveAs(folder.resolve("a.spritestage"))
                            .sheet()
                            .clips()
                            .get(0)
                            .speed())
                    .isEqualTo(2);
            editor.picked.set(List.of(folder));
            editor.press("Ctrl+E").click("Avatar record").click("#export");
            Waiting.until("the avatar is exported", () -> Files.exists(folder.resolve("sprite.png")));
        }
    }

    /** The canvas less the two colours of its backdrop, trimmed. */
    private static Pixels artOn(Pixels canvas) {
        Set<Integer> backdrop = IntStream.range(0, canvas.width())
                .mapToObj(x -> canvas.at(x, canvas.height() - 1))
                .collect(Collectors.toSet());
        return Art.of(canvas.mapped(colour -> backdrop.contains(colour) ? 0 : colour))
                .pixels();
    }

    private static Point2D pivotOn(Editor editor) {
        Supplier<Rect> cross =
                () -> Art.of(editor.pixels("#canvas").mapped(colour -> colour == PIVOT_CROSS ? colour : 0))
                        .visible();
        Waiting.until("the pivot shows", () -> !cross.get().isEmpty());
        return editor.onScreen(
                "#canvas",
                cross.get().x() + cross.get().width() / 2.0,
                cross.get().y() + cross.get().height() / 2.0);
    }
}
