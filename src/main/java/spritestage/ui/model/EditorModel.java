package spritestage.ui.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.document.Document;
import spritestage.document.Edit;
import spritestage.document.edits.ClipEdits;
import spritestage.document.edits.DirectionEdits;
import spritestage.document.edits.PivotEdits;
import spritestage.document.edits.StepEdits;
import spritestage.message.UserException;
import spritestage.scene.stage.StageSettings;
import spritestage.scene.stage.View;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.FrameId;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** An open document as the window shows it: what is selected in it, and the edit that a drag is in the middle of. */
public final class EditorModel {
    private final OpenDocument open;
    private final Modes modes = new Modes();
    private final List<Runnable> listeners = new ArrayList<>();
    private final Deque<Runnable> afterDrag = new ArrayDeque<>();

    private Selection selection;
    private Document shown;
    private @Nullable Edit draft;

    private StageSettings stage = StageSettings.of(View.FLAT, Map.of());
    private Map<String, String> storedStage = Map.of();
    private List<Clip> clipsOfSets = List.of();
    private List<DirectionSet> sets = List.of();

    public EditorModel(Opened opened) {
        open = new OpenDocument(opened, work -> Platform.runLater(() -> whenIdle(work)), false);
        shown = opened.document();
        selection = Selection.NONE.within(sheet(), sheet());
        modes.onChange(this::announce);
        open.onChange(this::follow);
    }

    public OpenDocument open() {
        return open;
    }

    /** The listener runs now, and after every change to the document, the selection or the modes. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    /** The document as it shows, with a drag in progress applied. */
    public Document document() {
        return shown;
    }

    public Sheet sheet() {
        return shown.sheet();
    }

    /** The document with no drag applied, and where it came from. */
    public Opened opened() {
        return open.opened();
    }

    /** The stage's settings, as the view on show takes them. */
    public StageSettings stage() {
        if (stage.view() != modes.view.get() || !storedStage.equals(shown.stage())) {
            storedStage = shown.stage();
            stage = StageSettings.of(modes.view.get(), storedStage);
        }
        return stage;
    }

    public Modes modes() {
        return modes;
    }

    public Selection selection() {
        return selection;
    }

    public void select(UnaryOperator<Selection> change) {
        selection = change.apply(selection).within(sheet(), sheet());
        announce();
    }

    public Optional<Clip> clip() {
        return sheet().findClip(selection.clip());
    }

    /** The direction set that the selected clip is in. */
    public Optional<DirectionSet> directionSet() {
        // Reading every clip's name is too slow to repeat for each button and each pulse.
        if (!sheet().clips().equals(clipsOfSets)) {
            clipsOfSets = sheet().clips();
            sets = DirectionSet.all(sheet());
        }
        return clip().flatMap(clip ->
                sets.stream().filter(set -> set.clips().containsValue(clip)).findFirst());
    }

    public Optional<Step> leadStep() {
        return steps().stream()
                .filter(step -> step.id().equals(selection.lead()))
                .findFirst();
    }

    /** The selected steps, in the clip's order. */
    public List<Step> steps() {
        return clip().stream()
                .flatMap(clip -> clip.steps().stream())
                .filter(step -> selection.steps().contains(step.id()))
                .toList();
    }

    /** The gap in the clip after the last selected step, where new steps go. */
    public int afterSelection() {
        List<Step> steps = steps();
        return steps.isEmpty()
                ? 0
                : clip().orElseThrow().positionOf(steps.get(steps.size() - 1).id()) + 1;
    }

    /** The frames that an edit is for: those chosen on the sheet, or else those of the selected steps. */
    public List<FrameId> frames() {
        return selection.frames().isEmpty()
                ? steps().stream().map(Step::frame).distinct().toList()
                : selection.frames();
    }

    /** The one of them that the inspector shows, and the canvas too while it is paused. */
    public Optional<Pose> leadPose() {
        List<FrameId> frames = selection.frames();
        return frames.isEmpty()
                ? leadStep().map(sheet()::pose)
                : Optional.of(sheet().pose(sheet().frame(frames.get(frames.size() - 1))));
    }

    /** The selected box or point, if the lead frame has it. */
    public Optional<Shape> shape() {
        return Optional.ofNullable(selection.shape())
                .filter(shape ->
                        leadPose().flatMap(pose -> shape.on(pose.frame())).isPresent());
    }

    public PivotEdits.Scope pivotScope() {
        return switch (modes.pivotScope.get()) {
            case FRAME -> new PivotEdits.SomeFrames(frames());
            case CLIP ->
                new PivotEdits.SomeFrames(
                        Stream.concat(clip().stream().flatMap(clip -> clip.frames().stream()), frames().stream())
                                .distinct()
                                .toList());
            case SHEET -> new PivotEdits.WholeSheet();
        };
    }

    /** Makes an edit, and selects the clip or the steps that it adds. */
    public void apply(Edit edit) {
        open.apply(edit);
    }

    private void selectAdded(int firstNewId) {
        Sheet sheet = open.document().sheet();
        List<StepId> added = sheet.findClip(selection.clip()).stream()
                .flatMap(clip -> clip.steps().stream())
                .map(Step::id)
                .filter(id -> id.value() >= firstNewId)
                .toList();
        if (!added.isEmpty()) {
            selection = selection.withSteps(added, added.get(added.size() - 1));
        }
        sheet.clips().stream()
                .map(Clip::id)
                .filter(id -> id.value() >= firstNewId)
                .findFirst()
                .ifPresent(id -> selection = selection.withClip(id));
    }

    /** An edit of the selected clip, which reaches its other directions too while they are linked. */
    public Edit forClip(Function<ClipId, Edit> edit) {
        ClipId id = clip().orElseThrow().id();
        return modes.linkDirections.get() ? DirectionEdits.linked(edit.apply(id), id) : edit.apply(id);
    }

    public void applyToClip(Function<ClipId, Edit> edit) {
        apply(forClip(edit));
    }

    public void applyToSteps(BiFunction<ClipId, Set<StepId>, Edit> edit) {
        applyToClip(id -> edit.apply(id, selection.steps()));
    }

    /** Makes steps of the frames that are chosen on the sheet, at a gap of the clip. With no clip, they make one. */
    public void addSelectedFrames(int gap) {
        List<FrameId> frames = selection.frames();
        apply(clip().map(clip -> StepEdits.add(clip.id(), gap, frames))
                .orElseGet(() -> ClipEdits.create("clip", frames)));
    }

    /** Shows an edit without making it. Each call replaces the last, so a whole drag becomes one step. */
    public void drag(Edit edit) {
        try {
            shown = edit.applyTo(open.document());
            draft = edit;
            announce();
        } catch (UserException e) {
            announce(); // The drag has passed a limit, and holds at the last value that was allowed.
        }
    }

    public boolean isDragging() {
        return draft != null;
    }

    public void endDrag(boolean keep) {
        Edit edit = draft;
        if (edit != null && keep) {
            open.apply(edit);
        } else {
            settle();
        }
    }

    /** Runs now, or as soon as the drag in progress ends. */
    public void whenIdle(Runnable action) {
        if (isDragging()) {
            afterDrag.add(action);
        } else {
            action.run();
        }
    }

    private void follow(OpenDocument.Change change) {
        if (change instanceof OpenDocument.Edited edited) {
            if (edited.travelled()) {
                selectChangedClip();
            } else if (!isDragging()) {
                selectAdded(sheet().nextId());
            }
            settle();
        } else {
            whenIdle(this::settle);
        }
    }

    /** Shows the clip that an undo changes, so that the change is never out of sight. */
    private void selectChangedClip() {
        Map<ClipId, Clip> before = sheet().clipsById();
        List<ClipId> changed = open.document().sheet().clips().stream()
                .filter(clip -> !clip.equals(before.get(clip.id())))
                .map(Clip::id)
                .toList();
        if (changed.size() == 1 && !changed.get(0).equals(selection.clip())) {
            selection = selection.withClip(changed.get(0));
        }
    }

    private void settle() {
        Sheet before = sheet();
        draft = null;
        shown = open.document();
        selection = selection.within(sheet(), before);
        announce();
        while (!afterDrag.isEmpty()) {
            afterDrag.remove().run();
        }
    }

    private void announce() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
