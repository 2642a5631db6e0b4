package spritestage.format.unity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.write.ExportJob;
import spritestage.format.write.Unrolled;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Step;
import spritestage.sheet.UniqueNames;

/**
 * One state of the controller, with the steps of its {@code .anim} file. Unity loops a whole file or none of it, so an endless
 * clip with an intro is two states.
 *
 * @param clip the clip that it plays all or a part of
 * @param intro whether it plays only the intro of an endless clip
 * @param next the name of the state that follows it
 */
record AnimatorState(
        String name,
        Clip clip,
        boolean intro,
        List<Step> steps,
        @Nullable String next) {
    /** Playing the state that has a clip's name, as given here in the order of the clips, starts that clip. */
    static List<AnimatorState> allOf(ExportJob job, List<String> names) {
        List<Clip> clips = job.sheet().clips();
        List<List<Step>> played = Unrolled.all(job, clips, Unrolled::steps);
        Map<ClipId, String> namesById = new HashMap<>();
        IntStream.range(0, clips.size()).forEach(i -> namesById.put(clips.get(i).id(), names.get(i)));
        UniqueNames free = new UniqueNames(names);
        List<AnimatorState> states = new ArrayList<>();
        for (int i = 0; i < clips.size(); i++) {
            Clip clip = clips.get(i);
            List<Step> steps = played.get(i);
            if (clip.passes() == null && clip.loopFrom() > 0) {
                String loop = free.claim(names.get(i) + " loop");
                states.add(new AnimatorState(names.get(i), clip, true, steps.subList(0, clip.loopFrom()), loop));
                states.add(new AnimatorState(loop, clip, false, steps.subList(clip.loopFrom(), steps.size()), null));
            } else {
                states.add(new AnimatorState(
                        names.get(i), clip, false, steps, clip.passes() == null ? null : namesById.get(clip.next())));
            }
        }
        return states;
    }

    boolean loops() {
        return !intro && clip.passes() == null;
    }

    /** The loop has the clip's own file, which therefore goes on looping when the clip is given an intro. */
    String wantedFileName(String stem) {
        return stem + "@" + clip.name() + (intro ? " intro" : "");
    }

    /** That of its {@code .anim} file. */
    String guid(AssetIds ids) {
        return ids.guid(intro ? "intro" : "clip", clip.name());
    }
}
