package spritestage.format.write;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The small JSON file beside an export that holds what its format cannot. */
public final class Sidecar {
    public static final String SUFFIX = ".clips.json";

    private static final int VERSION = 1;

    private final Sheet sheet;
    private final ObjectNode extra = Json.object();
    private IntFunction<String> frameName;
    private IntFunction<String> clipName;

    Sidecar(Sheet sheet) {
        this.sheet = sheet;
        this.frameName = position -> sheet.frames().get(position).name();
        this.clipName = position -> sheet.clips().get(position).name();
    }

    /** What the export calls each frame, where that is not its own name. */
    public void nameFrames(IntFunction<String> names) {
        frameName = names;
    }

    public void nameClips(IntFunction<String> names) {
        clipName = names;
    }

    /** Fields that only one format needs. */
    public ObjectNode extra() {
        return extra;
    }

    /** What the sheet has that the format has no place for. */
    List<String> missingFrom(SheetWriter writer) {
        return Arrays.stream(Trait.values())
                .filter(trait -> !writer.has(trait) && uses(trait))
                .map(trait -> Choices.name(trait).replace('-', ' '))
                .toList();
    }

    byte[] encode() {
        ObjectNode root = Json.object().put("format", "spritestage-clips").put("version", VERSION);
        root.setAll(extra);
        // Not "frames", by which a reader would take this file for a sheet.
        ArrayNode sprites = root.putArray("sprites");
        for (Frame frame : sheet.frames()) {
            Point pivot = sheet.pivotOf(frame);
            ObjectNode sprite = Json.object().put("name", frameName.apply(sprites.size()));
            sprites.add(sprite);
            sprite.set("size", Json.numbers(frame.art().width(), frame.art().height()));
            sprite.set("pivot", Json.numbers(pivot.x(), pivot.y()));
            frame.boxes()
                    .forEach((name, box) -> sprite.withObjectProperty("boxes")
                            .set(name, Json.numbers(box.x(), box.y(), box.width(), box.height())));
            frame.points()
                    .forEach((name, point) ->
                            sprite.withObjectProperty("points").set(name, Json.numbers(point.x(), point.y())));
        }
        ArrayNode clips = root.putArray("clips");
        for (Clip clip : sheet.clips()) {
            String name = clipName.apply(clips.size());
            ArrayNode steps = clips.addObject()
                    .put("name", name)
                    .put("loop", Choices.name(clip.loop()))
                    .put("passes", clip.passes())
                    .putArray("steps");
            for (Step step : clip.steps()) {
                ObjectNode json = steps.addObject()
                        .put("sprite", sheet.frames().positionOf(step.frame()))
                        .put("ms", step.ms());
                step.marks().forEach(mark -> json.withArrayProperty("marks").add(mark));
            }
        }
        return Json.pretty(root);
    }

    private boolean uses(Trait trait) {
        return switch (trait) {
            case CLIPS, TIMES -> !sheet.clips().isEmpty();
            case LOOP_MODES ->
                sheet.clips().stream().anyMatch(clip -> clip.loop() != LoopMode.LOOP || clip.passes() != null);
            case PIVOTS -> sheet.hasOwnPivots();
            case MARKS -> !sheet.marks().isEmpty();
            case BOXES ->
                sheet.frames().stream().anyMatch(frame -> !frame.boxes().isEmpty());
            case POINTS ->
                sheet.frames().stream().anyMatch(frame -> !frame.points().isEmpty());
            default -> false;
        };
    }
}
