package spritestage.format.aseprite;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.json.FrameEntries;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.Json;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Names;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;

/** Writes Aseprite's JSON array, with marks as cel user data, and pivots and boxes as slices. */
public final class AsepriteJsonWriter implements SheetWriter {
    private static final Box HIDDEN = new Box(0, 0, 0, 0);

    @Override
    public String name() {
        return "aseprite";
    }

    @Override
    public String title() {
        return "Aseprite JSON";
    }

    @Override
    public Set<Trait> traits() {
        return EnumSet.of(
                Trait.PACKED, Trait.CLIPS, Trait.TIMES, Trait.LOOP_MODES, Trait.PIVOTS, Trait.MARKS, Trait.BOXES);
    }

    @Override
    public void write(ExportJob job) {
        TaggedFrames timeline = new TaggedFrames(job.sheet(), true);
        ObjectNode root = timeline.toJson(job, job.pack(UnaryOperator.identity()));
        root.withObjectProperty("meta").set("slices", slices(job.sheet(), timeline.frames()));
        job.add(job.pageName(0, ".json"), Json.pretty(root));
    }

    /** A pivot belongs to a slice, so it rides on a box that every frame has, or else on a slice of its own. */
    private static ArrayNode slices(Sheet sheet, List<Frame> frames) {
        Set<String> boxes = frames.stream()
                .flatMap(frame -> frame.boxes().keySet().stream())
                .collect(Collectors.toCollection(TreeSet::new));
        Optional<String> carrier = Optional.of(boxes.stream()
                        .filter(name ->
                                frames.stream().allMatch(frame -> frame.boxes().containsKey(name)))
                        .findFirst()
                        .orElse(Names.unique("pivot", boxes)))
                .filter(unused -> sheet.hasOwnPivots());
        ArrayNode slices = Json.object().arrayNode();
        Stream.concat(boxes.stream(), carrier.stream()).distinct().forEach(name -> {
            ArrayNode keys = slices.addObject()
                    .put("name", name)
                    .put("color", "#0000ffff")
                    .putArray("keys");
            ObjectNode held = key(HIDDEN, null);
            for (int position = 0; position < frames.size(); position++) {
                Frame frame = frames.get(position);
                Box absent = boxes.contains(name) ? HIDDEN : Box.of(frame.art().bounds());
                ObjectNode key = key(
                        frame.boxes().getOrDefault(name, absent),
                        carrier.equals(Optional.of(name)) ? sheet.pivotOf(frame) : null);
                if (!key.equals(held)) {
                    keys.addObject().put("frame", position).setAll(key);
                    held = key;
                }
            }
        });
        return slices;
    }

    private static ObjectNode key(Box box, @Nullable Point pivot) {
        Point corner = new Point(box.x(), box.y());
        ObjectNode key = Json.object()
                .set(
                        "bounds",
                        FrameEntries.point(corner)
                                .<ObjectNode>set("w", Json.number(box.width()))
                                .set("h", Json.number(box.height())));
        return pivot == null ? key : key.set("pivot", FrameEntries.point(pivot.minus(corner)));
    }
}
