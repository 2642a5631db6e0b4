package spritestage.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static spritestage.testing.Fixtures.aseprite;
import static spritestage.testing.Fixtures.inFolder;
import static spritestage.testing.Fixtures.open;
import static spritestage.testing.Fixtures.picture;
import static spritestage.testing.Fixtures.pictures;
import static spritestage.testing.Fixtures.played;
import static spritestage.testing.Fixtures.tag;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.DirectionEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.History;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.ShapeEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.message.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.Direction;
import spritestage.sheet.FrameGroups;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;
import spritestage.testing.RandomEdits;

class EditsTest {
    private Document document;

    EditsTest() {
        inFolder(folder -> document =
                open(aseprite(folder, pictures(0, 1, 2, 3, 4, 5), tag("walk-left", 0, 3), tag("walk-down", 4, 5))));
    }

    @Property(seed = "1")
    void anyRunOfEditsUndoesToTheStartAndRedoesToTheEnd(@ForAll long seed) {
        Random random = new Random(seed);
        History history = new History(document);
        for (int i = 0; i < 40; i++) {
            RandomEdits.applyOne(history, random);
            RandomEdits.assertSound(history.current());
        }
        Document end = history.current();
        while (history.undoName().isPresent()) {
            history.undo();
        }
        assertThat(history.current()).isEqualTo(document);
        while (history.redoName().isPresent()) {
            history.redo();
        }
        assertThat(history.current()).isEqualTo(end);
    }

    @Property(seed = "2")
    void aTotalLengthIsMetExactly(
            @ForAll @IntRange(min = 4, max = 5000) int total, @ForAll @IntRange(min = 1, max = 900) int first) {
        Document uneven = new TimeEdit.SetTime(left().id(), steps(0), first).applyTo(document);
        assertThat(new TimeEdit.SetLength(left().id(), steps(0, 1, 2, 3), Time.ms(total))
                        .applyTo(uneven).sheet().clips().get(0).steps().stream()
                                .mapToInt(Step::ms)
                                .sum())
                .isEqualTo(total);
    }

    @Example
    void anEditThatChangesNothingLeavesNoStepAndANewEditEndsRedo() {
        History history = new History(document);
        history.apply(new TimeEdit.SetTime(left().id(), steps(0), 100));
        assertThat(history.undoName()).isEmpty();
        history.apply(new ClipEdit.RemoveClip(left().id()));
        history.undo();
        assertThat(history.redoName()).contains("Delete Clip");
        history.apply(new ClipEdit.DuplicateClip(left().id(), null));
        assertThat(history.redoName()).isEmpty();
    }

    @Example
    void stepsMoveAndReverse() {
        assertThat(played(
                        new StepEdit.MoveSteps(left().id(), steps(0, 2), 4)
                                .applyTo(document)
                                .sheet(),
                        "walk-left"))
                .containsExactly(1, 3, 0, 2);
        assertThat(played(
                        new StepEdit.ReverseSteps(left().id(), steps(0, 1, 3))
                                .applyTo(document)
                                .sheet(),
                        "walk-left"))
                .containsExactly(3, 1, 2, 0);
    }

    @Example
    void aRateSetsTheSpeedAndKeepsTheTimes() {
        apply(new ClipEdit.SetFrameRate(left().id(), 25));
        assertThat(left().speed()).isEqualTo(2.5);
        assertThat(left().meanStepMs()).isEqualTo(100);
    }

    @Example
    void wrongValuesAreRefused() {
        assertThat(List.of(
                        new ClipEdit.RenameClip(left().id(), "walk-down"),
                        new ClipEdit.RenameClip(left().id(), " "),
                        new ClipEdit.SetSpeed(left().id(), 0),
                        new TimeEdit.SetTime(left().id(), steps(0), 0.5),
                        new MarkEdit.AddMark(left().id(), null, steps(0), "")))
                .allSatisfy(
                        edit -> assertThatThrownBy(() -> edit.applyTo(document)).isInstanceOf(UserException.class));
    }

    @Example
    void theSheetsPivotReplacesEachFramesOwn() {
        apply(new PivotEdit.SetPivot(
                left().frames(), new Point(1, 2), left().frames().get(0)));
        assertThat(pivots())
                .containsExactly(
                        new Point(1, 2),
                        new Point(1, 2),
                        new Point(1, 2),
                        new Point(1, 2),
                        new Point(3, 8),
                        new Point(3, 8));
        apply(new PivotEdit.PivotAtFeet(null, 0.5));
        assertThat(pivots()).containsOnly(new Point(3.5, 8));
        apply(new PivotEdit.PivotAtFeet(null, 1.0));
        assertThat(pivots()).containsOnly(new Point(4, 8));
    }

    @Example
    void liningUpRemovesAJitter() {
        List<Pixels> jittering = Stream.of(new Rect(-3, -3, 16, 16), new Rect(-5, -2, 16, 16), new Rect(-2, -6, 16, 16))
                .map(picture(0)::crop)
                .toList();
        inFolder(folder -> document = open(aseprite(folder, jittering)));
        apply(new PivotEdit.LineUp(left().frames(), left().frames().get(0)));
        assertThat(pivots()).containsExactly(new Point(8, 16), new Point(10, 15), new Point(7, 19));
    }

    @Example
    void aMissingSideIsMirroredWithItsBoxes() {
        apply(ShapeEdit.set(
                ShapeScope.ofFrames(left().frames()), new Shape(Shape.Kind.BOX, "hit"), new Box(0, 1, 2, 3)));
        apply(new DirectionEdit.MirrorDirections(left().id(), List.of(Direction.RIGHT)));
        Sheet sheet = document.sheet();
        Box hit = sheet.frames().get(0).boxes().get("hit");
        assertThat(sheet.pose(left().steps().get(0)).place(hit, 1)).isEqualTo(new Rect(-3, -7, 2, 3));
        assertThat(sheet.pose(sheet.clipNamed("walk-right")
                                .orElseThrow()
                                .steps()
                                .get(0))
                        .place(hit, 1))
                .isEqualTo(new Rect(1, -7, 2, 3));
    }

    @Example
    void linkedDirectionsShareTimesAndMarksByHowFarThroughTheyAre() {
        apply(new DirectionEdit.InAllDirections(
                left().id(), new MarkEdit.AddMark(left().id(), null, steps(2), "step")));
        apply(new DirectionEdit.InAllDirections(left().id(), new TimeEdit.SetTime(left().id(), steps(0), 40)));
        List<Step> down = document.sheet().clips().get(1).steps();
        assertThat(down).extracting(Step::marks).containsExactly(List.of(), List.of("step"));
        assertThat(down).extracting(Step::ms).containsExactly(40, 100);
    }

    @Example
    void groupingIsOfferedOnlyWhereItHelps() {
        inFolder(folder -> {
            assertThat(FrameGroups.proposal(
                            open(aseprite(folder, pictures(0, 1))).sheet()))
                    .isEmpty();
            document = open(aseprite(folder, pictures(0, 1, 2, 3), List.of("run10", "hop1", "run9", "hop2"), "'x':0"));
        });
        apply(new ClipEdit.GroupByName());
        assertThat(played(document.sheet(), "run")).containsExactly(2, 0);
        assertThat(FrameGroups.proposal(document.sheet())).isEmpty();
    }

    private void apply(Edit edit) {
        document = edit.applyTo(document);
    }

    private Clip left() {
        return document.sheet().clips().get(0);
    }

    private Set<StepId> steps(int... positions) {
        return Arrays.stream(positions)
                .mapToObj(position -> left().steps().get(position).id())
                .collect(Collectors.toSet());
    }

    private List<Point> pivots() {
        return document.sheet().frames().stream().map(document.sheet()::pivotOf).toList();
    }
}
