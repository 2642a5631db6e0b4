package spritestage.format.aseprite.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import spritestage.format.aseprite.Tag;
import spritestage.format.json.FrameEntries;
import spritestage.format.read.SheetBuilder;
import spritestage.format.write.Atlas;
import spritestage.format.write.ExportJob;
import spritestage.format.write.Unrolled;
import spritestage.io.json.Json;
import spritestage.message.Text;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/**
 * A sheet laid out as Aseprite's timeline, where a frame has one time and one set of marks, and a tag is a run of
 * frames. A clip that cannot be a tag over the sheet's own frames gets a run of its own after them.
 */
public final class TaggedFrames {
    private final Sheet sheet;
    private final List<Frame> frames;
    /** The step that has settled each position's time and marks. */
    private final Map<Integer, Step> steps = new HashMap<>();

    private final List<Tag> tags = new ArrayList<>();

    /** With {@code reversible}, a clip whose frames run backwards is a reverse tag. */
    public TaggedFrames(Sheet sheet, boolean reversible) {
        this.sheet = sheet;
        this.frames = new ArrayList<>(sheet.frames());
        for (Clip clip : sheet.clips().stream().map(Unrolled::withoutIntro).toList()) {
            int first = sheet.frames().positionOf(clip.steps().get(0).frame());
            if (fits(clip, first, 1)) {
                claim(clip, first, 1);
            } else if (reversible && fits(clip, first, -1)) {
                claim(clip, first, -1);
            } else {
                claim(clip, frames.size(), 1);
                clip.steps().forEach(step -> frames.add(sheet.frame(step.frame())));
            }
        }
    }

    public List<Frame> frames() {
        return frames;
    }

    /**
     * Aseprite's JSON, with its frames named by their numbers, which is how Phaser finds a tag's frames.
     *
     * @param cels turns a frame's marks into the user data of its cels, one on each layer
     */
    public ObjectNode toJson(ExportJob job, Atlas atlas, UnaryOperator<List<String>> cels) {
        if (frames.size() > SheetBuilder.MAX_FRAMES) {
            job.warn("With a run of frames for each clip that no tag can express, the file lists "
                    + Text.count(frames.size(), "frame")
                    + ". SpriteStage opens at most 65,536, so it cannot open this export.");
        }
        ObjectNode root = Json.object();
        ArrayNode list = root.putArray("frames");
        ObjectNode meta = FrameEntries.meta(job, atlas, 0);
        root.set("meta", meta);
        ArrayNode tagList = meta.putArray("frameTags");
        ArrayNode layers = meta.putArray("layers");
        addLayer(layers, "Sprite");
        for (int position = 0; position < frames.size(); position++) {
            Frame frame = frames.get(position);
            Optional<Step> step = Optional.ofNullable(steps.get(position));
            list.addObject()
                    .put("filename", Integer.toString(position))
                    .<ObjectNode>setAll(FrameEntries.of(
                            frame, atlas.entries().get(sheet.frames().positionOf(frame.id()))))
                    .put("duration", step.map(Step::ms).orElse(Step.DEFAULT_MS));
            List<String> marks = step.map(Step::marks).orElse(List.of());
            List<String> texts = marks.isEmpty() ? List.of() : cels.apply(marks);
            for (int i = 0; i < texts.size(); i++) {
                ObjectNode layer =
                        i < layers.size() ? (ObjectNode) layers.get(i) : addLayer(layers, "Marks " + (i + 1));
                layer.withArrayProperty("cels")
                        .addObject()
                        .put("frame", position)
                        .put("data", texts.get(i));
            }
        }
        tags.forEach(tag -> tagList.add(toJson(tag)));
        job.sidecar().nameFrames(Integer::toString);
        return root;
    }

    private static ObjectNode addLayer(ArrayNode layers, String name) {
        return layers.addObject().put("name", name).put("opacity", 255).put("blendMode", "normal");
    }

    private static ObjectNode toJson(Tag tag) {
        String direction =
                tag.pingPong() ? "pingpong" + (tag.reverse() ? "_reverse" : "") : tag.reverse() ? "reverse" : "forward";
        ObjectNode json = Json.object()
                .put("name", tag.name())
                .put("from", tag.from())
                .put("to", tag.to())
                .put("direction", direction)
                .put("color", "#000000ff");
        return tag.repeat() == 0 ? json : json.put("repeat", Integer.toString(tag.repeat()));
    }

    private boolean fits(Clip clip, int first, int way) {
        return IntStream.range(0, clip.steps().size()).allMatch(i -> {
            Step step = clip.steps().get(i);
            Step settled = steps.getOrDefault(first + way * i, step);
            return sheet.frames().positionOf(step.frame()) == first + way * i
                    && settled.ms() == step.ms()
                    && settled.marks().equals(step.marks());
        });
    }

    private void claim(Clip clip, int first, int way) {
        int last = first + way * (clip.steps().size() - 1);
        IntStream.range(0, clip.steps().size())
                .forEach(i -> steps.put(first + way * i, clip.steps().get(i)));
        tags.add(new Tag(
                clip.name(),
                Math.min(first, last),
                Math.max(first, last),
                way < 0,
                clip.loop() == LoopMode.PINGPONG,
                requireNonNullElse(clip.passes(), 0)));
    }
}
