package spritestage.format.texturepacker;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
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
import spritestage.pixels.Pixels;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes PixiJS's sprite sheet: a hash of frames with anchors, and animations as lists of their names. */
public final class PixiWriter implements SheetWriter {
    @Override
    public String name() {
        return "pixi";
    }

    @Override
    public String title() {
        return "PixiJS";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(
                Trait.PACKED,
                Trait.ROTATION,
                Trait.PAGES,
                Trait.PLACES_BY_PIVOT,
                Trait.CLIPS,
                Trait.PIVOTS,
                Trait.SCALE,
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
        Atlas atlas = job.pack(Pixels::turnedClockwise);
        List<String> frameNames = FrameEntries.keys(sheet.frames().stream().map(Frame::name));
        List<String> names = FrameEntries.keys(job.prefixed(frameNames).stream());
        List<String> clipNames = FrameEntries.keys(sheet.clips().stream().map(Clip::name));
        List<ObjectNode> packs =
                atlas.pages().stream().map(page -> Json.object()).toList();
        for (int i = 0; i < names.size(); i++) {
            Frame frame = sheet.frames().get(i);
            Atlas.Entry entry = atlas.entries().get(i);
            packs.get(entry.page())
                    .withObjectProperty("frames")
                    .set(names.get(i), FrameEntries.of(frame, entry).set("anchor", FrameEntries.pivot(sheet, frame)));
        }
        Function<FrameId, String> frameName = frame -> names.get(sheet.frames().positionOf(frame));
        List<List<Step>> played = Unrolled.all(job, sheet.clips(), Unrolled::steps);
        job.expect(Limit.NAME_LENGTH, Unrolled.nameLength(played, frameName));
        ObjectNode animations = packs.get(0).putObject("animations");
        for (int i = 0; i < clipNames.size(); i++) {
            ArrayNode list = animations.putArray(clipNames.get(i));
            played.get(i).forEach(step -> list.add(frameName.apply(step.frame())));
        }
        for (int page = 0; page < packs.size(); page++) {
            packs.get(page).set("meta", FrameEntries.meta(job, atlas, page));
            if (page > 0) {
                packs.get(0)
                        .withObjectProperty("meta")
                        .withArrayProperty("related_multi_packs")
                        .add(job.pageName(page, ".json"));
            }
        }
        if (job.get(ExportSetting.RUNTIME)) {
            packs.get(0)
                    .set(
                            PlaybackJson.FIELD,
                            PlaybackJson.of(job, 0, i -> Json.object().put("name", names.get(i))));
            HelperSource.addModule(job, "pixi");
        }
        IntStream.range(0, packs.size())
                .forEach(page -> job.add(job.pageName(page, ".json"), Json.pretty(packs.get(page))));
        if (packs.size() > 1 && !job.get(ExportSetting.RUNTIME)) {
            job.warn(
                    "Pixi's sheet.animations has only the first page's textures. Look each name of sheet.data.animations up with Texture.from.");
        }
        job.nameAll(frameNames, clipNames);
        job.sidecar().nameFrames(names::get);
    }
}
