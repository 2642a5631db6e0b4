package spritestage.format.modes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import spritestage.format.limit.Limit;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.io.yaml.YamlText;
import spritestage.message.Choices;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Names;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** Writes a YAML file that lists each clip as a mode, and a PNG for each frame. */
public final class ModesWriter implements SheetWriter {
    @Override
    public String name() {
        return ModesReader.NAME;
    }

    @Override
    public String title() {
        return "YAML with modes";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(Trait.CLIPS, Trait.TIMES, Trait.LOOP_MODES, Trait.PIVOTS, Trait.MARKS);
    }

    @Override
    public void write(ExportJob job) {
        Sheet sheet = job.sheet();
        Frame first = sheet.frames().get(0);
        List<String> files = fileNames(job);
        job.expect(Limit.PIXELS, files.size() * first.art().bounds().area());
        for (int i = 0; i < files.size(); i++) {
            job.progress().report("Compressing", i, files.size());
            job.addPicture(files.get(i), sheet.frames().get(i).art()::canvas);
        }
        Function<FrameId, String> fileOf = frame -> files.get(sheet.frames().positionOf(frame));
        job.expect(
                Limit.NAME_LENGTH,
                Unrolled.nameLength(
                        Unrolled.all(
                                job,
                                sheet.clips(),
                                clip -> Unrolled.withoutIntro(clip).steps()),
                        fileOf));
        Point pivot = sheet.pivotOf(first);
        ObjectNode root = Json.object().put("version", ModesReader.VERSION).put("id", job.stem());
        root.set("cell", Json.numbers(first.art().width(), first.art().height()));
        root.set("pivot", Json.numbers(pivot.x(), pivot.y()));
        root.putArray("modes")
                .addAll(sheet.clips().stream()
                        .map(clip -> mode(Unrolled.withoutIntro(clip), fileOf))
                        .toList());
        sheet.unusedFrames().forEach(frame -> root.withArrayProperty("spare").add(fileOf.apply(frame)));
        job.add(job.pageName(0, ".yaml"), YamlText.typed(root).getBytes(UTF_8));
        job.preview(first.art().canvas());
        job.sidecar().nameFrames(files::get);
    }

    private static ObjectNode mode(Clip clip, Function<FrameId, String> fileOf) {
        ObjectNode mode = Json.object().put("id", clip.name()).put("loop", Choices.name(clip.loop()));
        if (clip.loop() != LoopMode.ONCE && clip.passes() != null) {
            mode.put("passes", clip.passes());
        }
        ArrayNode frames = mode.putArray("frames");
        for (Step step : clip.steps()) {
            ObjectNode frame =
                    frames.addObject().put("file", fileOf.apply(step.frame())).put("ms", step.ms());
            step.marks().forEach(mark -> frame.withArrayProperty("marks").add(mark));
        }
        return mode;
    }

    /** A frame is named after the first mode that shows it. */
    private static List<String> fileNames(ExportJob job) {
        Map<FrameId, String> names = new HashMap<>();
        for (Clip clip : job.sheet().clips()) {
            List<FrameId> frames = clip.frames();
            IntStream.range(0, frames.size()).forEach(i -> names.putIfAbsent(frames.get(i), clip.name() + "_" + i));
        }
        List<FrameId> spare = job.sheet().unusedFrames();
        IntStream.range(0, spare.size()).forEach(i -> names.put(spare.get(i), "spare_" + i));
        return Names.ofFiles(
                job.sheet().frames().stream().map(frame -> job.stem() + "_" + names.get(frame.id())), ".png");
    }
}
