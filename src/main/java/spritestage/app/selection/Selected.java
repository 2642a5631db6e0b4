package spritestage.app.selection;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.edit.ClipEdit;
import spritestage.document.edit.Edit;
import spritestage.document.edit.LaneEdit;
import spritestage.document.edit.PivotEdit;
import spritestage.document.edit.ShapeScope;
import spritestage.document.edit.StepEdit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** The parts of a sheet that a selection stands for, and so what an edit is for. */
public final class Selected {
    private final Sheet sheet;
    private final Selection selection;
    private final Optional<Clip> clip;
    private final List<Step> steps;

    /** Finding the steps reads the whole clip, so keep this for as long as neither changes. */
    public Selected(Sheet sheet, Selection selection) {
        this.sheet = sheet;
        this.selection = selection;
        clip = sheet.findClip(selection.clip());
        steps = clip.map(Clip::steps).orElse(List.of()).stream()
                .filter(step -> selection.steps().contains(step.id()))
                .toList();
    }

    public Optional<Clip> clip() {
        return clip;
    }

    public Optional<Step> leadStep() {
        return steps().stream()
                .filter(step -> step.id().equals(selection.lead()))
                .findFirst();
    }

    /** The selected steps, in the clip's order. */
    public List<Step> steps() {
        return steps;
    }

    /** For an edit that makes no sense for one step, and is then meant for the whole clip. */
    public Set<StepId> severalOrAll() {
        return selection.steps().size() > 1
                ? selection.steps()
                : Set.copyOf(clip().orElseThrow().stepIds());
    }

    /** The gap in the clip after the last selected step, where new steps go. */
    public int afterSelection() {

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
                ? leadStep().map(sheet::pose)
                : Optional.of(sheet.pose(sheet.frame(frames.get(frames.size() - 1))));
    }

    /** The selected box or point, if the lead frame has it. */
    public Optional<Shape> shape() {
        return Optional.ofNullable(selection.shape())
                .filter(shape ->
                        leadPose().flatMap(pose -> shape.on(pose.frame())).isPresent());
    }

    /** A step that has its own say keeps it. Unless the person has chosen, so does one whose frame the clip shows again. */
    public ShapeTarget targetOf(Shape shape, @Nullable ShapeTarget chosen) {
        if (steps.isEmpty() || !selection.frames().isEmpty()) {
            return ShapeTarget.FRAME;
        }
        if (steps.stream().anyMatch(step -> step.shapes().containsKey(shape))) {
            return ShapeTarget.STEP;
        }
        boolean held = clip().orElseThrow().repeats(leadStep().orElseThrow().frame());
        return chosen != null ? chosen : held ? ShapeTarget.STEP : ShapeTarget.FRAME;
    }

    public ShapeScope scopeOf(ShapeTarget target) {
        return target == ShapeTarget.FRAME
                ? ShapeScope.ofFrames(frames())
                : ShapeScope.ofSteps(clip().orElseThrow().id(), selection.steps());
    }

    /** Fills a point in between the first and last selected steps, or with just one selected, in every gap of the clip. */
    public Edit fillingIn(Shape point) {

        ClipId clip = clip().orElseThrow().id();
        return steps.size() > 1
                ? new LaneEdit.FillInPoint(
                        clip,
                        point.name(),
                        steps.get(0).id(),
                        steps.get(steps.size() - 1).id())
                : new LaneEdit.FillInPoint(clip, point.name(), null, null);
    }

    /** The frames of a pivot edit, or null for the whole sheet. */
    public @Nullable List<FrameId> framesIn(PivotScope scope) {
        return switch (scope) {
            case FRAME -> frames();
            case CLIP ->
                Stream.concat(clip().stream().flatMap(clip -> clip.frames().stream()), frames().stream())
                        .distinct()
                        .toList();
            case SHEET -> null;
        };
    }

    /** Makes steps of the frames that are chosen on the sheet, at a gap of the clip. With no clip, they make one. */
    public Edit addingFrames(int gap) {
        return clip().<Edit>map(clip -> new StepEdit.AddSteps(
                        clip.id(), Math.min(gap, clip.steps().size()), selection.frames()))
                .orElseGet(() -> ClipEdit.AddClip.unnamed(selection.frames(), sheet));
    }

    /** Moves the selected steps past their neighbour, as far as the clip's ends allow. */
    public Edit movingSteps(boolean later) {
        Clip clip = clip().orElseThrow();
        int gap = later ? afterSelection() + 1 : clip.positionOf(steps().get(0).id()) - 1;
        return new StepEdit.MoveSteps(
                clip.id(),
                selection.steps(),
                Math.max(0, Math.min(gap, clip.steps().size())));
    }

    public boolean canLineUp() {
        return leadPose().isPresent() && (clip.isPresent() || frames().size() > 1);
    }

    /** Lines up the selected frames with the lead, or with just one selected, the whole clip. */
    public Optional<Edit> liningUp() {
        Optional<List<FrameId>> frames = frames().size() > 1 ? Optional.of(frames()) : clip().map(Clip::frames);
        return frames.flatMap(all ->
                leadPose().map(lead -> new PivotEdit.LineUp(all, lead.frame().id())));
    }
}
