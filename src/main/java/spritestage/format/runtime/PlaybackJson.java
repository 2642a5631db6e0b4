package spritestage.format.runtime;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.IntFunction;
import spritestage.format.json.FrameEntries;
import spritestage.format.write.ExportJob;
import spritestage.io.json.Json;
import spritestage.sheet.Frame;
import spritestage.sheet.GameValue;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;

/** The data that a helper plays. Boxes and points are measured from the pivot, with y down. */
public final class PlaybackJson {
    /** The name of the field that holds it. */
    public static final String FIELD = "playback";

    private PlaybackJson() {}

    /**
     * Every frame and clip of the job's sheet.
     *
     * @param first the number by which the engine's language knows the first item of a list
     * @param picture gives the fields by which the engine finds the frame at a position
     */
    public static ObjectNode of(ExportJob job, int first, IntFunction<ObjectNode> picture) {
        Sheet sheet = job.sheet();
        ObjectNode root = Json.object().put("version", 1);
        ArrayNode frames = root.putArray("frames");
        sheet.frames()
                .forEach(frame -> frames.add(withShapes(picture.apply(frames.size()), frame, sheet.pivotOf(frame))));
        ArrayNode clips = root.putArray("clips");
        for (PlayedClip clip : PlayedClip.all(job)) {
            ArrayNode steps = clips.addObject()
                    .put("name", sheet.clips().get(clips.size() - 1).name())
                    .put("loopFrom", clip.loopFrom() == null ? null : clip.loopFrom() + first)
                    .put(
                            "next",
                            clip.next() == null
                                    ? null
                                    : sheet.clips().get(clip.next()).name())
                    .putArray("steps");
            for (PlayedClip.Visit visit : clip.visits()) {
                ObjectNode step =
                        steps.addObject().put("frame", visit.frame() + first).set("ms", Json.number(visit.ms()));
                visit.marks().forEach(mark -> step.withArrayProperty("marks").add(mark.json()));
            }
        }
        return root;
    }

    private static ObjectNode withShapes(ObjectNode json, Frame frame, Point pivot) {
        for (Shape shape : Shape.of(frame)) {
            PlacedShape placed = shape.placedOn(frame).orElseThrow();
            ObjectNode item = json.withArrayProperty(shape.isBox() ? "boxes" : "points")
                    .addObject()
                    .put("name", shape.name())
                    .setAll(FrameEntries.point(placed.corner().minus(pivot)));
            if (shape.isBox()) {
                item.set("width", Json.number(placed.place().width()));
                item.set("height", Json.number(placed.place().height()));
                item.set("value", GameValue.nodeOf(placed.data().value()));
            } else {
                item.set("angle", Json.number(placed.data().angle()));
                item.put("behind", placed.data().behind());
            }
        }
        return json;
    }
}
