package spritestage.app.selection;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/**
 * What is selected in a document.
 *
 * @param lead the step that was chosen last, which the playhead rests on
 * @param frames the frames chosen on the sheet, in the order chosen. While there are any, they are what is edited
 * @param mark a mark of the lead step
 */
public record Selection(
        @Nullable ClipId clip,
        Set<StepId> steps,
        @Nullable StepId lead,
        List<FrameId> frames,
        @Nullable Shape shape,
        @Nullable String mark) {
    public static final Selection NONE = new Selection(null, Set.of(), null, List.of(), null, null);

    public Selection withClip(ClipId id) {
        return new Selection(id, Set.of(), null, List.of(), null, null);
    }

    public Selection withSteps(Collection<StepId> chosen, StepId newLead) {
        return new Selection(clip, Set.copyOf(chosen), newLead, List.of(), shape, null);
    }

    public Selection withStep(StepId step) {
        return withSteps(Set.of(step), step);
    }

    public Selection withFrames(Collection<FrameId> chosen) {
        return new Selection(clip, steps, lead, List.copyOf(new LinkedHashSet<>(chosen)), shape, null);
    }

    public Selection withShape(@Nullable Shape chosen) {
        return new Selection(clip, steps, lead, frames, chosen, null);
    }

    public Selection withMark(StepId step, String name) {
        return new Selection(clip, Set.of(step), step, List.of(), null, name);
    }

    /** Drops whatever the sheet no longer has. A lost clip or step gives way to the one that is now in its place. */
    public Selection within(Sheet sheet, Sheet before) {
        Optional<Clip> was = before.findClip(clip);
        Optional<Clip> now = sheet.findClip(clip)
                .or(() ->
                        nearest(sheet.clips(), was.map(before.clips()::indexOf).orElse(0)));
        List<Step> all = now.map(Clip::steps).orElse(List.of());
        Set<StepId> kept = all.stream().map(Step::id).filter(steps::contains).collect(Collectors.toSet());
        int position = was.filter(old -> lead != null && now.map(Clip::id).equals(Optional.of(old.id())))
                .map(old -> old.positionOf(requireNonNull(lead)))
                .orElse(0);
        Optional<Step> leader = all.stream()
                .filter(step -> kept.contains(lead) ? step.id().equals(lead) : kept.contains(step.id()))
                .findFirst()
                .or(() -> nearest(all, position));
        leader.ifPresent(step -> kept.add(step.id()));
        return new Selection(
                now.map(Clip::id).orElse(null),
                Set.copyOf(kept),
                leader.map(Step::id).orElse(null),
                frames.stream().filter(sheet.frames()::has).toList(),
                shape,
                leader.filter(step -> mark != null && step.marks().contains(mark))
                                .isPresent()
                        ? mark
                        : null);
    }

    /** With the clip or the steps that an edit has added. */
    public Selection withAdded(Sheet sheet, Sheet before) {
        List<StepId> added = sheet.findClip(clip).stream()
                .flatMap(own -> own.stepIds().stream())
                .filter(id -> id.value() >= before.nextId())
                .toList();
        return sheet.clips().stream()
                .map(Clip::id)
                .filter(id -> id.value() >= before.nextId())
                .findFirst()
                .map(this::withClip)
                .orElse(added.isEmpty() ? this : withSteps(added, added.get(added.size() - 1)));
    }

    /** With the one clip that an undo has changed, so that the change is never out of sight. */
    public Selection withChangedClip(Sheet sheet, Sheet before) {
        Map<ClipId, Clip> former = before.clipsById();
        List<ClipId> changed = sheet.clips().stream()
                .filter(own -> !own.equals(former.get(own.id())))
                .map(Clip::id)
                .toList();
        return changed.size() == 1 && !changed.get(0).equals(clip) ? withClip(changed.get(0)) : this;
    }

    private static <T> Optional<T> nearest(List<T> items, int position) {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(items.get(Math.max(0, Math.min(position, items.size() - 1))));
    }
}
