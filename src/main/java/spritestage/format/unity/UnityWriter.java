package spritestage.format.unity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import spritestage.format.limit.Limit;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.sheet.Names;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes Unity's assets: a sliced image, an animation for each clip, a controller that plays them, and a receiver of their marks. */
public final class UnityWriter implements SheetWriter {
    @Override
    public String name() {
        return "unity";
    }

    @Override
    public String title() {
        return "Unity";
    }

    /** There are no pages, because a scene refers to a sprite through its image, and would lose one that moved to another. */
    @Override
    public Set<Trait> traits() {
        return EnumSet.of(
                Trait.PACKED,
                Trait.PLACES_BY_PIVOT,
                Trait.CLIPS,
                Trait.TIMES,
                Trait.LOOP_MODES,
                Trait.PIVOTS,
                Trait.MARKS,
                Trait.INTROS,
                Trait.NEXT_CLIPS,
                Trait.ANY_NAMES);
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        List<String> clipNames = UnityNames.ofStates(sheet);
        List<AnimatorState> states = AnimatorState.allOf(job, clipNames);
        checkLimits(
                job, states.stream().flatMap(state -> state.steps().stream()).toList());
        List<String> spriteNames = UnityNames.ofSprites(sheet);
        job.nameAll(spriteNames, clipNames);

        AssetIds ids = new AssetIds(job.stem());
        Atlas atlas = job.pack(UnaryOperator.identity());
        job.sidecar().placeFrames(atlas, page -> job.pageName(page, ".png"));
        job.sidecar().keep();
        SlicedTexture texture = new SlicedTexture(sheet, atlas, spriteNames, ids);
        job.add(job.pageName(0, ".png.meta"), texture.meta(job.pixelsPerMetre()).getBytes(UTF_8));
        if (states.isEmpty()) {
            return;
        }
        addAnimations(job, states, texture, ids);
        addAsset(
                job,
                job.pageName(0, ".controller"),
                new ControllerYaml(ids).of(states),
                UnityYaml.nativeMeta(ids.guid("controller", ""), ControllerYaml.FILE_ID));
        // It is written even with no marks, so that removing the last mark breaks no scene.
        MarkReceiver receiver = new MarkReceiver(ids);
        addAsset(job, receiver.className() + ".cs", receiver.source(), receiver.meta());
    }

    private static void checkLimits(ExportJob job, List<Step> written) {
        job.expect(
                Limit.MARKS,
                written.stream().mapToLong(step -> step.events().size()).sum());
        job.expect(
                Limit.NAME_LENGTH,
                written.stream()
                        .flatMap(step -> step.marks().stream())
                        .mapToLong(String::length)
                        .sum());
    }

    private static void addAnimations(ExportJob job, List<AnimatorState> states, SlicedTexture texture, AssetIds ids) {
        Map<String, String> marks = UnityNames.ofMarks(job.sheet());
        marks.forEach((wanted, written) -> job.renames().note("mark", wanted, written));
        AnimationYaml animations = new AnimationYaml(job, texture, marks);
        List<String> names = UnityNames.oldestFirst(
                states,
                state -> state.clip().id().value(),
                state -> state.wantedFileName(ids.stem()),
                wanted -> Names.ofFiles(wanted.stream(), ""));
        for (int i = 0; i < states.size(); i++) {
            job.progress().report("Writing clips", i, states.size());
            AnimatorState state = states.get(i);
            String file = names.get(i) + ".anim";
            job.renames().note("file", state.wantedFileName(ids.stem()) + ".anim", file);
            addAsset(
                    job,
                    file,
                    animations.of(state, names.get(i)),
                    UnityYaml.nativeMeta(state.guid(ids), AnimationYaml.FILE_ID));
        }
    }

    private static void addAsset(ExportJob job, String file, String content, String meta) {
        job.add(file, content.getBytes(UTF_8));
        job.add(file + ".meta", meta.getBytes(UTF_8));
    }
}
