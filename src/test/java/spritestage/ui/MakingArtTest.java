package spritestage.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.app.terrain.ForgeSetup;
import spritestage.app.terrain.Forging;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixelate.Palette;
import spritestage.pixels.Png;
import spritestage.pixels.Rect;
import spritestage.scene.stage.StageSetting;
import spritestage.terrain.Edge;
import spritestage.terrain.TileSet;
import spritestage.testing.Adapters;
import spritestage.testing.Fixtures;
import spritestage.testing.Grounds;
import spritestage.testing.ImageServer;
import spritestage.testing.Waiting;
import spritestage.ui.model.Editing;

class MakingArtTest {
    @AutoClose
    private final ImageServer server = new ImageServer();

    @TempDir
    Path home;

    @Test
    void aSpriteIsGeneratedKeptAndGivenAMode() {
        try (Editor editor = new Editor(home)) {
            editor.click("Sprite Generator")
                    .type("#image-address", server.url())
                    .type("#prompt", "a chest");
            editor.awaitText("#sent-prompt", "Palette:");
            editor.click("#generate").awaitText("#request-complaint", "no key");
            assertThat(server.requests).isEmpty();

            server.answers.addAll(List.of(server.success(), ImageServer.silence()));
            String shown = editor.text("#sent-prompt");
            editor.type("#image-key", ImageServer.KEY).click("#generate");
            Waiting.until("the second request is sent", () -> server.requests.size() == 2);
            editor.click("#cancel-generation").awaitText("#request-complaint", "may have been charged");
            assertThat(server.requests)
                    .allMatch(request -> request.body()
                            .at("/contents/0/parts/0/text")
                            .asText()
                            .equals(shown));

            server.picture = ImageServer.drawn(ImageServer.chest(99), 12);
            editor.click(".keep")
                    .enter("#answer", "box")
                    .click("Add Mode")
                    .type("#mode-name", "open")
                    .type("#prompt", "lid up")
                    .click("1");
            editor.awaitText("#request-summary", "1 request to " + server.url());
            editor.click("#generate").click(".keep");
            Waiting.until(
                    "the mode is kept",
                    () -> !editor.has(".keep") && Files.exists(home.resolve("library/box/open_0.png")));
            editor.click("File")
                    .clickMenuItem("Library…")
                    .click("#asset-my-box")
                    .click(".dialog-card .accent")
                    .awaitTitle("box — SpriteStage");
        }

        assertThat(Fixtures.clipNames(
                        Fixtures.open(home.resolve("library/box.spritestage")).sheet()))
                .containsExactly("idle", "open");
        assertThat(server.requests).hasSize(3);
    }

    @Test
    void aMapIsPaintedExportedAndStoodOnAndTheForgeRemembersIt() {
        UserFolders folders = UserFolders.under(home);
        server.picture =
                Png.encode(Grounds.picture("sand").crop(new Rect(0, 0, 64, 64)).enlarged(8));
        try (Editor editor = new Editor(home)) {
            editor.click("Terrain Forge").awaitText("#forge-hint", "Drag to paint");
            editor.click("#lower-terrain .terrain-source")
                    .clickMenuItem("From a Prompt…")
                    .click("Local")
                    .type("#image-address", server.url())
                    .type("#prompt", "dunes")
                    .click("1");
            editor.awaitText("#request-summary", "1 request");
            editor.click("#generate").click(".original").click("#clear-map").click("Raised");
            editor.drag(editor.onScreen("#forge-picture", 200, 200), editor.onScreen("#forge-picture", 500, 350))
                    .click("#reshape")
                    .press("Ctrl+Z");
            editor.picked.set(List.of(home.resolve("out/beach.tsx")));
            editor.click("#export-terrain").clickMenuItem("For Tiled…");
            Waiting.until("the set is exported", () -> Files.exists(home.resolve("out/beach.png")));

            editor.click("#stand").clickMenuItem("With the Hero Sample");
            Editing hero = editor.front();
            Waiting.until(
                    "the map is the ground",
                    () -> Editor.read(() -> hero.model().document().stage().get(StageSetting.GROUND))
                            .isPresent());
        }

        ForgeSetup setup = ForgeSetup.read(folders);
        TileSet set = new Forging().run(setup, Progress.NONE).set();
        assertThat(setup.edge()).isEqualTo(new Edge(Edge.Shape.TUFTED, Edge.Rim.RAISED, 1));
        assertThat(String.join("", setup.map().rows()).replace(".", "")).hasSizeBetween(6, 16);
        assertThat(Palette.of(set.lower().tile())).isSubsetOf(Palette.of(Grounds.picture("sand")));
        assertThat(Png.read(home.resolve("out/beach.png"), Progress.NONE)).isEqualTo(set.image());
        assertThat(Png.read(BoundedFiles.list(folders.forge().resolve("maps")).get(0), Progress.NONE))
                .isEqualTo(setup.map().draw(set));
    }

    @Test
    void aSheetIsMarkedAsGoldAndACancelStopsItsTrainer() {
        Path child = home.resolve("child");
        try (Editor editor = new Editor(home, Path.of("sample-sheets/library/pot.json"))) {
            editor.front();
            editor.click("Make")
                    .clickMenuItem("Mark This Sheet as Gold…")
                    .enter("#answer", "Old Clay")
                    .click("Make")
                    .clickMenuItem("Style Studio")
                    .click("#show-training")
                    .type("#training-size", "32")
                    .type("#trainer-command", "sh -c 'sleep 99 & echo $! > " + child + "; echo 7/{steps}; wait'")
                    .click("#train")
                    .click("Start");
            editor.awaitText("#training-outcome", "old-clay: Training");

            editor.click("#cancel-training").click("Stop").awaitText("#training-outcome", "was stopped");
            Waiting.until(
                    "what the trainer started has ended",
                    () -> ProcessHandle.of(
                                    Long.parseLong(BoundedFiles.text(child).strip()))
                            .flatMap(process -> process.info().command())
                            .isEmpty());

            editor.picked.set(List.of(Adapters.write(home.resolve("made.safetensors"), 8)));
            editor.click("#import-adapter").enter("#answer", "old-clay").awaitText("#adapter", "rank 8");
        }
    }
}
