package spritestage.project;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import spritestage.document.LooseEdit;
import spritestage.format.write.ShapeDataJson;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.sheet.Art;
import spritestage.sheet.Box;
import spritestage.sheet.Clip;
import spritestage.sheet.ClipId;
import spritestage.sheet.Direction;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.Frames;
import spritestage.sheet.GameValue;
import spritestage.sheet.LoopMode;
import spritestage.sheet.Mark;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Role;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;

/** Frames, clips and loose edits as a project stores them. A value that is at its default is left out. */
public final class SheetJson {
    private SheetJson() {}

    static ObjectNode frame(Frame frame) {
        return withShapes(
                Json.object().put("id", frame.id().value()).put("name", frame.name()),
                frame.pivot(),
                frame.boxes(),
                frame.points(),
                frame.shapeData());
    }

    static Frame frame(JsonValue json, Art art) {
        return new Frame(
                new FrameId(json.get("id").integer()),
                json.get("name").text(),
                art,
                json.get("pivot").ifPresent(SheetJson::point),
                json.get("boxes").fields(SheetJson::box),
                json.get("points").fields(SheetJson::point),
                ShapeDataJson.read(json));
    }

    static ObjectNode clip(Clip clip) {
        return clip(clip, Json.list(clip.steps(), SheetJson::step));
    }

    static ObjectNode clip(Clip clip, JsonNode steps) {
        ObjectNode json = Json.object()
                .put("id", clip.id().value())
                .put("name", clip.name())
                .put("loop", Choices.name(clip.loop()));
        if (clip.passes() != null) {
            json.put("passes", clip.passes());
        }
        if (clip.loopFrom() > 0) {
            json.put("loopFrom", clip.loopFrom());
        }
        Optional.ofNullable(clip.next()).ifPresent(next -> json.put("next", next.value()));
        if (clip.speed() != 1) {
            json.set("speed", Json.number(clip.speed()));
        }
        Role role = clip.correctedRole();
        if (role != null) {
            json.putObject("role")
                    .put("action", role.action())
                    .put(
                            "direction",
                            role.direction() == null ? null : role.direction().toString());
        }
        return json.set("steps", steps);
    }

    static ObjectNode step(Step step) {
        ObjectNode json = Json.object()
                .put("id", step.id().value())
                .put("frame", step.frame().value())
                .set("ms", Json.number(step.exactMs()));
        withShowing(json, step.mirror(), step.offset(), step.events(), step.shapes());
        return json;
    }

    /** Reads clips, and checks that their ids are distinct and their frames exist. */
    static List<Clip> clips(JsonValue list, Frames frames) {
        Set<Object> ids = new HashSet<>();
        List<Clip> clips = new ArrayList<>();
        for (JsonValue item : list.items()) {
            Clip clip = clip(item, frames);
            if (!ids.add(clip.id()) || !clip.steps().stream().map(Step::id).allMatch(ids::add)) {
                throw item.fault("(" + Text.quote(clip.name()) + ") uses an id that another clip or step has");
            }
            clips.add(clip);
        }
        return clips;
    }

    static ObjectNode looseEdit(LooseEdit edit) {
        ObjectNode json = withShapes(
                Json.object().put("frameName", edit.frameName()).put("sha256", edit.sha256()),
                edit.pivot(),
                edit.boxes(),
                edit.points(),
                edit.shapeData());
        ArrayNode uses = json.putArray("uses");
        for (LooseEdit.Use use : edit.uses()) {
            withShowing(
                    uses.addObject()
                            .put("clip", use.clip().value())
                            .put("position", use.position())
                            .set(
                                    "ms",
                                    Optional.ofNullable(use.ms())
                                            .map(Json::number)
                                            .orElse(null)),
                    use.mirror(),
                    use.offset(),
                    use.events(),
                    use.shapes());
        }
        return json;
    }

    static LooseEdit looseEdit(JsonValue json) {
        List<LooseEdit.Use> uses = json.get("uses").items().stream()
                .map(use -> new LooseEdit.Use(
                        new ClipId(use.get("clip").integer()),
                        use.get("position").integer(),
                        use.get("ms").ifPresent(SheetJson::ms),
                        use.get("mirror").flag(false),
                        offset(use),
                        marks(use),
                        StepShapesJson.readOverrides(use)))
                .toList();
        return new LooseEdit(
                json.get("frameName").text(),
                json.get("sha256").text(),
                json.get("pivot").ifPresent(SheetJson::point),
                json.get("boxes").fields(SheetJson::box),
                json.get("points").fields(SheetJson::point),
                ShapeDataJson.read(json),
                uses);
    }

    public static ArrayNode point(Point point) {
        return Json.numbers(point.x(), point.y());
    }

    public static Point point(JsonValue json) {
        double[] parts = json.numbers(2);
        return new Point(parts[0], parts[1]);
    }

    private static Clip clip(JsonValue json, Frames frames) {
        Role role = json.get("role")
                .ifPresent(given -> new Role(
                        given.get("action").text(""),
                        given.get("direction").ifPresent(direction -> direction.choice(Direction.class))));
        List<Step> steps = json.get("steps").items().stream()
                .map(step -> step(step, frames))
                .toList();
        for (int i = 0; i < steps.size(); i++) {
            int room = steps.size() - i;
            if (steps.get(i).events().stream().anyMatch(mark -> mark.steps() > room)) {
                throw json.get("steps").items().get(i).fault("has a mark that spans past the clip's end");
            }
        }
        return new Clip(
                new ClipId(json.get("id").integer()),
                json.get("name").text(),
                json.get("loop").choice(LoopMode.class),
                json.get("passes").ifPresent(JsonValue::integer),
                json.get("speed").number(1),
                steps,
                role,
                json.get("loopFrom").integer(0),
                json.get("next").ifPresent(next -> new ClipId(next.integer())));
    }

    private static Step step(JsonValue json, Frames frames) {
        FrameId frame = new FrameId(json.get("frame").integer());
        if (!frames.has(frame)) {
            throw json.get("frame").expected("the id of a frame");
        }
        return new Step(
                new StepId(json.get("id").integer()),
                frame,
                ms(json.get("ms")),
                json.get("mirror").flag(false),
                offset(json),
                marks(json),
                StepShapesJson.readOverrides(json));
    }

    private static double ms(JsonValue json) {
        if (json.number() < 1 || json.number() > Step.MAX_MS) {
            throw json.expected("from 1 to " + Step.MAX_MS);
        }
        return json.number();
    }

    private static Point offset(JsonValue json) {
        return requireNonNullElse(json.get("offset").ifPresent(SheetJson::point), Point.ZERO);
    }

    /** A mark with neither a value nor a span is just its name. */
    private static List<Mark> marks(JsonValue json) {
        return json.get("marks").items().stream()
                .map(mark -> mark.node().isObject()
                        ? new Mark(
                                mark.get("name").text(),
                                mark.get("value").ifPresent(value -> GameValue.of(value.node())),
                                mark.get("steps").integer(0))
                        : new Mark(mark.text()))
                .toList();
    }

    private static JsonNode mark(Mark mark) {
        return mark.equals(new Mark(mark.name()))
                ? TextNode.valueOf(mark.name())
                : Json.object()
                        .put("name", mark.name())
                        .put("steps", mark.steps())
                        .set("value", GameValue.nodeOf(mark.value()));
    }

    public static ArrayNode box(Box box) {
        return Json.numbers(box.x(), box.y(), box.width(), box.height());
    }

    public static Box box(JsonValue json) {
        double[] parts = json.numbers(4);
        return new Box(parts[0], parts[1], parts[2], parts[3]);
    }

    private static void withShowing(
            ObjectNode json, boolean mirror, Point offset, List<Mark> marks, Map<Shape, Optional<PlacedShape>> shapes) {
        if (mirror) {
            json.put("mirror", true);
        }
        if (!offset.equals(Point.ZERO)) {
            json.set("offset", point(offset));
        }
        marks.forEach(mark -> json.withArrayProperty("marks").add(mark(mark)));
        StepShapesJson.writeOverrides(shapes, json);
    }

    private static ObjectNode withShapes(
            ObjectNode json,
            @Nullable Point pivot,
            Map<String, Box> boxes,
            Map<String, Point> points,
            Map<Shape, ShapeData> data) {
        if (pivot != null) {
            json.set("pivot", point(pivot));
        }
        boxes.forEach((name, box) -> json.withObjectProperty("boxes").set(name, box(box)));
        points.forEach((name, point) -> json.withObjectProperty("points").set(name, point(point)));
        ShapeDataJson.write(data, json);
        return json;
    }
}
