package spritestage.document.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.FrameGroups;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Names;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.UniqueNames;

/** Edits to the list of clips, and to how a clip plays. */
public sealed interface ClipEdit extends Edit {
    Sheet changeSheet(Sheet sheet);

    @Override
    default Document change(Document document) {
        return document.withSheet(changeSheet(document.sheet()));
    }

    @About("Adds a looping clip of these frames at the end of the list.")
    record AddClip(String name, List<FrameId> frames) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Ids ids = sheet.ids();
            Clip clip = new Clip(
                    ids.clip(),
                    Checks.freeName(name, "clip", Names.of(sheet.clips())),
                    Steps.showing(frames, sheet, ids));
            return sheet.withClips(Lists.inserted(sheet.clips(), sheet.clips().size(), List.of(clip)), ids);
        }

        /** Under the first free name of its kind. */
        public static AddClip unnamed(List<FrameId> frames, Sheet sheet) {
            return new AddClip(Names.unique("clip", Names.of(sheet.clips())), frames);
        }
    }

    @About("Renames a clip.")
    record RenameClip(ClipId clip, String to) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Set<String> taken = Names.of(sheet.clips());
            taken.remove(sheet.clip(clip).name());
            return sheet.withClip(clip, old -> old.withName(Checks.freeName(to, "clip", taken)));
        }
    }

    @About("Puts a copy of a clip after it. With no name, it is called a copy of the clip.")
    record DuplicateClip(ClipId clip, @Nullable String name) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Clip original = sheet.clip(clip);
            String wanted =
                    name == null ? original.name() + " copy" : Checks.freeName(name, "clip", Names.of(sheet.clips()));
            return Steps.withCopyOf(original, wanted, UnaryOperator.identity(), sheet);
        }
    }

    @About("Deletes a clip. Its frames stay.")
    record RemoveClip(ClipId clip) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return sheet.withClips(sheet.clips().stream()
                    .filter(other -> !other.id().equals(clip))
                    .toList());
        }

        @Override
        public String title() {
            return "Delete Clip";
        }
    }

    @About(
            "Has a clip loop, play once, or go there and back. A loop goes back to the step given as from, and those before it are an intro.")
    record SetLoop(ClipId clip, LoopMode loop, @Nullable StepId from) implements ClipEdit {
        public SetLoop(ClipId clip, LoopMode loop) {
            this(clip, loop, null);
        }

        @Override
        public Sheet changeSheet(Sheet sheet) {
            Clip old = sheet.clip(clip);
            int position = from == null ? old.loopFrom() : old.positionOf(from);
            if (loop == LoopMode.ONCE && from != null && position > 0) {
                throw new UserException("A clip that plays once has no loop to put an intro before. Have it loop.");
            }
            return sheet.withClip(
                    clip,
                    unused -> old.withLoop(loop, old.loop() == LoopMode.ONCE ? null : old.passes())
                            .withLoopFrom(position));
        }
    }

    @About("Names the clip that follows when this one ends, or none. An endless clip that is given one plays once.")
    record SetNext(ClipId clip, @Nullable ClipId next) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return sheet.withClip(clip, old -> {
                boolean mustEnd = next != null && old.passes() == null;
                boolean simple = old.loop() == LoopMode.LOOP && old.loopFrom() == 0;
                return (mustEnd ? old.withLoop(simple ? LoopMode.ONCE : old.loop(), 1) : old).withNext(next);
            });
        }

        @Override
        public String title() {
            return "Set Next Clip";
        }
    }

    @About("Ends a loop after this many passes. With none, it plays for ever.")
    record SetPasses(ClipId clip, @Nullable Double passes) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            if (passes != null && (passes != Math.rint(passes) || passes < 1 || passes > Clip.MAX_PASSES)) {
                throw new UserException("Passes is a whole number from 1 to 65,535, or empty for endless.");
            }
            if (sheet.clip(clip).loop() == LoopMode.ONCE && !Objects.equals(passes, 1.0)) {
                throw new UserException("A clip that plays once has one pass. Have it loop first.");
            }
            return sheet.withClip(clip, old -> old.withLoop(old.loop(), passes == null ? null : passes.intValue()));
        }
    }

    @About("Sets the factor by which a clip plays faster. Its steps keep their own times.")
    record SetSpeed(ClipId clip, double speed) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            return atSpeed(sheet, clip, speed, "The speed is a factor from 0.01 to 100.");
        }
    }

    @About("Sets the speed at which a clip shows this many steps a second, on average.")
    record SetFrameRate(ClipId clip, double rate) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            double normal = 1000 / sheet.clip(clip).meanStepMs();
            return atSpeed(
                    sheet,
                    clip,
                    rate / normal,
                    "This clip can play from " + Text.number(normal * Clip.MIN_SPEED) + " to "
                            + Text.number(normal * Clip.MAX_SPEED) + " frames a second.");
        }
    }

    @About("Corrects the action and the direction that are read from a clip's name.")
    record SetAction(ClipId clip, String action, @Nullable Direction direction) implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Role role = new Role(action.strip().toLowerCase(Locale.ROOT), direction);
            return sheet.withClip(clip, old -> old.withCorrectedRole(role.equals(Role.read(old.name())) ? null : role));
        }

        @Override
        public String title() {
            return "Set Action and Direction";
        }
    }

    @About("Makes clips from the numbers in the frames' names, in a sheet that has one clip of all its frames.")
    record GroupByName() implements ClipEdit {
        @Override
        public Sheet changeSheet(Sheet sheet) {
            Map<String, List<FrameId>> groups = FrameGroups.proposal(sheet);
            if (groups.isEmpty()) {
                throw new UserException("The frames' names suggest no clips, or the sheet has clips already.");
            }
            Ids ids = sheet.ids();
            UniqueNames names = new UniqueNames(Names.of(sheet.clips()));
            Map<FrameId, Step> steps = new HashMap<>();
            sheet.clips().forEach(clip -> clip.steps().forEach(step -> steps.putIfAbsent(step.frame(), step)));
            List<Clip> clips = new ArrayList<>();
            groups.forEach((name, frames) -> clips.add(new Clip(
                    ids.clip(),
                    names.claim(name),
                    frames.stream()
                            .filter(steps::containsKey)
                            .map(steps::get)
                            .map(step -> step.withId(ids.step()))
                            .toList())));
            return sheet.withClips(Lists.inserted(clips, clips.size(), sheet.clips()), ids);
        }

        @Override
        public String title() {
            return "Group by Name";
        }
    }

    private static Sheet atSpeed(Sheet sheet, ClipId clip, double factor, String allowed) {
        if (Double.isNaN(factor) || factor < Clip.MIN_SPEED || factor > Clip.MAX_SPEED) {
            throw new UserException(allowed);
        }
        return sheet.withClip(clip, old -> old.withSpeed(factor));
    }
}
