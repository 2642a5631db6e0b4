package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.Edit;
import spritestage.document.History;
import spritestage.document.edits.ClipEdits;
import spritestage.document.edits.DirectionEdits;
import spritestage.document.edits.GroupEdits;
import spritestage.document.edits.MarkEdits;
import spritestage.document.edits.PivotEdits;
import spritestage.document.edits.ShapeEdits;
import spritestage.document.edits.StepEdits;
import spritestage.document.edits.TimeEdits;
import spritestage.document.merge.Additions;
import spritestage.message.UserException;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.FrameId;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Role;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Any of the edits that a person can make, chosen at random. */
public final class RandomEdits {
    private static final List<String> NAMES = List.of("walk-left", "walk-down", "idle", "hit", "é \"ü\" /..\\ 跳");

    private RandomEdits() {}

    /** A document of three small sources of any format, which are written to the folder, after this many edits. */
    public static Document document(Path folder, int edits, Random random) {
        List<Path> sources = Fixtures.oneOfEachFormat(folder);
        History history = new History(Additions.addAll(
                Document.EMPTY,
                Stream.generate(() -> Fixtures.read(any(sources, random)))
                        .limit(3)
                        .toList()));
        IntStream.range(0, edits).forEach(i -> applyOne(history, random));
        return history.current();
    }

    /** Applies one, or leaves the history as it is when the edit refuses its value. */
    public static void applyOne(History history, Random random) {
        Document before = history.current();
        try {
            history.apply(pick(before.sheet(), random));
        } catch (UserException refused) {
            assertThat(history.current()).isSameAs(before);
        }
    }

    public static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    private static Edit pick(Sheet sheet, Random random) {
        List<FrameId> frames = Stream.generate(() -> any(sheet.frames(), random).id())
                .limit(1 + random.nextInt(3))
                .toList();
        String name = any(NAMES, random);
        List<Clip> playable = sheet.playableClips();
        if (playable.isEmpty()) {
            return ClipEdits.create(name, frames);
        }
        Clip clip = any(playable, random);
        ClipId id = clip.id();
        Step step = any(clip.steps(), random);
        Set<StepId> steps =
                Set.copyOf(List.of(step.id(), any(clip.steps(), random).id()));
        Point point = new Point(random.nextInt(21) / 2.0 - 2, random.nextInt(21) / 2.0 - 2);
        PivotEdits.Scope scope =
                random.nextInt(4) == 0 ? new PivotEdits.WholeSheet() : new PivotEdits.SomeFrames(frames);
        Shape shape = new Shape(any(List.of(Shape.Kind.values()), random), name);
        int position = random.nextInt(clip.steps().size() + 1);
        String mark = step.marks().isEmpty() ? name : step.marks().get(0);
        Edit edit = any(
                List.of(
                        ClipEdits.create(name, frames),
                        ClipEdits.rename(id, name),
                        ClipEdits.duplicate(id),
                        ClipEdits.delete(id),
                        ClipEdits.setLoop(id, any(List.of(LoopMode.values()), random)),
                        ClipEdits.setPasses(id, (double) random.nextInt(4)),
                        ClipEdits.setSpeed(id, random.nextDouble() * 3),
                        ClipEdits.setFramesPerSecond(id, random.nextInt(30)),
                        ClipEdits.setRole(id, new Role("run", any(List.of(Direction.values()), random))),
                        StepEdits.add(id, position, frames),
                        StepEdits.paste(id, position, any(playable, random).steps()),
                        StepEdits.remove(id, steps),
                        StepEdits.move(id, steps, position),
                        StepEdits.reverse(id, steps),
                        StepEdits.setMirror(id, steps, random.nextBoolean()),
                        StepEdits.offset(id, steps, old -> point),
                        TimeEdits.set(id, steps, random.nextInt(300)),
                        TimeEdits.setTotal(id, steps, random.nextInt(500)),
                        TimeEdits.scale(id, steps, random.nextDouble() * 2),
                        TimeEdits.even(id, steps),
                        MarkEdits.add(id, steps, name),
                        MarkEdits.rename(id, step.id(), mark, name),
                        MarkEdits.move(
                                id, step.id(), mark, any(clip.steps(), random).id()),
                        MarkEdits.delete(id, step.id(), mark),
                        PivotEdits.set(scope, frames.get(0), point),
                        PivotEdits.preset(scope, new Point(0.5, 0.5)),
                        PivotEdits.atFeet(scope, 1),
                        PivotEdits.nudge(scope, point),
                        PivotEdits.snap(scope, 1),
                        PivotEdits.lineUp(clip.frames(), step.frame()),
                        ShapeEdits.put(frames, shape, new Box(point.x(), point.y(), random.nextInt(4), 2)),
                        ShapeEdits.copy(frames.get(0), shape, clip.frames()),
                        ShapeEdits.rename(frames, shape, any(NAMES, random)),
                        ShapeEdits.fit(frames, name),
                        ShapeEdits.delete(frames, shape),
                        DirectionSet.containing(sheet, id)
                                .map(set -> DirectionEdits.mirror(id, set.mirrorable()))
                                .orElse(GroupEdits.groupByName())),
                random);
        return random.nextBoolean() ? DirectionEdits.linked(edit, id) : edit;
    }

    /** What must hold of any document, however it came about. */
    public static void assertSound(Document document) {
        Sheet sheet = document.sheet();
        List<Step> steps =
                sheet.clips().stream().flatMap(clip -> clip.steps().stream()).toList();
        assertThat(Stream.of(
                                sheet.frames().stream().map(frame -> frame.id().value()),
                                sheet.clips().stream().map(clip -> clip.id().value()),
                                steps.stream().map(step -> step.id().value()))
                        .flatMap(ids -> ids)
                        .toList())
                .doesNotHaveDuplicates()
                .allMatch(id -> id < sheet.nextId());
        assertThat(steps).allMatch(step -> sheet.frames().has(step.frame()));
        assertThat(Fixtures.clipNames(sheet)).doesNotHaveDuplicates();
    }
}
