package spritestage.app.open;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spritestage.app.export.RepeatedExport;
import spritestage.document.ExportTarget;
import spritestage.document.Source;
import spritestage.document.edit.History;
import spritestage.document.edit.MarkEdit;
import spritestage.document.merge.Merge;
import spritestage.format.options.ColourKey;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.Waiting;

/** An open document with no window. The test's own thread owns it. */
class OpenDocumentTest {
    private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();

    @TempDir
    Path folder;

    private OpenDocument open;

    @AfterEach
    void close() {
        Optional.ofNullable(open).ifPresent(OpenDocument::close);
    }

    @Test
    void anUndoTakesBackTheEditAndKeepsTheNewPixels() {
        start(aseprite(folder, pictures(0, 1, 2)), ImportOptions.DEFAULT);
        Art unchanged = sheet().frames().get(0).art();
        mark(1);
        aseprite(folder, pictures(9, 0, 1, 2));
        settle();
        assertThat(sheet().frames().get(1).art()).isSameAs(unchanged);

        open.undo();
        assertThat(Fixtures.canvases(sheet())).isEqualTo(pictures(9, 0, 1, 2));
        assertThat(sheet().marks()).isEmpty();
        assertThat(open.isDirty()).isFalse();

        open.redo();
        assertThat(markedSteps()).containsExactly(2);
    }

    @Test
    void anImageWithNoDataFileIsReadAgainWhenItsPixelsChange() {
        Path image = write(folder.resolve("a.png"), grid(pictures(0, 1), 2, 0, 0));
        start(image, cells(6, 8));
        write(image, grid(pictures(0, 9), 2, 0, 0));
        settle();

        assertThat(Fixtures.canvases(sheet())).isEqualTo(pictures(0, 9));
        assertThat(open.withStatus().document().problems()).isEmpty();
    }

    @Test
    void aSourceThatAnUndoBringsBackIsReadAgain() {
        Path image = write(folder.resolve("a.png"), grid(pictures(0, 1), 2, 0, 0));
        start(image, cells(6, 8));
        recut(cells(12, 8));
        write(image, grid(pictures(0, 9), 2, 0, 0));
        settle();

        open.undo();
        assertThat(open.isAwaitingArt()).isTrue();
        settle();

        assertThat(Fixtures.canvases(sheet())).isEqualTo(pictures(0, 9));
    }

    @Test
    void largerCellsAreOfferedAndEvenAWrongCutInBetweenLosesNothing() {
        Path image = write(folder.resolve("a.png"), grid(pictures(0, 1, 2, 3), 4, 0, 0));
        start(image, cells(6, 8));
        mark(2);
        write(
                image,
                grid(
                        pictures(0, 1, 2, 3).stream()
                                .map(cell -> cell.crop(cell.bounds().grown(2)))
                                .toList(),
                        4,
                        0,
                        0));
        settle();
        assertThat(Fixtures.canvases(sheet())).isEqualTo(pictures(0, 1, 2, 3));
        assertThatThrownBy(open.withStatus()::whole).hasMessageContaining("10×12");
        ImportOptions offer =
                open.withStatus().document().sources().get(0).reading().offer();

        recut(cells(20, 6));
        recut(offer);

        assertThat(played(sheet(), "all")).containsExactly(0, 1, 2, 3);
        assertThat(markedSteps()).containsExactly(2);
        assertThat(open.withStatus().document().problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anImageThatWasBrokenOrMissingAtTheStartIsReadOnceItIsMended(boolean missing) throws IOException {
        Path project = new Saver(UserFolders.under(folder))
                .save(Fixtures.open(aseprite(folder, pictures(0, 1))), folder.resolve("a.spritestage"))
                .file()
                .path();
        Path image = write(folder.resolve("sheet.png"), "version https://git-lfs.github.com/spec/v1");
        if (missing) {
            Files.delete(image);
        }
        start(project, ImportOptions.DEFAULT);
        settle();

        write(image, grid(pictures(0, 1), 2, 0, 0));
        settle();

        assertThat(Fixtures.canvases(open.withStatus().whole().sheet())).isEqualTo(pictures(0, 1));
        assertThat(open.isDirty()).isFalse();
    }

    @Test
    void watchingOutlivesAFolderThatIsDeletedAndMadeAgain() throws IOException {
        Path art = aseprite(folder.resolve("art"), pictures(0));
        start(art, ImportOptions.DEFAULT);
        Files.delete(art.resolveSibling("sheet.png"));
        settle();
        Files.delete(art);
        Files.delete(art.getParent());
        settle();
        assertThatThrownBy(open.withStatus()::whole).hasMessageContaining("missing");

        aseprite(art.getParent(), pictures(1, 2));
        settle();

        assertThat(Fixtures.canvases(open.withStatus().whole().sheet())).isEqualTo(pictures(1, 2));
    }

    @Test
    void anImageThatCameFirstIsNotWaitedForAgain() {
        Path next = aseprite(folder.resolve("next"), pictures(0, 1, 2));
        start(aseprite(folder, pictures(0)), ImportOptions.DEFAULT);

        for (String name : List.of("sheet.png", "sheet.json")) {
            write(folder.resolve(name), BoundedFiles.bytes(next.resolveSibling(name), 1));
            settle();
        }

        assertThat(Fixtures.canvases(open.withStatus().whole().sheet())).isEqualTo(pictures(0, 1, 2));
    }

    @Test
    void anExportWaitsForArtThatIsBeingMadeOrHasJustChanged() {
        start(aseprite(folder, pictures(0)), ImportOptions.DEFAULT);
        List<List<Pixels>> exported = new ArrayList<>();
        RepeatedExport export = new RepeatedExport(open, () -> ExportTarget.Repeat.NEVER, (opened, request, ended) -> {
            exported.add(Fixtures.canvases(opened.whole().sheet()));
            ended.run();
        });
        Runnable made = open.expectArt();
        aseprite(folder, pictures(1));

        export.request(RepeatedExport.Request.ASKED_FOR);
        runUntil(() -> Fixtures.canvases(sheet()).equals(pictures(1)));
        assertThat(exported).isEmpty();
        made.run();
        settle();

        assertThat(exported).containsExactly(pictures(1));
    }

    @Test
    void theHistoryLetsItsOldestStepsGoWhenTheirPixelsPassTheBudget() {
        History history = new History(Fixtures.open(write(folder.resolve("a.png"), picture(0))), 1 << 20);
        Pixels large = Pixels.paint(256, 256, (x, y) -> 0xff000000 | x);
        for (int i = 0; i < 20; i++) {
            int green = i << 8;
            Imported imported = Fixtures.read(
                    write(folder.resolve("a.png"), large.mapped(colour -> colour | green)),
                    cells(256, 256).withKey(ColourKey.NONE));
            history.apply("New Art", document -> Merge.reload(document, 0, imported));
        }

        assertThat(history.undoCount()).isEqualTo(3);
    }

    @Test
    void aReloadOfOneFrameCostsTheHistoryLittle() {
        List<Pixels> cells = new ArrayList<>(IntStream.range(0, 400)
                .mapToObj(i -> Pixels.paint(4, 4, (x, y) -> 0xff000000 | (i * 16 + x + 4 * y)))
                .toList());
        Path file = write(folder.resolve("a.png"), Fixtures.grid(cells, 20, 0, 0));
        ImportOptions options = cells(4, 4).withKey(ColourKey.NONE);
        History history = new History(Opener.open(file, options, Progress.NONE).document(), 400_000);
        for (int i = 0; i < 20; i++) {
            cells.set(i, cells.get(i).mirrored());
            Imported imported = Fixtures.read(write(file, Fixtures.grid(cells, 20, 0, 0)), options);
            history.apply("New Art", document -> Merge.reload(document, 0, imported));
        }

        assertThat(history.undoCount()).isEqualTo(20);
    }

    private void start(Path file, ImportOptions options) {
        open = new OpenDocument(Opener.open(file, options, Progress.NONE), work::add, OpenDocument.Watching.ART);
    }

    private void recut(ImportOptions options) {
        Source source = open.document().sources().get(0);
        open.replaceArt(source, Fixtures.read(source.path(), options));
    }

    private void mark(int step) {
        Clip clip = sheet().clips().get(0);
        open.apply(new MarkEdit.AddMark(
                clip.id(), null, Set.of(clip.steps().get(step).id()), "hit"));
    }

    private List<Integer> markedSteps() {
        List<Step> steps = sheet().clips().get(0).steps();
        return IntStream.range(0, steps.size())
                .filter(i -> !steps.get(i).marks().isEmpty())
                .boxed()
                .toList();
    }

    private void settle() {
        AtomicBoolean current = new AtomicBoolean();
        open.whenArtIsCurrent(() -> current.set(true));
        runUntil(current::get);
    }

    private void runUntil(BooleanSupplier condition) {
        Waiting.until("the document has caught up", () -> {
            Stream.generate(work::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
            return condition.getAsBoolean();
        });
    }

    private Sheet sheet() {
        return open.document().sheet();
    }

    private static ImportOptions cells(int width, int height) {
        return ImportOptions.DEFAULT.withGrid(GridOptions.cells(width, height));
    }
}
