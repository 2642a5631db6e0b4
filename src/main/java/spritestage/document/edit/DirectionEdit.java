package spritestage.document.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.DirectionSet;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Edits to a whole set of directions. */
public sealed interface DirectionEdit extends Edit {
    @About(
            "Makes directions that the clip's set lacks from the mirror images of their opposites. With none given, it makes all that it can.")
    record MirrorDirections(ClipId clip, @Nullable List<Direction> directions) implements DirectionEdit {
        @Override
        public Document change(Document document) {
            DirectionSet set = setOf(clip, document.sheet());
            Sheet sheet = document.sheet();
            for (Direction direction : new LinkedHashSet<>(requireNonNullElse(directions, set.mirrorable()))) {
                Checks.among(direction.toString(), set.mirrorable().stream().map(Direction::toString), "side to make");
                sheet = Steps.withCopyOf(
                        requireNonNull(set.clips().get(direction.mirrored())),
                        new Role(set.action(), direction).clipName(),
                        step -> step.withMirror(!step.mirror())
                                .withOffset(step.offset().mirrored()),
                        sheet);
            }
            return document.withSheet(sheet);
        }
    }

    @About(
            "Makes another edit, and repeats what that does to this clip's times, marks, looping and speed in the clip's other directions.")
    record InAllDirections(ClipId clip, Edit change) implements DirectionEdit {
        @Override
        public Document change(Document document) {
            Document after = change.change(document);
            Clip was = document.sheet().clip(clip);
            Clip now = after.sheet().findClip(clip).orElse(was);
            Sheet sheet = after.sheet();
            for (Clip other : DirectionSet.containing(sheet, clip)
                    .map(set -> set.clips().values())
                    .orElse(List.of())) {
                if (!other.id().equals(clip) && !was.equals(now)) {
                    sheet = sheet.withClip(other.id(), old -> follow(old, was, now));
                }
            }
            return after.withSheet(sheet);
        }

        @Override
        public String title() {
            return change.title();
        }
    }

    private static DirectionSet setOf(ClipId clip, Sheet sheet) {
        return DirectionSet.containing(sheet, clip)
                .orElseThrow(() -> new UserException(
                        "The clip " + Text.quote(sheet.clip(clip).name())
                                + " has no direction. Name it for one, such as walk-left, or set its action."));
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
            result = now.contains(mark) ? result : Steps.withoutMark(result, mark);
        }
        for (String mark : now) {
            result = was.contains(mark) ? result : Steps.withMark(result, mark);
        }
        return result;
    }
}
