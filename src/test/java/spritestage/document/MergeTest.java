package spritestage.document;

import static org.assertj.core.api.Assertions.assertThat;
import static spritestage.testing.Fixtures.HERO;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.canvases;
import static spritestage.testing.Fixtures.clipNames;
import static spritestage.testing.Fixtures.edit;
import static spritestage.testing.Fixtures.grid;
import static spritestage.testing.Fixtures.inFolder;
import static spritestage.testing.Fixtures.messages;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.read;
import static spritestage.testing.Fixtures.tag;
import static spritestage.testing.Fixtures.touchedUp;
import static spritestage.testing.Fixtures.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import spritestage.app.open.Opener;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.History;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.ProblemEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.document.merge.Additions;
import spritestage.document.merge.Merge;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.message.Progress;
import spritestage.pixels.Pixels;
import spritestage.setting.SettingValues;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.SheetPivot;
import spritestage.sheet.Step;
import spritestage.testing.Fixtures;
import spritestage.testing.RandomEdits;

class MergeTest {
    private static final Point PIVOT = new Point(1, 1);

    private Document document;

    @Property(seed = "1", tries = 300)
    void editsStayWithTheirFrameThroughInsertionsRemovalsAndReorderings(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> art = new ArrayList<>(IntStream.range(0, 8).boxed().toList());
        start(pictures(0, 1, 2, 3, 4, 5, 6, 7), tag("a", 0, 3), tag("b", 4, 7));
        // Each frame's edits say which picture they were made on.
        art.forEach(number -> editFrame(number, "was " + number, new Point(number, 0)));
        for (int export = 0; export < 3; export++) {
            art.add(random.nextInt(art.size() + 1), 100 + export);
            if (random.nextBoolean()) {
                art.remove(random.nextInt(art.size()));
            }
            Collections.swap(art, random.nextInt(art.size()), random.nextInt(art.size()));
            int split = 1 + random.nextInt(art.size() - 1);
            export(
                    art.stream().map(Fixtures::picture).toList(),
                    tag("a", 0, split - 1),
                    tag("b", split, art.size() - 1));
            RandomEdits.assertSound(document);
            assertThat(Stream.concat(played(sheet(), "a").stream(), played(sheet(), "b").stream()))
                    .isEqualTo(IntStream.range(0, art.size()).boxed().toList());
        }
        for (int number = 0; number < 8; number++) {
            if (!art.contains(number)) {
                assertLooseOrInherited(number);
            } else {
                assertThat(marksOn(art.indexOf(number))).containsExactly("was " + number);
                assertThat(sheet().frames().get(art.indexOf(number)).pivot()).isEqualTo(new Point(number, 0));
            }
        }
    }

    /** A new frame in the very place of a removed one is that frame redrawn, for all that anyone can tell. */
    private void assertLooseOrInherited(int number) {
        Stream<String> loose = document.looseEdits().stream()
                .flatMap(edit -> edit.uses().stream())
                .flatMap(use -> use.events().stream())
                .map(Mark::name);
        assertThat(Stream.concat(loose, sheet().markNames().stream())).containsOnlyOnce("was " + number);
    }

    @Property(seed = "2")
    void afterAnyEditsUnchangedArtChangesNothingAndChangedArtLosesNoMark(@ForAll long seed) {
        Random random = new Random(seed);
        start(pictures(0, 1, 2, 1, 4), tag("walk-left", 0, 2), tag("b", 1, 4));
        History history = new History(document);
        IntStream.range(0, 25).forEach(i -> RandomEdits.applyOne(history, random));
        Document edited = history.current();
        document = edited;

        export(pictures(0, 1, 2, 1, 4), tag("walk-left", 0, 2), tag("b", 1, 4));
        assertThat(document.sheet()).isEqualTo(edited.sheet());

        int count = 2 + random.nextInt(5);
        export(
                pictures(random.ints(count, 0, 7).toArray()),
                tag(RandomEdits.any(List.of("walk-left", "idle", "c"), random), 0, random.nextInt(count)),
                tag("b", random.nextInt(count), count - 1));
        RandomEdits.assertSound(document);
        while (!document.looseEdits().isEmpty()) {
            document = new ProblemEdit.PlaceLooseEdit(0, sheet().frames().get(0).id()).applyTo(document);
        }
        RandomEdits.assertSound(document);
        assertThat(sheet().markNames()).isEqualTo(edited.sheet().markNames());
    }

    @Example
    void aRedrawnFrameBesideAnInsertedOneIsKnownByItsLooks() {
        start(pictures(0, 1, 2));
        editFrame(1, "hit", PIVOT);
        export(List.of(picture(0), picture(9), touchedUp(picture(1)), picture(2)));
        assertEditsAt(2);
    }

    @Example
    void soIsEveryFrameAtOnce() {
        start(pictures(0, 1, 2));
        editFrame(1, "hit", PIVOT);
        export(pictures(9, 0, 1, 2).stream().map(Fixtures::touchedUp).toList());
        assertEditsAt(2);
    }

    @Example
    void equalFramesAreToldApartByTheirNeighbours() {
        start(pictures(0, 1, 0, 2));
        editFrame(2, "hit", PIVOT);
        export(pictures(8, 9, 0, 1, 0, 2));
        assertEditsAt(4);
    }

    @Example
    void oneOfTwoEqualFramesCanBeRedrawn() {
        start(pictures(0, 1, 0, 2));
        editFrame(0, "hit", PIVOT);
        export(pictures(9, 1, 0, 2));
        assertEditsAt(0);
    }

    @Example
    void aRedrawnFrameKeepsItsEditsByNameThroughARepack() {
        inFolder(folder -> {
            document = open(aseprite(folder, pictures(0, 1, 2), List.of("run_0", "run_1", "sit"), "'x':0"));
            editFrame(1, "hit", PIVOT);
            document = Merge.reload(
                    document, 0, read(aseprite(folder, pictures(9, 2, 0), List.of("run_1", "sit", "run_0"), "'x':0")));
        });
        assertEditsAt(0);
    }

    @Example
    void whatWasNotEditedFollowsTheSourceAndAClashKeepsTheEdit() {
        start(pictures(0, 1), tag("run", 0, 1));
        Clip run = sheet().clips().get(0);
        document = new TimeEdit.SetTime(run.id(), Set.of(run.steps().get(0).id()), 40).applyTo(document);
        inFolder(folder -> document = Merge.reload(
                document,
                0,
                read(edit(edit(aseprite(folder, pictures(0, 1), tag("dash", 0, 1)), ":100", ":70"), ":100", ":80"))));
        assertThat(sheet().clip(run.id()).name()).isEqualTo("dash");
        assertThat(sheet().clip(run.id()).steps()).extracting(Step::ms).containsExactly(40, 80);
        assertThat(messages(document.problems())).contains("both changed the time", "Yours was kept");
    }

    @Example
    void theEditsOfAVanishedFrameWaitToBePlacedOrForItsReturn() {
        start(pictures(0, 1, 2));
        editFrame(1, "hit", PIVOT);
        export(pictures(0, 2));
        assertThat(messages(document.problems())).contains("\"hero 1.aseprite\" is gone", "a pivot", "\"hit\"");
        Document waiting = document;

        document = new ProblemEdit.PlaceLooseEdit(0, sheet().frames().get(1).id()).applyTo(waiting);
        assertEditsAt(1);

        document = waiting;
        export(pictures(1, 0, 2));
        assertEditsAt(0);
    }

    @Example
    void severalStripsBecomeClipsNamedAfterTheirFiles() {
        inFolder(folder -> {
            List<Pixels> hero = canvases(read(HERO).sheet());
            List<Path> files = List.of(
                    write(folder.resolve("Idle.png"), grid(hero.subList(0, 5), 5, 0, 0)),
                    write(folder.resolve("Attack1.png"), grid(hero.subList(44, 49), 5, 0, 0)),
                    write(folder.resolve("Attack2.png"), grid(hero.subList(20, 26), 6, 0, 0)));
            document = Opener.open(files, ImportOptions.DEFAULT, Progress.NONE).document();
        });
        assertThat(clipNames(sheet())).containsExactly("Idle", "Attack1", "Attack2");
        assertThat(played(sheet(), "Attack1")).containsExactly(5, 6, 7, 8, 9);
        document = Merge.remove(document, 1);
        assertThat(clipNames(sheet())).containsExactly("Idle", "Attack2");
        assertThat(sheet().frames()).hasSize(11);
    }

    @Example
    void numberedImagesChosenTogetherAreFrames() {
        inFolder(folder -> {
            List<Path> files = IntStream.range(0, 3)
                    .mapToObj(i -> write(folder.resolve("run" + i + ".png"), picture(i)))
                    .toList();
            Document opened = Opener.open(files.subList(1, 3), ImportOptions.DEFAULT, Progress.NONE)
                    .document();
            assertThat(opened.sources()).hasSize(1);
            assertThat(canvases(opened.sheet())).isEqualTo(pictures(1, 2));
        });
    }

    @Example
    void aRedrawnFrameIsAGuessUntilThePersonAcceptsItAndATouchedUpOneIsNot() {
        start(pictures(0, 1, 2));
        editFrame(1, "hit", PIVOT);

        export(List.of(picture(9), touchedUp(picture(1)), picture(2)));
        assertThat(document.problems()).isEmpty();

        export(pictures(9, 8, 2));
        export(pictures(9, 8, 2, 3));
        assertEditsAt(1);
        assertThat(messages(document.problems())).containsOnlyOnce("is a guess");
        assertThat(new ProblemEdit.AcceptReview(0).applyTo(document).problems()).isEmpty();
    }

    @Example
    void aRedrawnFrameKeepsItsEditsBesideADeletedOneThatLooksLikeIt() {
        start(pictures(0, 1, 2, 3, 4, 5), tag("down", 0, 2), tag("right", 3, 5));
        editFrame(4, "hit", PIVOT);
        editFrame(1, "step", PIVOT);
        Pixels likeTheDeleted = Pixels.paint(6, 8, (x, y) -> (y < 7 ? picture(1) : picture(9)).at(x, y));

        export(
                List.of(picture(0), picture(2), picture(3), likeTheDeleted, picture(5)),
                tag("down", 0, 1),
                tag("right", 2, 4));

        assertThat(marksOn(3)).containsExactly("hit");
        assertThat(messages(document.problems())).contains("is a guess", "the mark \"step\"");
        document = new ProblemEdit.RejectReview(0).applyTo(document);
        assertThat(sheet().marks()).isEmpty();
        document = new ProblemEdit.PlaceLooseEdit(1, sheet().frames().get(2).id()).applyTo(document);
        assertThat(marksOn(2)).containsExactly("hit");
        assertThat(sheet().frames()).extracting(Frame::pivot).containsExactly(null, null, PIVOT, null, null);
    }

    @Example
    void theSheetsPivotFollowsTheDrawingsOnceAnyPivotIsSet() {
        start(pictures(0, 1, 2));
        Document untouched = document;
        editFrame(1, "hit", PIVOT);

        export(padded(pictures(0, 1, 2, 3), 8));
        assertThat(sheet().frames())
                .extracting(sheet()::pivotOf)
                .containsExactly(new Point(11, 16), new Point(9, 9), new Point(11, 16), new Point(11, 16));
        assertThat(document.problems()).isEmpty();

        document = untouched;
        export(padded(pictures(0, 1, 2), 8));
        assertThat(sheet().pivot()).isEqualTo(SheetPivot.BOTTOM_CENTRE);
    }

    @Example
    void aDrawingThatMovesAloneTakesAChosenPivotWithItAndSaysSo() {
        start(pictures(0, 1, 2));
        document = new PivotEdit.NudgePivot(null, new Point(0, -1)).applyTo(document);

        export(List.of(picture(0), picture(1).crop(picture(1).bounds().moved(0, 2)), picture(2)));

        assertThat(sheet().frames())
                .extracting(frame -> sheet().pivotOf(frame).y())
                .containsExactly(7.0, 5.0, 7.0);
        assertThat(messages(document.problems())).contains("its pivot went with it");
    }

    @Example
    void placesGrowWithArtThatIsEnlarged() {
        start(pictures(0, 1));
        editFrame(1, "hit", PIVOT);

        export(pictures(0, 1).stream().map(picture -> picture.enlarged(8)).toList());

        assertThat(sheet().frames().get(1).pivot()).isEqualTo(PIVOT.times(8));
    }

    @Example
    void aFrameInsertedInsideThePersonsClipIsOfferedToIt() {
        start(pictures(0, 1, 2, 3));
        document = new ClipEdit.AddClip("mine", sheet().frames().ids().subList(1, 3)).applyTo(document);

        export(pictures(8, 0, 1, 9, 2, 3));

        assertThat(played(sheet(), "mine")).containsExactly(2, 4);
        assertThat(messages(document.problems())).containsOnlyOnce("in the middle of your clip \"mine\"");
        document = new ProblemEdit.AcceptReview(0).applyTo(document);
        assertThat(played(sheet(), "mine")).containsExactly(2, 3, 4);
        assertThat(document.problems()).isEmpty();
    }

    @Example
    void aNameThatTheDocumentChoseIsNoEdit() {
        inFolder(folder -> {
            ImportOptions cells = ImportOptions.DEFAULT.withGrid(GridOptions.cells(6, 8));
            ImportOptions rows = cells.withGrid(cells.grid().withClips(GridOptions.ClipLayout.ROWS));
            Path idle = write(folder.resolve("Idle.png"), grid(pictures(0, 1, 2, 3), 2, 0, 0));
            Path run = write(folder.resolve("Run.png"), grid(pictures(4, 5, 6, 7), 2, 0, 0));
            document = Additions.addAll(Document.EMPTY, List.of(read(idle, rows), read(run, cells)));

            document = Merge.reload(document, 1, read(run, rows));
            assertThat(clipNames(sheet())).containsExactly("Idle-row-1", "Idle-row-2", "Run-row-1", "Run-row-2");
            document = Merge.reload(document, 1, read(run, cells));
            assertThat(clipNames(sheet())).containsExactly("Idle-row-1", "Idle-row-2", "Run");
            assertThat(document.problems()).isEmpty();
        });
    }

    @Example
    void theStageFollowsARenamedClipActionOrMarkAndReportsADeletedOne() {
        start(pictures(0, 1, 2), tag("rest", 0, 0), tag("walk-left", 1, 1), tag("swing", 2, 2));
        editFrame(2, "hit", PIVOT);
        document = document.withStage(SettingValues.stored(
                Map.of("idleClip", "rest", "walkClip", "walk", "oneShotClip", "swing", "flashMark", "hit")));
        List<Clip> clips = sheet().clips();

        document = new ClipEdit.RenameClip(clips.get(0).id(), "nap").applyTo(document);
        document = new ClipEdit.RenameClip(clips.get(1).id(), "stroll-left").applyTo(document);
        document = new MarkEdit.RenameMark(
                        clips.get(2).id(), clips.get(2).steps().get(0).id(), "hit", "bang")
                .applyTo(document);
        export(pictures(0, 1, 2), tag("rest", 0, 0), tag("walk-left", 1, 1), tag("slash", 2, 2));

        assertThat(document.stage().texts())
                .isEqualTo(
                        Map.of("idleClip", "nap", "walkClip", "stroll", "oneShotClip", "slash", "flashMark", "bang"));
        assertThat(messages(new ClipEdit.RemoveClip(clips.get(0).id())
                        .applyTo(document)
                        .problems()))
                .contains("\"Idle\" names the clip \"nap\"");
    }

    @Example
    void thousandsOfSourcesWithOneClipNameOpenInOnePass() {
        inFolder(folder -> {
            Imported one = read(aseprite(folder, pictures(0, 1, 2), tag("walk", 0, 2)));
            document = Additions.addAll(Document.EMPTY, Collections.nCopies(20_000, one));
            Document added = document;

            document = Merge.reload(
                    document, IntStream.range(0, 20_000).boxed().collect(Collectors.toMap(i -> i, i -> one)));

            assertThat(sheet()).isEqualTo(added.sheet());
            assertThat(clipNames(sheet())).startsWith("walk", "walk-2").endsWith("walk-20000");
        });
    }

    private static List<Pixels> padded(List<Pixels> pictures, int by) {
        return pictures.stream()
                .map(picture -> picture.crop(picture.bounds().grown(by)))
                .toList();
    }

    private void start(List<Pixels> frames, String... tags) {
        inFolder(folder -> document = open(aseprite(folder, frames, tags)));
    }

    private void export(List<Pixels> frames, String... tags) {
        inFolder(folder -> document = Merge.reload(document, 0, read(aseprite(folder, frames, tags))));
    }

    private void editFrame(int position, String mark, Point pivot) {
        FrameId frame = sheet().frames().get(position).id();
        document = new PivotEdit.SetPivot(List.of(frame), pivot, frame).applyTo(document);
        for (Clip clip : sheet().clips()) {
            document = new MarkEdit.AddMark(
                            clip.id(),
                            null,
                            clip.steps().stream()
                                    .filter(step -> step.frame().equals(frame))
                                    .map(Step::id)
                                    .collect(Collectors.toSet()),
                            mark)
                    .applyTo(document);
        }
    }

    private void assertEditsAt(int position) {
        assertThat(IntStream.range(0, sheet().frames().size())
                        .filter(i -> !marksOn(i).isEmpty()))
                .containsExactly(position);
        assertThat(sheet().frames().get(position).pivot()).isEqualTo(PIVOT);
        assertThat(document.looseEdits()).isEmpty();
    }

    private List<String> marksOn(int position) {
        return sheet().clips().stream()
                .flatMap(clip -> clip.steps().stream())
                .filter(step ->
                        step.frame().equals(sheet().frames().get(position).id()))
                .flatMap(step -> step.marks().stream())
                .toList();
    }

    private Sheet sheet() {
        return document.sheet();
    }
}
