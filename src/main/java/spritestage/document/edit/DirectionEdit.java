package spritestage.document.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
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
            // Each copy goes on to the next clip that faces its own way.
            for (Clip made : sheet.clips()) {
                if (made.id().value() >= document.sheet().nextId()) {
                    sheet = sheet.withClip(made.id(), DirectionCopy.goingOnTo(made.next(), sheet));
                }
            }
            return document.withSheet(sheet);
        }
    }

    @About(
            "Makes another edit, and repeats what that does to this clip's times, marks, looping, speed, next clip and steps' shapes in the clip's other directions.")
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
                    sheet = sheet.withClip(other.id(), new DirectionCopy(after.sheet(), was, now)::applyTo);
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
}
