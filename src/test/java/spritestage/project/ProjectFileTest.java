package spritestage.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.HERO;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.touchedUp;
import static spritestage.testing.Fixtures.write;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spritestage.app.open.Opened;
import spritestage.app.open.Opener;
import spritestage.app.open.Sample;
import spritestage.app.open.Saver;
import spritestage.app.preferences.UserSettings;
import spritestage.document.Document;
import spritestage.document.edit.MarkEdit;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.pixels.Png;
import spritestage.program.ProgramAccess;
import spritestage.project.recovery.Recovery;
import spritestage.sheet.Clip;
import spritestage.testing.Fixtures;
import spritestage.testing.Invocation;

class ProjectFileTest {
    @TempDir
    Path root;

    @Test
    void itOpensAfterItsFolderMovesAndFollowsArtThatChangedMeanwhile() throws IOException {
        Document marked = marked(aseprite(root.resolve("old/art"), pictures(0, 1, 2)));
        saver().save(marked, root.resolve("old/a.spritestage"));
        Path moved = Files.move(root.resolve("old"), root.resolve("new"));
        aseprite(moved.resolve("art"), List.of(picture(0), picture(9), touchedUp(picture(1)), picture(2)));

        JsonNode steps = Invocation.of("inspect", "--json", moved.resolve("a.spritestage"))
                .succeeded()
                .json()
                .at("/clips/0/steps");

        assertThat(steps).extracting(step -> step.path("marks").size()).containsExactly(0, 0, 1, 0);
    }

    @Test
    void withItsArtMissingItKeepsEverything() throws IOException {
        Path art = aseprite(root, pictures(0, 1));
        Path file =
                saver().save(marked(art), root.resolve("a.spritestage")).file().path();
        Files.delete(art);

        Invocation run = Invocation.of("inspect", "--json", file);

        run.failed(1, "sheet.json", "missing");
        assertThat(run.json().at("/clips/0/steps/1/marks/0").asText()).isEqualTo("hit");
        assertThat(file).hasBinaryContent(ProjectFile.encode(open(file), file));
        Invocation.of("export", file, "--format", "rpg-actor", "--out", root.resolve("out"))
                .failed(1, "sheet.json");
    }

    @Test
    void aDiskThatFillsMidWriteLeavesTheOldFileWhole() throws IOException, InterruptedException {
        Path old = write(root.resolve("hero.spritestage"), "the old project");
        ProcessBuilder export = Invocation.process(
                List.of("-XX:-UsePerfData"), "export", HERO, "--format", "project", "--out", root, "--force");
        export.command().addAll(0, List.of("bash", "-c", "ulimit -f 4; exec \"$@\"", "limited"));

        Invocation.finish(export).failed(1, "hero.spritestage", "Nothing was changed");

        assertThat(old).hasContent("the old project");
        assertThat(BoundedFiles.list(root)).containsExactly(old);
    }

    @Test
    void aNewerVersionIsRefusedUntouched() {
        Path file = edit(
                saver().save(open(HERO), root.resolve("a.spritestage")).file().path(),
                "'version': " + ProjectFile.VERSIONS.newest(),
                "'version': 99");
        byte[] before = BoundedFiles.bytes(file, 1);
        Invocation.of("inspect", file).failed(1, "a.spritestage", "newer");
        assertThat(file).hasBinaryContent(before);
        assertThatThrownBy(() -> UserSettings.read(write(root.resolve("settings.json"), "{'version':2}")))
                .hasMessageContaining("newer");
    }

    @Test
    void aChangeByAnotherProgramIsNoticedAndArtIsNeverOverwritten() {
        Path art = aseprite(root, pictures(0));
        Opened.SavedFile saved =
                saver().save(open(art), root.resolve("a.spritestage")).file();
        assertThat(Saver.changedOnDisk(saved)).isFalse();
        edit(saved.path(), "'all'", "'any'");
        assertThat(Saver.changedOnDisk(saved)).isTrue();
        assertThatThrownBy(() -> saver().save(open(art), art)).hasMessageContaining("is an input");
    }

    @Test
    void aSampleIsCopiedBesideItsProjectWithoutReplacingOtherArt() {
        Path theirs = write(root.resolve("work/hero.png"), picture(0));
        Document sample = Sample.HERO
                .open(UserFolders.under(root.resolve("home")), Progress.NONE)
                .document();
        Document read = open(saver().save(sample, root.resolve("work/mine.spritestage"))
                .file()
                .path());
        assertThat(read.sheet()).isEqualTo(sample.sheet());
        assertThat(read.sourceFiles()).allMatch(file -> file.getParent().endsWith("work/mine-art"));
        assertThat(Png.read(theirs, Progress.NONE)).isEqualTo(picture(0));
    }

    @Test
    void recoveryIsOfferedOnlyOnceItsOwnerHasGone() {
        Document unsaved = marked(aseprite(root, pictures(0, 1)));
        Recovery owner = Recovery.in(root.resolve("recovery"));
        owner.save(unsaved, "knight", null, null);
        assertThat(Recovery.findAll(root.resolve("recovery"))).isEmpty();

        owner.release();
        Recovery.Found found = Recovery.findAll(root.resolve("recovery")).get(0);
        assertThat(Opener.recover(found, ProgramAccess.NONE, Progress.NONE)
                        .document()
                        .sheet())
                .isEqualTo(unsaved.sheet());

        found.recovery().discard();
        assertThat(root.resolve("recovery")).isEmptyDirectory();
    }

    @Test
    void anEditIsKeptWithoutWritingTheWholeAgainAndStaleChangesArePassedOver() {
        Path art = aseprite(root, pictures(0, 1));
        Recovery owner = Recovery.in(root.resolve("recovery"));
        Path changes = owner.file().resolveSibling(FileNames.stem(owner.file()) + ".changes");
        owner.save(open(art), "first", null, null);
        String whole = BoundedFiles.text(owner.file());

        owner.save(marked(art), "second", null, null);
        byte[] stale = BoundedFiles.bytes(changes, 1);
        assertThat(owner.file()).hasContent(whole);

        owner.save(open(aseprite(root, pictures(0, 2))), "third", null, null);
        write(changes, stale);
        owner.release();
        assertThat(Recovery.findAll(root.resolve("recovery"))).singleElement().satisfies(found -> {
            found.recovery().release();
            assertThat(found.name()).isEqualTo("third");
        });
    }

    @Test
    void missingArtIsReplacedOnlyByTheSameArtAndNeverByAnExport() throws IOException {
        Path art = aseprite(root.resolve("art"), pictures(0, 1));
        Path file = saver().save(open(art), root.resolve("sheet.spritestage"))
                .file()
                .path();
        Invocation.of("export", file, "--format", "aseprite", "--out", root).succeeded();
        Path moved = Files.move(art.getParent(), root.resolve("moved"));
        Invocation.of("inspect", file).failed(1, "missing", "was not used");

        Files.delete(ExportLedger.fileIn(root));
        aseprite(root, pictures(0, 2));
        Invocation.of("inspect", file).failed(1, "missing", "was not used");

        Stream.of("sheet.json", "sheet.png")
                .forEach(name -> write(root.resolve(name), BoundedFiles.bytes(moved.resolve(name), 1)));
        assertThat(Invocation.of("inspect", file).succeeded().err()).contains("is gone, so", "was used");
    }

    @Test
    void aRepeatedKeyIsRefusedWithItsLine() {
        Path file = saver().save(marked(aseprite(root, pictures(0, 1))), root.resolve("a.spritestage"))
                .file()
                .path();
        edit(file, "'marks': ['hit']", "'marks': ['hit'], 'marks': ['other']");

        Invocation.of("inspect", file).failed(1, "a.spritestage: line ", "\"marks\" is there twice");
    }

    @Test
    void aLinkedProjectFindsItsArtAndIsSavedInItsOwnFolder() throws IOException {
        Path art = aseprite(root.resolve("real"), pictures(0, 1));
        Path real = saver().save(open(art), root.resolve("real/a.spritestage"))
                .file()
                .path();
        Path link = Files.createSymbolicLink(root.resolve("link.spritestage"), real);

        saver().save(open(link), link);
        assertThat(link).isSymbolicLink();
        assertThat(open(real).problems()).isEmpty();
        assertThat(open(Files.createSymbolicLink(root.resolve("link.json"), art))
                        .problems())
                .isEmpty();

        edit(real, "'sheet.json'", "'real/sheet.json'");
        assertThat(open(link).problems())
                .as("as the first release saved it through the link")
                .isEmpty();
    }

    @Test
    void anyNameThatIsWrittenReadsBack() {
        String slices = Stream.of("x".repeat(60_000), "\\ud800", "\\ud83d\\ude00\\n\\u0000")
                .map(name -> "{'name':'" + name + "','keys':[{'frame':0,'bounds':{'x':1,'y':1,'w':2,'h':2}}]}")
                .collect(Collectors.joining(","));
        Document named = open(aseprite(root, pictures(0), List.of("a"), "'slices':[" + slices + "]"));
        assertThat(named.sheet().frames().get(0).boxes()).hasSize(3);

        assertThat(open(saver().save(named, root.resolve("a.spritestage"))
                                .file()
                                .path())
                        .sheet())
                .isEqualTo(named.sheet());
    }

    @ParameterizedTest
    @CsvSource({"1, 1, true", "3, 1, false", "0, 2, true", "0, 4, false"})
    void aGridThatComesBackWithLargerCellsIsNotChoppedUp(int pad, int scale, boolean early) {
        List<Pixels> cells = Fixtures.canvases(Fixtures.read(HERO).sheet()).subList(20, 26);
        Path image = write(root.resolve("hero.png"), grid(cells, 3, 0, 0));
        Document document = Opener.open(image, ImportOptions.DEFAULT.withGrid(GridOptions.cells(48, 48)), Progress.NONE)
                .document();
        Clip clip = document.sheet().clips().get(0);
        Path file = saver().save(
                        new MarkEdit.AddMark(
                                        clip.id(),
                                        null,
                                        Set.of(clip.steps().get(4).id()),
                                        "hit")
                                .applyTo(document),
                        root.resolve("a.spritestage"))
                .file()
                .path();
        if (early) {
            write(
                    file,
                    BoundedFiles.text(file)
                            .replaceAll(", \"drawing\": \\{.*?}", "")
                            .getBytes(UTF_8));
        }
        int side = (48 + 16 * pad) * scale;
        write(
                image,
                grid(
                        cells.stream()
                                .map(cell ->
                                        cell.crop(cell.bounds().grown(8 * pad)).enlarged(scale))
                                .toList(),
                        3,
                        0,
                        0));

        Invocation.of("export", file, "--format", "grid", "--out", root.resolve("out"))
                .failed(1, "48×48 no longer fit", side + "×" + side, "--repair");
        JsonNode recut =
                Invocation.of("inspect", "--json", "--repair", file).succeeded().json();

        assertThat(recut.at("/clips/0/steps"))
                .extracting(step -> step.path("marks").size())
                .containsExactly(0, 0, 0, 0, 1, 0);
    }

    @Test
    void aGridThatOnlyGainsRowsKeepsItsCut() {
        Path image = write(root.resolve("hero.png"), grid(pictures(0, 1), 2, 0, 0));
        Path file = saver().save(
                        Opener.open(image, ImportOptions.DEFAULT.withGrid(GridOptions.cells(6, 8)), Progress.NONE)
                                .document(),
                        root.resolve("a.spritestage"))
                .file()
                .path();
        Pixels blank = Pixels.paint(6, 8, (x, y) -> 0);

        for (List<Pixels> cells : List.of(pictures(0, 1, 2, 3, 4, 5), List.of(picture(0), picture(1), blank, blank))) {
            write(image, grid(cells, 2, 0, 0));
            assertThat(open(file).problems()).isEmpty();
            assertThat(open(file).sheet().frames()).hasSameSizeAs(cells);
        }
    }

    private Saver saver() {
        return new Saver(UserFolders.under(root.resolve("home")));
    }

    private static Document marked(Path art) {
        Document document = open(art);
        Clip clip = document.sheet().clips().get(0);
        return new MarkEdit.AddMark(clip.id(), null, Set.of(clip.steps().get(1).id()), "hit").applyTo(document);
    }
}
