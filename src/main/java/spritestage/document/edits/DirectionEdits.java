package spritestage.document.edits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import spritestage.document.Document;
import spritestage.document.Edit;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Edits to a whole set of directions. */
public final class DirectionEdits {
    private DirectionEdits() {}

    /** Makes each missing direction from the mirror image of its opposite. */
    public static Edit mirror(ClipId member, List<Direction> missing) {
        return Edit.ofSheet("Mirror Direction", sheet -> {
            DirectionSet set = DirectionSet.containing(sheet, member).orElseThrow();
            Sheet result = sheet;
            for (Direction direction : missing) {
                if (set.mirrorable().contains(direction)) {
                    Clip opposite = requireNonNull(set.clips().get(direction.mirrored()));
                    result = ClipEdits.withCopy(
                            result,
                            opposite,
                            new Role(set.action(), direction).clipName(),
                            step -> step.withMirror(!step.mirror())
                                    .withOffset(step.offset().mirrored()));
                }
            }
            return result;
        });
    }

    /** The edit, and whatever it does to one clip's times, marks, looping and speed done to its other directions too. */
    public static Edit linked(Edit edit, ClipId edited) {
        return new Edit(edit.name(), before -> {
            Document after = edit.applyTo(before);
            Optional<Clip> was = before.sheet().findClip(edited);
            Optional<Clip> now = after.sheet().findClip(edited);
            if (was.isEmpty() || now.isEmpty() || was.equals(now)) {
                return after;
            }
            Sheet sheet = after.sheet();
            for (Clip other : DirectionSet.containing(sheet, edited)
                    .map(set -> set.clips().values())
                    .orElse(List.of())) {
                if (!other.id().equals(edited)) {
                    sheet = sheet.withClip(other.id(), clip -> follow(clip, was.get(), now.get()));
                }
            }
            return after.withSheet(sheet);
        });
    }

    private static Clip follow(Clip clip, Clip was, Clip now) {
        Clip result = was.speed() == now.speed() ? clip : clip.withSpeed(now.speed());
        if (was.loop() != now.loop() || !Objects.equals(was.passes(), now.passes())) {
            result = result.withLoop(now.loop(), now.passes());
        }
        int count = was.steps().size();
        List<Step> steps = new ArrayList<>(clip.steps());
        if (steps.isEmpty() || count == 0 || !was.stepIds().equals(now.stepIds())) {
            return result;
        }
        // Where the directions differ in length, a step stands for the one as far through the other.
        for (int i = 0; i < steps.size(); i++) {
            int counterpart = (int) ((long) i * count / steps.size());
            if (was.steps().get(counterpart).ms()
                    != now.steps().get(counterpart).ms()) {
                steps.set(i, steps.get(i).withMs(now.steps().get(counterpart).ms()));
            }
        }
        for (int i = 0; i < count; i++) {
            int counterpart = (int) ((long) i * steps.size() / count);
            steps.set(
                    counterpart,
                    followMarks(
                            steps.get(counterpart),
                            was.steps().get(i).marks(),
                            now.steps().get(i).marks()));
        }
        return result.withSteps(steps);
    }

    private static Step followMarks(Step step, List<String> was, List<String> now) {
        Step result = step;
        for (String mark : was) {
            result = now.contains(mark) ? result : MarkEdits.without(result, mark);
        }
        for (String mark : now) {
            result = was.contains(mark) ? result : MarkEdits.with(result, mark);
        }
        return result;
    }
}
