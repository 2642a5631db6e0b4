package spritestage.format.aseprite.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.aseprite.Slice;
import spritestage.format.json.FrameEntries;
import spritestage.format.limit.Limit;
import spritestage.format.write.ExportJob;
import spritestage.format.write.SheetWriter;
import spritestage.format.write.Trait;
import spritestage.io.json.Json;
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
                Trait.PACKED,
                Trait.CLIPS,
                Trait.TIMES,
                Trait.LOOP_MODES,
                Trait.PIVOTS,
                Trait.MARKS,
                Trait.BOXES,
                Trait.SCALE);
    }

    @Override
    public Sharing sharing() {
        return Sharing.DATA_FILE;
    }

    @Override
    public void write(ExportJob job) {
        TaggedFrames timeline = new TaggedFrames(job.sheet(), true);
        job.expect(
                Limit.BOXES,
                timeline.frames().stream()
                        .mapToLong(frame -> frame.boxes().size())
                        .sum());
        ObjectNode root = timeline.toJson(job, job.pack(UnaryOperator.identity()), AsepriteJsonWriter::cel);
        root.withObjectProperty("meta").set("slices", slices(job.sheet(), timeline.frames()));
        job.add(job.pageName(0, ".json"), Json.pretty(root));
        job.sidecar().holdsEveryLoop();
    }

    /** One cel with a line for each mark. A reader takes a leading {@code event:} off, so a mark that has one gets another. */
    private static List<String> cel(List<String> marks) {
        return List.of(marks.stream()
                .map(mark -> mark.startsWith("event:") ? "event:" + mark : mark)
                .collect(Collectors.joining("\n")));
    }

    /** A pivot belongs to a slice, so it rides on a box that every frame has, or else on a slice of its own. */
    private static ArrayNode slices(Sheet sheet, List<Frame> frames) {
        Map<String, List<Integer>> positionsByBox = new TreeMap<>();
        for (int position = 0; position < frames.size(); position++) {
            for (String name : frames.get(position).boxes().keySet()) {
                positionsByBox
                        .computeIfAbsent(name, unused -> new ArrayList<>())
                        .add(position);
            }
        }
        String carrier = !sheet.hasOwnPivots()
                ? null
                : positionsByBox.entrySet().stream()
                        .filter(box -> box.getValue().size() == frames.size())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElseGet(() -> Names.unique(Slice.PIVOT, positionsByBox.keySet()));
        ArrayNode slices = Json.object().arrayNode();
        positionsByBox.forEach((name, positions) -> slices.add(slice(
                name,
                positions,
                position -> {
                    Frame frame = frames.get(position);
                    return key(
                            frame.boxes().getOrDefault(name, HIDDEN),
                            name.equals(carrier) ? sheet.pivotOf(frame) : null);
                },
                frames.size())));
        if (carrier != null && !positionsByBox.containsKey(carrier)) {
            slices.add(slice(
                    carrier,
                    IntStream.range(0, frames.size()).boxed().toList(),
                    position -> key(Box.of(frames.get(position).art().bounds()), sheet.pivotOf(frames.get(position))),
                    frames.size()));
        }
        return slices;
    }

    /** A slice can change only at a position where it shows, or at the next. */
    private static ObjectNode slice(String name, List<Integer> shown, IntFunction<ObjectNode> keyAt, int frameCount) {
        ObjectNode slice = Json.object().put("name", name).put("color", "#0000ffff");
        ArrayNode keys = slice.putArray("keys");
        ObjectNode held = key(HIDDEN, null);
        for (int position : shown.stream()
                .flatMap(own -> Stream.of(own, own + 1))
                .distinct()
                .filter(own -> own < frameCount)
                .toList()) {
            ObjectNode key = keyAt.apply(position);
            if (!key.equals(held)) {
                keys.addObject().put("frame", position).setAll(key);
                held = key;
            }
        }
        return slice;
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
