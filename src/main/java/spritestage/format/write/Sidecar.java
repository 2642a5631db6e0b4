package spritestage.format.write;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.pixels.Rect;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.GameValue;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The small JSON file beside an export that holds what its format cannot. */
public final class Sidecar {
    public static final String SUFFIX = ".clips.json";

    public static final String FORMAT = "spritestage-clips";
    /** A field that is only added needs no new version, since readers pass over what they do not know. */
    public static final int VERSION = 1;

    private final Sheet sheet;
    private final ToDoubleFunction<Step> exactMs;
    private final ObjectNode extra = Json.object();
    private IntFunction<String> frameName;
    private IntFunction<String> clipName;
    private ObjIntConsumer<ObjectNode> place = (sprite, position) -> {};
    private boolean kept;
    private boolean holdsEveryLoop;

    Sidecar(Sheet sheet, ToDoubleFunction<Step> exactMs) {
        this.sheet = sheet;
        this.exactMs = exactMs;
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

    /** Records where each frame lies, so that this file and the pages alone open as a sheet. A rotated frame must have been turned clockwise. */
    public void placeFrames(Atlas atlas, IntFunction<String> pageName) {
        place = (sprite, position) -> {
            Atlas.Entry entry = atlas.entries().get(position);
            sprite.put("page", pageName.apply(entry.page()));
            sprite.set("area", numbers(entry.area()));
            sprite.set("trim", numbers(entry.trim()));
            if (entry.rotated()) {
                sprite.put("rotated", true);
            }
        };
    }

    /** Has the file written even if the format leaves nothing out. */
    public void keep() {
        kept = true;
    }

    /** Says that the format has ping-pong and counts of passes as such, and does not write their steps out. */
    public void holdsEveryLoop() {
        holdsEveryLoop = true;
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

    /** Whether it is written though nothing is missing. An atlas with steps written out plays rightly, but only this file has its clips as they were. */
    boolean isKept(SheetWriter writer) {
        return kept
                || (writer.has(Trait.PACKED)
                        && !holdsEveryLoop
                        && sheet.clips().stream()
                                .anyMatch(clip -> clip.loop() == LoopMode.PINGPONG
                                        || (clip.loop() == LoopMode.LOOP && clip.passes() != null)));
    }

    byte[] encode(SheetWriter writer) {
        ObjectNode root = Json.object().put("format", FORMAT).put("version", VERSION);
        root.put("export", writer.name());
        root.put("tickRate", sheet.tickRate()).setAll(extra);
        // Not "frames", by which a reader would take this file for a sheet.
        ArrayNode sprites = root.putArray("sprites");
        PixelChecksums checksums = new PixelChecksums();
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
            ShapeDataJson.write(frame.shapeData(), sprite);
            sprite.set("visible", numbers(frame.art().visible()));
            sprite.put("checksum", checksums.of(frame.art()));
            place.accept(sprite, sprites.size() - 1);
        }
        Map<ClipId, String> names = new HashMap<>();
        sheet.clips().forEach(clip -> names.put(clip.id(), clipName.apply(names.size())));
        ArrayNode clips = root.putArray("clips");
        for (Clip clip : sheet.clips()) {

            ArrayNode steps = clips.addObject()
                    .put("name", names.get(clip.id()))
                    .put("loop", Choices.name(clip.loop()))
                    .put("passes", clip.passes())
                    .put("loopFrom", clip.loopFrom())
                    .put("next", clip.passes() == null ? null : names.get(clip.next()))
                    .putArray("steps");
            for (Step step : clip.steps()) {
                ObjectNode json = steps.addObject()
                        .put("sprite", sheet.frames().positionOf(step.frame()))
                        .put("ms", step.ms())
                        .set("exactMs", Json.number(exactMs.applyAsDouble(step)));
                step.marks().forEach(mark -> json.withArrayProperty("marks").add(mark));
                step.events().forEach(mark -> json.withArrayProperty("events").add(event(mark, steps.size() - 1)));
            }
        }
        return Json.pretty(root);
    }

    /** A mark in full, on the step at this position. */
    public static ObjectNode event(Mark mark, int position) {
        return Json.object()
                .put("name", mark.name())
                .<ObjectNode>set("value", GameValue.nodeOf(mark.value()))
                .put("through", mark.through(position));
    }

    private static ArrayNode numbers(Rect area) {
        return Json.numbers(area.x(), area.y(), area.width(), area.height());
    }

    private Stream<Step> steps() {
        return sheet.clips().stream().flatMap(clip -> clip.steps().stream());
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
            case INTROS -> sheet.clips().stream().anyMatch(clip -> clip.loopFrom() > 0);
            case NEXT_CLIPS -> sheet.clips().stream().anyMatch(clip -> clip.next() != null && clip.passes() != null);
            case MARK_VALUES -> steps().flatMap(step -> step.events().stream()).anyMatch(mark -> mark.value() != null);
            case MARK_SPANS -> steps().flatMap(step -> step.events().stream()).anyMatch(Mark::isSpan);
            case BOX_VALUES ->
                sheet.frames().stream()
                        .anyMatch(frame -> frame.shapeData().keySet().stream().anyMatch(Shape::isBox));
            default -> false;
        };
    }
}
