package spritestage.document.edits;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.document.Edit;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.FrameId;
import spritestage.sheet.Ids;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Names;
import spritestage.sheet.Role;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Edits to the list of clips, and to how a clip plays. */
public final class ClipEdits {
    private ClipEdits() {}

    /** Adds a clip of these frames at the end of the list, under this name or the next free one. */
    public static Edit create(String name, List<FrameId> frames) {
        return Edit.ofSheet("New Clip", sheet -> {
            Ids ids = sheet.ids();
            Clip clip = new Clip(
                    ids.clip(),
                    Names.unique(Values.name(name, "clip"), Names.of(sheet.clips())),
                    StepEdits.stepsFor(frames, sheet, ids));
            return sheet.withClips(Lists.inserted(sheet.clips(), sheet.clips().size(), List.of(clip)), ids);
        });
    }

    public static Edit rename(ClipId id, String name) {
        return Edit.ofSheet("Rename Clip", sheet -> {
            Set<String> taken = Names.of(sheet.clips());
            taken.remove(sheet.clip(id).name());
            return sheet.withClip(id, clip -> clip.withName(Values.freeName(name, "clip", taken)));
        });
    }

    public static Edit duplicate(ClipId id) {
        return Edit.ofSheet(
                "Duplicate Clip",
                sheet -> withCopy(sheet, sheet.clip(id), sheet.clip(id).name() + " copy", UnaryOperator.identity()));
    }

    public static Edit delete(ClipId id) {
        return Edit.ofSheet(
                "Delete Clip",
                sheet -> sheet.withClips(sheet.clips().stream()
                        .filter(clip -> !clip.id().equals(id))
                        .toList()));
    }

    public static Edit setLoop(ClipId id, LoopMode loop) {
        return Edit.ofClip(
                "Set Loop Mode", id, clip -> clip.withLoop(loop, clip.loop() == LoopMode.ONCE ? null : clip.passes()));
    }

    /** Null plays for ever. */
    public static Edit setPasses(ClipId id, @Nullable Double passes) {
        return Edit.ofClip("Set Passes", id, clip -> {
            if (passes != null && (passes != Math.rint(passes) || passes < 1 || passes > Clip.MAX_PASSES)) {
                throw new UserException("Passes is a whole number from 1 to 65,535, or empty for endless.");
            }
            return clip.withLoop(clip.loop(), passes == null ? null : passes.intValue());
        });
    }

    public static Edit setSpeed(ClipId id, double factor) {
        return Edit.ofClip("Set Speed", id, clip -> atSpeed(clip, factor, "The speed is a factor from 0.01 to 100."));
    }

    /** Sets the speed at which the clip shows this many steps a second, on average. The steps keep their rhythm. */
    public static Edit setFramesPerSecond(ClipId id, double rate) {
        return Edit.ofClip("Set Speed", id, clip -> {
            double normal = 1000 / clip.meanStepMs();
            return atSpeed(
                    clip,
                    rate / normal,
                    "This clip can play from " + Text.number(normal * Clip.MIN_SPEED) + " to "
                            + Text.number(normal * Clip.MAX_SPEED) + " frames a second.");
        });
    }

    /** Corrects the action and direction that are read from the clip's name. */
    public static Edit setRole(ClipId id, Role role) {
        Role plain = new Role(role.action().strip().toLowerCase(Locale.ROOT), role.direction());
        return Edit.ofClip(
                "Set Action and Direction",
                id,
                clip -> clip.withCorrectedRole(plain.equals(Role.read(clip.name())) ? null : plain));
    }

    /** Puts a copy of a clip after it, with each step changed. */
    static Sheet withCopy(Sheet sheet, Clip original, String name, UnaryOperator<Step> change) {
        Ids ids = sheet.ids();
        Clip copy = original.withId(ids.clip())
                .withName(Names.unique(name, Names.of(sheet.clips())))
                .withCorrectedRole(null)
                .withSteps(original.steps().stream()
                        .map(step -> change.apply(step).withId(ids.step()))
                        .toList());
        return sheet.withClips(Lists.inserted(sheet.clips(), sheet.clips().indexOf(original) + 1, List.of(copy)), ids);
    }

    private static Clip atSpeed(Clip clip, double factor, String allowed) {
        if (Double.isNaN(factor) || factor < Clip.MIN_SPEED || factor > Clip.MAX_SPEED) {
            throw new UserException(allowed);
        }
        return clip.withSpeed(factor);
    }
}
