package spritestage.format.clips;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.read.Imported;
import spritestage.format.read.SheetBuilder;
import spritestage.message.Progress;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Names;
import spritestage.sheet.Playback;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * Chooses between the clips of a clips file and those that the format's own data file has. The clips file knows more, but
 * a clip that was changed in the data file since the export, as in Godot's editor, is what the game plays.
 */
final class ClipChoice {
    /** A whole time may be one from the exact time, and a reader rounds again. */
    private static final double ROUNDING_MS = 1.5;

    /** The formats whose data files say how clips play. The others' clips are only guessed from names. */
    private static final Set<String> WITH_CLIPS = Set.of(
            SpriteMatch.ASEPRITE, SpriteMatch.TEXTURE_PACKER, SpriteMatch.GODOT, SpriteMatch.TILED, SpriteMatch.MODES);

    private final Imported read;
    private final Map<FrameId, Art> pictures;
    private final List<Clip> chosen = new ArrayList<>();
    private final List<String> changed = new ArrayList<>();

    /** {@code listed} is the clips file's sheet with its pictures. {@code copy} gives one of the data file's clips that sheet's frames and ids. */
    ClipChoice(Sheet listed, Imported read, UnaryOperator<Clip> copy) {
        this.read = read;
        this.pictures = listed.frames().stream().collect(Collectors.toMap(Frame::id, Frame::art));
        boolean statesClips = WITH_CLIPS.contains(read.format());
        Map<String, Clip> own = new LinkedHashMap<>();
        read.sheet().clips().forEach(clip -> own.put(clip.name(), clip));
        Set<String> names = Names.of(listed.clips());
        for (Clip clip : listed.clips()) {
            Clip namesake = own.remove(clip.name());
            Clip counterpart = namesake != null || !statesClips ? namesake : prefixed(clip, names, own);
            if (!statesClips || (counterpart != null && playsAlike(clip, counterpart))) {
                chosen.add(clip);
            } else {
                changed.add(clip.name());
                Optional.ofNullable(counterpart)
                        .ifPresent(stated -> chosen.add(copy.apply(stated).withId(clip.id())));
            }
        }
        own.remove(SheetBuilder.ALL);
        if (read.format().equals(SpriteMatch.GODOT)) {
            own.remove(SpriteMatch.spareAnimation(listed));
        }
        if (statesClips || read.options().groupByName()) {
            own.values().forEach(added -> chosen.add(copy.apply(added)));
        }
    }

    List<Clip> clips() {
        return chosen;
    }

    /** The clips file's clips that the data file has in another form, or not at all. */
    List<String> changed() {
        return changed;
    }

    /** The data file's clip at the same position, if its name only has something in front. */
    private @Nullable Clip prefixed(Clip clip, Set<String> names, Map<String, Clip> own) {
        int position = chosen.size();
        List<Clip> stated = read.sheet().clips();
        String name = position < stated.size() ? stated.get(position).name() : "";
        return name.endsWith(clip.name()) && !names.contains(name) ? own.remove(name) : null;
    }

    /** A format has either the clip's steps, or all that they play. */
    private boolean playsAlike(Clip clip, Clip stated) {
        Progress.stopIfCancelled();
        Playback playback = new Playback(clip);
        int count = stated.steps().size();
        boolean timed = !read.format().equals(SpriteMatch.TEXTURE_PACKER)
                || stated.steps().stream().anyMatch(step -> step.ms() != Step.DEFAULT_MS);
        boolean alwaysLoops = read.format().equals(SpriteMatch.TILED);
        if (timed && !alwaysLoops && playback.ends() != (stated.passes() != null)) {
            return false;
        }
        IntUnaryOperator positionOf = count == playback.length() ? playback::positionOf : position -> position;
        return (count == playback.length() || count == clip.steps().size())
                && IntStream.range(0, count)
                        .allMatch(i -> showsAlike(
                                clip.steps().get(positionOf.applyAsInt(i)),
                                stated.steps().get(i),
                                timed));
    }

    private boolean showsAlike(Step step, Step stated, boolean timed) {
        return read.sheet().frame(stated.frame()).art().equals(pictures.get(step.frame()))
                && (!timed || Math.abs(step.exactMs() - stated.exactMs()) <= ROUNDING_MS)
                && (!Set.of(SpriteMatch.ASEPRITE, SpriteMatch.MODES).contains(read.format())
                        || plainMarks(step).equals(plainMarks(stated)));
    }

    /** A cel's reader takes a leading {@code event:} off. */
    private static Set<String> plainMarks(Step step) {
        return step.marks().stream()
                .map(mark -> mark.replaceFirst("^(?:event:\\s*)++", ""))
                .filter(mark -> !mark.isEmpty())
                .collect(Collectors.toSet());
    }
}
