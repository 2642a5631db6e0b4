package spritestage.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.OpenDocument;
import spritestage.app.open.Opened;
import spritestage.app.selection.Selected;
import spritestage.app.selection.Selection;
import spritestage.app.selection.ShapeTarget;
import spritestage.document.CastMember;
import spritestage.document.Document;
import spritestage.document.edit.DirectionEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.ShapeEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.program.ProgramAccess;
import spritestage.scene.stage.StageSettings;
import spritestage.sheet.Box;
import spritestage.sheet.ClipId;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.FrameId;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;

/** An open document as the window shows it, with its selection, modes, camera and drag. It tells its listeners what has changed. */
public final class EditorModel {
    private final Modes modes = new Modes();
    private final Drag drag = new Drag(this::open, this::announce);
    private final StageCamera camera = new StageCamera(() -> document().stage(), this::announce);
    private final List<Consumer<EditorChange>> listeners = new ArrayList<>();
    private final OpenDocument open;
    private Document shown;
    private Selection selection;
    private Selected selected;
    private EditorChange.State announced;
    private List<DirectionSet> directionSets;

    public EditorModel(Opened opened, ProgramAccess programs) {
        open = new OpenDocument(
                opened, work -> Platform.runLater(() -> drag.whenOver(work)), OpenDocument.Watching.ART, programs);
        shown = opened.document();
        selection = Selection.NONE.within(sheet(), sheet());
        selected = new Selected(sheet(), selection);
        directionSets = DirectionSet.all(sheet());
        // A time that is not whole most likely came from ticks, so such a sheet opens in them.
        if (!sheet().clips().stream().flatMap(clip -> clip.steps().stream()).allMatch(Step::lastsWholeMs)) {
            modes.timeUnit.set(Time.Unit.TICKS);
        }
        announced = state();
        modes.onChange(this::announce);
        open.onChange(this::follow);
    }

    /** The listener runs now, as if everything had changed, and then after each change. Returns what takes it away again. */
    public Runnable onChange(Consumer<EditorChange> listener) {
        listeners.add(listener);
        listener.accept(EditorChange.EVERYTHING);
        return () -> listeners.remove(listener);
    }

    /** For a view that is cheap to refresh. It also runs after a choice that changed nothing, so that a control can go back. */
    public Runnable onAnyChange(Runnable listener) {
        return onChange(change -> listener.run());
    }

    /** Runs the listener now, and whenever one of these has changed. */
    public void on(Runnable listener, EditorChange.Aspect... aspects) {
        onChange(change -> {
            if (change.has(aspects)) {
                listener.run();
            }
        });
    }

    public OpenDocument open() {
        return open;
    }

    /** The document with no drag applied, and where it came from. */
    public Opened opened() {
        return open.opened();
    }

    /** The document as it shows, with a drag in progress applied. */
    public Document document() {
        return shown;
    }

    public Sheet sheet() {
        return shown.sheet();
    }

    /** The stage's settings, as the view on show takes them and from where the person is looking. */
    public StageSettings stage() {
        return announced.stage();
    }

    public Modes modes() {
        return modes;
    }

    public Drag drag() {
        return drag;
    }

    public StageCamera camera() {
        return camera;
    }

    public Selection selection() {
        return selection;
    }

    public Selected selected() {
        return selected;
    }

    public void select(UnaryOperator<Selection> change) {
        ClipId before = selection.clip();
        selection = change.apply(selection).within(sheet(), sheet());
        if (!Objects.equals(before, selection.clip())) {
            modes.shapeTarget.set(null);
        }
        announce();
    }

    /** The direction set that the selected clip is in. */
    public Optional<DirectionSet> directionSet() {
        return selected()
                .clip()
                .flatMap(clip -> directionSets.stream()
                        .filter(set -> set.clips().containsValue(clip))
                        .findFirst());
    }

    /** The frames that a pivot edit is for, or null for the whole sheet. */
    public @Nullable List<FrameId> pivotFrames() {
        return selected().framesIn(modes.pivotScope.get());
    }

    public void apply(Edit edit) {
        open.apply(edit);
    }

    /** An edit of the selected clip, which reaches its other directions too while they are linked. */
    public Edit forClip(Function<ClipId, Edit> edit) {
        ClipId id = selected().clip().orElseThrow().id();
        return modes.linkDirections.get() ? new DirectionEdit.InAllDirections(id, edit.apply(id)) : edit.apply(id);
    }

    public void applyToClip(Function<ClipId, Edit> edit) {
        apply(forClip(edit));
    }

    public void applyToSteps(BiFunction<ClipId, Set<StepId>, Edit> edit) {
        applyToClip(id -> edit.apply(id, selection.steps()));
    }

    public ShapeTarget targetOf(Shape shape) {
        // Only what is done to steps can be repeated in the other directions.
        ShapeTarget chosen = modes.shapeTarget.get();
        boolean linked = modes.linkDirections.get() && directionSet().isPresent();
        return selected().targetOf(shape, chosen == null && linked ? ShapeTarget.STEP : chosen);
    }

    /** An edit of a box or a point on the selected frames or steps, as the inspector says. */
    public Edit forShape(Shape shape, Function<ShapeScope, Edit> edit) {
        ShapeTarget target = targetOf(shape);
        Edit made = edit.apply(selected().scopeOf(target));
        return target == ShapeTarget.STEP ? forClip(clip -> made) : made;
    }

    public Edit placing(Shape shape, Box place) {
        return forShape(shape, scope -> ShapeEdit.set(scope, shape, place));
    }

    /** So many milliseconds, in the unit on show. */
    public String format(double ms) {
        return modes.timeUnit.get().format(ms, sheet().tickRate());
    }

    /** Applies an edit of a typed time. From then on, times show in its unit. */
    public void applyTime(String typed, BiFunction<ClipId, Time, Edit> edit) {
        Time time = Time.typed(typed, modes.timeUnit.get());
        applyToClip(clip -> edit.apply(clip, time));
        modes.timeUnit.set(time.unit());
    }

    private void follow(OpenDocument.Change change) {
        Sheet now = open.document().sheet();
        if (change instanceof OpenDocument.Edited) {
            selection = selection.withAdded(now, sheet());
        } else if (change instanceof OpenDocument.Travelled) {
            selection = selection.withChangedClip(now, sheet());
        }
        if (!(change instanceof OpenDocument.StatusChanged || change instanceof OpenDocument.Saved)) {
            drag.drop();
        }
        announce();
    }

    private void announce() {
        Document before = shown;
        shown = drag.shown().orElseGet(open::document);
        selection = selection.within(sheet(), before.sheet());
        selected = new Selected(sheet(), selection);
        camera.follow(before.stage());
        EditorChange.State now = state();
        EditorChange change = EditorChange.between(announced, now);
        announced = now;
        // Reading every clip's name is too slow to repeat for each button and each pulse.
        if (change.has(EditorChange.Aspect.CLIP_LIST)) {
            directionSets = DirectionSet.all(sheet());
        } else if (change.has(EditorChange.Aspect.CLIPS)) {
            directionSets = DirectionSet.withClipsOf(directionSets, sheet());
        }
        List.copyOf(listeners).forEach(listener -> listener.accept(change));
    }

    private EditorChange.State state() {
        return new EditorChange.State(
                shown,
                open.withStatus().document().sources(),
                open.isAwaitingArt(),
                selection,
                new StageSettings(modes.view.get(), camera.settings()),
                shown.member(modes.member.get()).map(CastMember::name));
    }
}
