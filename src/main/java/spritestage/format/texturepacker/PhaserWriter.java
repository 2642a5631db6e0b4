package spritestage.format.texturepacker;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spritestage.format.json.FrameEntries;
import spritestage.format.limit.Limit;
import spritestage.format.runtime.HelperSource;
import spritestage.format.runtime.PlaybackJson;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.ExportSetting;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Plane;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes Phaser's atlas, with its animations in the same file. They know the texture by the file's stem. */
public final class PhaserWriter implements SheetWriter {
    @Override
    public String name() {
        return "phaser";
    }

    @Override
    public String title() {
        return "Phaser";
    }

    @Override
    public Set<Trait> traits() {
        // Phaser reads a frame's "rotated", but its renderers draw such a frame without turning it back.
        return EnumSet.of(
                Trait.PACKED,
                Trait.SCALE,
                Trait.PAGES,
                Trait.PLACES_BY_PIVOT,
                Trait.CLIPS,
                Trait.TIMES,
                Trait.LOOP_MODES,
                Trait.PIVOTS,
                Trait.GLOBAL_NAMES,
                Trait.HELPER);
    }

    @Override
    public Sharing sharing() {
        return Sharing.DATA_FILE;
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        Atlas atlas = job.pack(UnaryOperator.identity());
        List<String> names = FrameEntries.keys(sheet.frames().stream().map(Frame::name));
        List<String> clipNames = FrameEntries.keys(sheet.clips().stream().map(Clip::name));
        List<ObjectNode> textures = IntStream.range(0, atlas.pages().size())
                .mapToObj(page -> FrameEntries.meta(job, atlas, page))
                .toList();
        for (int page = 0; job.get(ExportSetting.MAPS) && page < textures.size(); page++) {
            textures.get(page).put("normalMap", Plane.NORMAL.nameBeside(job.pageName(page, ".png")));
        }
        for (int i = 0; i < names.size(); i++) {
            Frame frame = sheet.frames().get(i);
            Atlas.Entry entry = atlas.entries().get(i);
            textures.get(entry.page())
                    .withArrayProperty("frames")
                    .addObject()
                    .put("filename", names.get(i))
                    .<ObjectNode>setAll(FrameEntries.of(frame, entry))
                    .set("pivot", FrameEntries.pivot(sheet, frame));
        }
        ObjectNode root = Json.object();
        List<String> keys = FrameEntries.keys(job.prefixed(clipNames).stream());
        if (textures.size() == 1) {
            root.<ObjectNode>set("frames", textures.get(0).remove("frames")).set("meta", textures.get(0));
        } else {
            root.putArray("textures").addAll(textures);
            job.warn("There are several pages, so load the atlas with load.multiatlas.");
        }
        Function<FrameId, String> frameName = frame -> names.get(sheet.frames().positionOf(frame));
        List<List<Step>> listed = Unrolled.all(job, sheet.clips(), PhaserWriter::steps);
        job.expect(Limit.NAME_LENGTH, Unrolled.nameLength(listed, frameName));
        ArrayNode anims = root.putArray("anims");
        for (int i = 0; i < clipNames.size(); i++) {
            anims.add(animation(sheet.clips().get(i), listed.get(i), job, frameName)
                    .put("key", keys.get(i)));
        }
        if (job.get(ExportSetting.RUNTIME)) {
            // Phaser hands the game the other fields of an atlas, or those of a multi-atlas's pages.
            (textures.size() == 1 ? root : textures.get(0))
                    .set(
                            PlaybackJson.FIELD,
                            PlaybackJson.of(job, 0, i -> Json.object().put("name", names.get(i))));
            HelperSource.addModule(job, "phaser");
        } else if (job.get(ExportSetting.PREFIX).isEmpty()
                && job.naming() == ExportJob.Naming.ALONE
                && !keys.isEmpty()) {
            job.warn(new Message(
                    "Phaser's animation keys are global, so another sheet with a clip named " + Text.quote(keys.get(0))
                            + " would play this one's art. Give each sheet a prefix.",
                    Remedy.GIVE_PREFIX));
        }
        job.add(job.pageName(0, ".json"), Json.pretty(root));
        job.nameAll(names, clipNames);
        job.sidecar().nameClips(keys::get);
    }

    /** Phaser has no intro, and its yoyo counts its passes in another way. */
    private static boolean isWrittenOut(Clip clip) {
        return clip.loop() == LoopMode.PINGPONG || clip.loopFrom() > 0;
    }

    private static List<Step> steps(Clip clip) {
        return isWrittenOut(clip) ? Unrolled.steps(clip) : clip.steps();
    }

    private static ObjectNode animation(
            Clip clip, List<Step> steps, ExportJob job, Function<FrameId, String> frameName) {
        double meanMs =
                clip.steps().stream().mapToDouble(job::exactMs).average().orElseThrow();
        Integer passes = clip.passes();
        ObjectNode animation = Json.object()
                .put("key", "")
                .put("type", "frame")
                .put("repeat", passes == null ? -1 : isWrittenOut(clip) ? 0 : passes - 1);
        ArrayNode frames = animation
                .<ObjectNode>set("frameRate", Json.number(ExportJob.ratio(1000, meanMs)))
                .putArray("frames");
        steps.forEach(step -> frames.addObject()
                .put("key", job.stem())
                .put("frame", frameName.apply(step.frame()))
                .put("duration", step.ms()));
        return animation;
    }
}
