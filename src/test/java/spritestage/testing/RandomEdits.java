package spritestage.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.avatar.AvatarSettings;
import spritestage.avatar.StillMotion;
import spritestage.document.CastSource;
import spritestage.document.Document;
import spritestage.document.ExportTarget;
import spritestage.document.edit.AvatarEdit;
import spritestage.document.edit.CastEdit;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.ClipListEdit;
import spritestage.document.edit.DirectionEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.ExportListEdit;
import spritestage.document.edit.FrameEdit;
import spritestage.document.edit.History;
import spritestage.document.edit.LaneEdit;
import spritestage.document.edit.MarkEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.ProblemEdit;
import spritestage.document.edit.SettingEdit;
import spritestage.document.edit.ShapeEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.document.edit.StepEdit;
import spritestage.document.edit.TimeEdit;
import spritestage.document.edit.VariantEdit;
import spritestage.document.merge.Additions;
import spritestage.message.UserException;
import spritestage.scene.stage.MemberSetting;
import spritestage.scene.stage.StageSetting;
import spritestage.setting.SettingValues;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.Emote;
import spritestage.sheet.FrameId;
import spritestage.sheet.GameValue;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;
import spritestage.variant.ColourSwaps;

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
            history.apply(pick(before, random));
        } catch (UserException refused) {
            assertThat(history.current()).isSameAs(before);
        }
    }

    public static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    /** One of each kind of edit but those that read art, with values that are mostly allowed. */
    public static List<Edit> choices(Document document, Random random) {
        Sheet sheet = document.sheet();
        List<FrameId> frames = Stream.generate(() -> any(sheet.frames(), random).id())
                .limit(1 + random.nextInt(3))
                .toList();
        String name = any(NAMES, random);
        List<Clip> playable = sheet.playableClips();
        if (playable.isEmpty()) {
            return List.of(new ClipEdit.AddClip(name, frames));
        }
        Clip clip = any(playable, random);
        ClipId id = clip.id();
        Step step = any(clip.steps(), random);
        Set<StepId> steps = random.nextInt(4) == 0
                ? null
                : Set.copyOf(List.of(step.id(), any(clip.steps(), random).id()));
        Point point = new Point(random.nextInt(21) / 2.0 - 2, random.nextInt(21) / 2.0 - 2);
        List<FrameId> scope = random.nextInt(4) == 0 ? null : frames;
        int position = random.nextInt(clip.steps().size() + 1);
        String mark = step.marks().isEmpty() ? name : step.marks().get(0);
        StepId other = any(clip.steps(), random).id();
        GameValue value = GameValue.typed(any(List.of("", "12", "step.wav", "{\"damage\": [1, 2]}"), random));
        ShapeScope where = random.nextBoolean() ? ShapeScope.ofFrames(frames) : ShapeScope.ofSteps(id, steps);
        List<Edit> edits = new ArrayList<>(List.of(
                new ClipEdit.AddClip(name, frames),
                new ClipEdit.RenameClip(id, name),
                new ClipEdit.DuplicateClip(id, null),
                new ClipEdit.RemoveClip(id),
                new ClipListEdit.RemoveClips(
                        Set.copyOf(List.of(id, any(playable, random).id()))),
                new ClipListEdit.MoveClips(
                        List.of(id),
                        random.nextBoolean() ? null : any(playable, random).id()),
                new FrameEdit.RenameFrame(frames.get(0), name),
                new ClipEdit.SetLoop(id, any(List.of(LoopMode.values()), random)),
                new ClipEdit.SetPasses(id, (double) random.nextInt(4)),
                new ClipEdit.SetSpeed(id, random.nextDouble() * 3),
                new ClipEdit.SetFrameRate(id, random.nextInt(30)),
                new ClipEdit.SetAction(id, "run", any(List.of(Direction.values()), random)),
                new ClipEdit.GroupByName(),
                new StepEdit.AddSteps(id, position, frames),
                StepEdit.PasteSteps.of(id, position, any(playable, random).steps(), sheet),
                new StepEdit.DuplicateSteps(id, steps),
                new StepEdit.RemoveSteps(id, steps),
                new StepEdit.MoveSteps(id, steps, position),
                new StepEdit.ReverseSteps(id, steps),
                new StepEdit.SetMirror(id, steps, random.nextBoolean()),
                new StepEdit.SetOffset(id, steps, point.x(), random.nextBoolean() ? null : point.y()),
                new TimeEdit.SetTime(id, steps, random.nextInt(300)),
                new TimeEdit.SetLength(
                        id, steps, new Time(random.nextInt(500), any(List.of(Time.Unit.values()), random))),
                new TimeEdit.SetTime(id, steps, new Time(random.nextInt(9), Time.Unit.TICKS)),
                new TimeEdit.SetTickRate(any(List.of(0, 7, 24, 60, 144), random)),
                new ClipEdit.SetLoop(id, any(List.of(LoopMode.values()), random), step.id()),
                new ClipEdit.SetNext(id, any(playable, random).id()),
                new MarkEdit.AddMark(id, step.id(), null, name, value, other),
                new MarkEdit.SetMarkValue(id, steps, mark, value),
                new MarkEdit.SetMarkSpan(id, step.id(), mark, other),
                new ShapeEdit.SetBoxValue(where.frames(), where.clip(), where.steps(), name, value),
                new ShapeEdit.AimPoint(
                        where.frames(),
                        where.clip(),
                        where.steps(),
                        name,
                        random.nextInt(720) - 360.0,
                        random.nextBoolean()),
                new LaneEdit.FillInPoint(id, name, null, null),
                new TimeEdit.ScaleTimes(id, steps, random.nextDouble() * 2),
                new TimeEdit.EvenOutTimes(id, steps),
                new MarkEdit.AddMark(id, null, steps, name),
                new MarkEdit.AddMark(id, step.id(), null, name),
                new MarkEdit.RenameMark(id, step.id(), mark, name),
                new MarkEdit.MoveMark(
                        id, step.id(), mark, any(clip.steps(), random).id()),
                new MarkEdit.RemoveMark(id, step.id(), mark),
                new PivotEdit.SetPivot(scope, point, frames.get(0)),
                new PivotEdit.AnchorPivot(scope, new Point(0.5, 0.5)),
                new PivotEdit.PivotAtFeet(scope, null),
                new PivotEdit.NudgePivot(scope, point),
                new PivotEdit.SnapPivots(scope, 0.5),
                new PivotEdit.LineUp(clip.frames(), step.frame()),
                new PivotEdit.UseSheetPivot(scope),
                new ShapeEdit.FitBox(where.frames(), where.clip(), where.steps(), name),
                new DirectionEdit.MirrorDirections(id, null),
                new DirectionEdit.InAllDirections(id, new TimeEdit.SetTime(id, steps, 40)),
                new SettingEdit.SetStage(SettingValues.NONE
                        .with(StageSetting.TREE, Optional.of(point))
                        .with(StageSetting.WALK_CLIP, Optional.of(clip.name()))
                        .with(StageSetting.LIT, true)),
                new SettingEdit.ResetStage(List.of(StageSetting.TREE, StageSetting.LIT)),
                new SettingEdit.SetExport(SettingValues.NONE.with(ExportTarget.REPEAT, ExportTarget.Repeat.ON_SAVE)),
                new SettingEdit.ResetExport(List.of(ExportTarget.REPEAT)),
                new AvatarEdit.SetAvatarLayout(any(List.of(AvatarSettings.Layout.values()), random)),
                new AvatarEdit.SetAvatarName(name),
                new VariantEdit.AddVariant(
                        name, new ColourSwaps(Map.of(0xff000000 | random.nextInt(), 0xff123456)), null),
                new VariantEdit.SetVariant(name, null, random.nextInt(400)),
                new VariantEdit.RenameVariant(name, any(NAMES, random)),
                new VariantEdit.RemoveVariant(name),
                new ExportListEdit.AddExport(SettingValues.NONE.with(ExportTarget.FORMAT, "gif")),
                new ExportListEdit.ChooseExport(0),
                new ExportListEdit.RemoveExport(),
                new CastEdit.AddToCast(new CastSource.InLibrary("coin"), name, null),
                new CastEdit.SetMember(
                        name,
                        SettingValues.NONE
                                .with(MemberSetting.PIN_TO, Optional.of(any(NAMES, random)))
                                .with(StageSetting.FLIP_X, true)),
                new CastEdit.SetMemberSheet(name, new CastSource.InLibrary("gem")),
                new CastEdit.PlaceCast(List.of(new CastEdit.Placement(name, point)), point, null),
                new CastEdit.ResetMember(name, List.of(MemberSetting.PLACE)),
                new CastEdit.RemoveFromCast(name),
                new AvatarEdit.SetAvatarSource(null),
                new AvatarEdit.SetAvatarEmotes(random.nextBoolean()),
                new AvatarEdit.SetEmote(any(Emote.Face.names(), random), name, null),
                new AvatarEdit.SetAvatarMotion(any(List.of(StillMotion.values()), random)),
                new AvatarEdit.SetAvatarSpeed(random.nextInt(300)),
                new AvatarEdit.SetAvatarScale(random.nextInt(4)),
                new AvatarEdit.SetAvatarCell(1, 2, frames.get(0), true, point.snapped(1)),
                new ProblemEdit.PlaceLooseEdit(0, frames.get(0)),
                new ProblemEdit.DiscardLooseEdit(0),
                new ProblemEdit.AcceptReview(0),
                new ProblemEdit.RejectReview(0),
                new ProblemEdit.AcceptAllGuesses()));
        for (Shape shape : List.of(Shape.box(name), Shape.point(name))) {
            edits.addAll(List.of(
                    ShapeEdit.set(where, shape, new Box(point.x(), point.y(), random.nextInt(4), 2)),
                    ShapeEdit.copy(frames.get(0), shape, clip.frames()),
                    ShapeEdit.rename(where, shape, any(NAMES, random)),
                    ShapeEdit.renameEverywhere(shape, any(NAMES, random)),
                    new LaneEdit.SetShapeSpan(id, shape.kind(), name, step.id(), step.id(), other),
                    new LaneEdit.ResetShape(id, steps, shape.kind(), name),
                    ShapeEdit.remove(where, shape)));
        }
        return edits;
    }

    private static Edit pick(Document document, Random random) {
        Edit edit = any(choices(document, random), random);
        List<Clip> clips = document.sheet().clips();
        return random.nextBoolean() && !clips.isEmpty()
                ? new DirectionEdit.InAllDirections(any(clips, random).id(), edit)
                : edit;
    }

    /** What must hold of any document, however it came about. */
    public static void assertSound(Document document) {
        for (Clip clip : document.sheet().clips()) {
            for (int i = 0; i < clip.steps().size(); i++) {
                int room = clip.steps().size() - i;
                assertThat(clip.steps().get(i).events()).allMatch(mark -> mark.steps() <= room);
            }
        }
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
