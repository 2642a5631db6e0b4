package spritestage.app.open;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spritestage.document.Document;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Sheet;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

/** Folders, and several files at once. */
class FoldersTest {
    private static final List<Pixels> HERO_FRAMES = canvases(read(Fixtures.HERO).sheet());
    private static final int CELL = HERO_FRAMES.get(0).width();

    @TempDir
    Path folder;

    @Test
    void aFolderOfStripsGivesAClipForEachAsItsFilesDo() {
        List<Path> files = List.of(
                strip("Attack1.png", 44, 5),
                strip("Attack2.png", 20, 5),
                strip("Idle.png", 0, 4),
                strip("Jump.png", 9, 1),
                strip("Run.png", 10, 6));
        Document opened = open(folder, ImportOptions.DEFAULT);
        assertThat(clipNames(opened.sheet())).containsExactly("Attack1", "Attack2", "Idle", "Jump", "Run");
        assertThat(opened.sheet().clips())
                .extracting(clip -> clip.steps().size())
                .containsExactly(5, 5, 4, 1, 6);
        assertThat(opened.problems()).isEmpty();
        assertThat(canvases(Opener.open(files, ImportOptions.DEFAULT, Progress.NONE)
                        .document()
                        .sheet()))
                .isEqualTo(canvases(opened.sheet()));
    }

    @Test
    void clipsAreNamedWithoutASizeAndApartByTheirFolders() {
        strip("knight/Run (32x32).png", 0, 4);
        strip("mage/Run (32x32).png", 4, 4);
        strip("mage/cast_strip3.png", 8, 3);
        assertThat(clipNames(open(folder, ImportOptions.DEFAULT).sheet()))
                .containsExactly("knight-Run", "cast", "mage-Run");
    }

    @Test
    void aClearStripSettlesOneThatCouldNotBeToldAlone() {
        Pixels solid = Pixels.paint(2 * CELL, HERO_FRAMES.get(0).height(), (x, y) -> 0xff203040);
        assertThat(read(write(folder.resolve("flash.png"), solid)).sheet().frames())
                .hasSize(1);
        strip("walk.png", 0, 6);
        assertThat(played(open(folder, ImportOptions.DEFAULT).sheet(), "flash")).hasSize(2);
    }

    @Test
    void looseFramesStayOneSourceAndAFrameWithNoNumberGetsAClip() {
        strip("run_1.png", 0, 1);
        strip("run_2.png", 1, 1);
        strip("stand.png", 2, 1);
        Document opened = open(folder, ImportOptions.DEFAULT);
        assertThat(opened.sources())
                .singleElement()
                .satisfies(source -> assertThat(source.options().only()).isEmpty());
        assertThat(played(opened.sheet(), "run")).containsExactly(0, 1);
        assertThat(played(opened.sheet(), "stand")).containsExactly(2);
    }

    @Test
    void framesBesideStripsAreKeptApart() {
        strip("die_1.png", 0, 1);
        strip("die_2.png", 1, 1);
        strip("walk.png", 4, 6);
        Sheet sheet = open(folder, ImportOptions.DEFAULT).sheet();
        assertThat(played(sheet, "die")).containsExactly(0, 1);
        assertThat(played(sheet, "walk")).containsExactly(2, 3, 4, 5, 6, 7);
    }

    @Test
    void numberedSheetsOfOneSizeAreCutWithAWordAndCanBeKeptWhole() {
        strip("hero1.png", 0, 4);
        strip("hero2.png", 4, 4);
        assertThat(messages(open(folder, ImportOptions.DEFAULT).problems()))
                .contains("hero1.png", "numbered as a frame");
        Document whole = open(
                folder,
                ImportOptions.DEFAULT.withGrid(
                        GridOptions.DEFAULT.withCut(new GridOptions.CellCount(1, 1), null, null)));
        assertThat(played(whole.sheet(), "hero")).containsExactly(0, 1);
        assertThat(whole.problems()).isEmpty();
    }

    @Test
    void aCellSizeCutsEachImageAndSaysWhichAreTooSmall() {
        write(folder.resolve("a.png"), grid(pictures(0, 1), 2, 0, 0));
        write(folder.resolve("b.png"), grid(pictures(2, 3, 4), 1, 0, 0));
        write(folder.resolve("c_1.png"), picture(5));
        write(folder.resolve("c_2.png"), picture(6).crop(new Rect(0, 0, 3, 3)));
        Document opened =
                open(folder, ImportOptions.DEFAULT.withGrid(GridOptions.cells(Fixtures.WIDTH, Fixtures.HEIGHT)));
        assertThat(canvases(opened.sheet()))
                .startsWith(pictures(0, 1, 2, 3, 4, 5).toArray(Pixels[]::new));
        assertThat(clipNames(opened.sheet())).containsExactly("a", "b", "c");
        assertThat(messages(opened.problems()))
                .contains("smaller than a cell", "c_2.png")
                .doesNotContain("c_1");
    }

    @Test
    void anImageWithADataFileOpensAsItsSheet() {
        Fixtures.aseprite(folder, pictures(0, 1, 2), Fixtures.tag("wave", 0, 2));
        assertThat(played(open(folder, ImportOptions.DEFAULT).sheet(), "wave")).containsExactly(0, 1, 2);
    }

    @Test
    void artThatIsLeftOutIsNamed() {
        strip("run_1.png", 0, 1);
        strip("run_2.png", 1, 1);
        strip("more/deeper/x.png", 1, 1);
        Path gif = Fixtures.gif(folder);
        assertThat(messages(open(folder, ImportOptions.DEFAULT).problems()))
                .contains("left out", "more/deeper", FileNames.name(gif));
    }

    @Test
    void exportTakesSeveralFilesButNoProjectAmongThem() {
        Path idle = strip("hero/Idle.png", 0, 4);
        Path run = strip("hero/Run.png", 10, 6);
        Path out = folder.resolve("out");
        Invocation.of("export", idle, run, "--format", "project", "--out", out).succeeded();
        Path project = out.resolve("hero.spritestage");
        assertThat(clipNames(Fixtures.open(project).sheet())).containsExactly("Idle", "Run");
        Invocation.of("export", idle, project, "--format", "pixi", "--out", out)
                .failed(1, "hero.spritestage", "is a project");
    }

    private Path strip(String name, int first, int count) {
        return write(folder.resolve(name), grid(HERO_FRAMES.subList(first, first + count), count, 0, 0));
    }

    private static Document open(Path path, ImportOptions options) {
        return Opener.open(path, options, Progress.NONE).document();
    }
}
