package spritestage.app.inspect;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spritestage.format.limit.Limit;
import spritestage.format.options.Grid;
import spritestage.format.write.ShapeDataJson;
import spritestage.format.write.Sidecar;
import spritestage.io.json.Json;
import spritestage.message.Choices;
import spritestage.message.Message;
import spritestage.message.UserException;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Mark;
import spritestage.sheet.Playback;
import spritestage.sheet.Point;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;

/** The line that {@code inspect --json} prints. Scripts depend on its fields: add to them, and never change one. */
public final class InspectionJson {
    // Escaping all but ASCII keeps the line whole and harmless, in any terminal and any encoding.
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .build();

    private InspectionJson() {}

    /** The inspection itself or, if its playback is too long to print, a failed one that says so. */
    public static Inspection withinLimit(Inspection inspection) {
        try {
            Limit.PRINTED_STEPS.check(
                    inspection.file() + ": with every pass printed, its clips have",
                    inspection.sheet().clips().stream()
                            .mapToLong(clip -> new Playback(clip).length())
                            .sum());
            return inspection;
        } catch (UserException e) {
            return Inspection.failed(inspection.file(), e);
        }
    }

    /** It is streamed, because a clip of many passes has a playback far larger than itself. {@code wording} puts a remedy into words. */
    public static void write(Inspection inspection, Function<Message, String> wording, PrintWriter out)
            throws IOException {
        Sheet sheet = inspection.sheet();
        try (JsonGenerator json = MAPPER.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("file", inspection.file());
            json.writeStringField("format", inspection.format());
            json.writeObjectField("grid", grid(inspection));
            json.writeNumberField("tickRate", sheet.tickRate());
            json.writeArrayFieldStart("frames");
            for (Frame frame : sheet.frames()) {
                json.writeTree(frame(frame, sheet));
            }
            json.writeEndArray();
            json.writeArrayFieldStart("clips");
            for (Clip clip : sheet.clips()) {
                writeClip(clip, sheet, json);
            }
            json.writeEndArray();
            json.writeObjectField(
                    "problems",
                    inspection.problems().stream()
                            .map(one -> problem(one, wording))
                            .toList());
            json.writeEndObject();
        }
        out.print('\n');
        out.flush();
    }

    private static @Nullable ObjectNode grid(Inspection inspection) {
        Grid grid = inspection.grid();
        return grid == null
                ? null
                : Json.object()
                        .put("cellWidth", grid.cellWidth())
                        .put("cellHeight", grid.cellHeight())
                        .put("margin", grid.margin().x())
                        .put("spacing", grid.spacing().x())
                        .put("marginY", grid.margin().y())
                        .put("spacingY", grid.spacing().y())
                        .put("columns", grid.columns())
                        .put("rows", grid.rows())
                        .put("key", inspection.key());
    }

    private static ObjectNode frame(Frame frame, Sheet sheet) {
        ObjectNode json = Json.object()
                .put("name", frame.name())
                .put("width", frame.art().width())
                .put("height", frame.art().height());
        json.set("pivot", point(sheet.pivotOf(frame)));
        json.put("sha256", frame.art().sha256());
        return withShapes(json, frame);
    }

    private static ObjectNode withShapes(ObjectNode json, Frame frame) {
        ObjectNode boxes = json.putObject("boxes");
        frame.boxes()
                .forEach((name, box) -> boxes.set(name, Json.numbers(box.x(), box.y(), box.width(), box.height())));
        ObjectNode points = json.putObject("points");
        frame.points().forEach((name, point) -> points.set(name, point(point)));
        ShapeDataJson.write(frame.shapeData(), json);
        return json;
    }

    private static void writeClip(Clip clip, Sheet sheet, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", clip.name());
        json.writeStringField("loop", Choices.name(clip.loop()));
        json.writeObjectField("passes", clip.passes());
        json.writeObjectField("speed", Json.number(clip.speed()));
        json.writeNumberField("loopFrom", clip.loopFrom());
        json.writeStringField(
                "next",
                Optional.ofNullable(clip.next())
                        .flatMap(sheet::findClip)
                        .map(Clip::name)
                        .orElse(null));
        json.writeArrayFieldStart("steps");
        for (int position = 0; position < clip.steps().size(); position++) {
            Step step = clip.steps().get(position);
            ObjectNode node = Json.object()
                    .put("frame", sheet.frames().positionOf(step.frame()))
                    .put("ms", step.ms())
                    .put("mirror", step.mirror());
            node.set("offset", point(step.offset()));
            step.marks().forEach(node.putArray("marks")::add);
            node.set("exactMs", Json.number(step.exactMs()));
            ArrayNode events = node.putArray("events");
            for (Mark mark : step.events()) {
                events.add(Sidecar.event(mark, position));
            }
            json.writeTree(withShapes(node, sheet.pose(step).frame()));
        }
        json.writeEndArray();
        json.writeArrayFieldStart("playback");
        for (PrimitiveIterator.OfInt order = new Playback(clip).order().iterator(); order.hasNext(); ) {
            json.writeNumber(order.nextInt());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static ArrayNode point(Point point) {
        return Json.numbers(point.x(), point.y());
    }

    /** One that an edit can answer has the number by which that edit knows it. */
    private static ObjectNode problem(Problem problem, Function<Message, String> wording) {
        ObjectNode json = Json.object()
                .put("severity", Choices.name(problem.severity()))
                .put("message", wording.apply(problem.asMessage()));
        if (problem.place() instanceof Problem.AtLooseEdit at) {
            return json.put("looseEdit", at.index());
        }
        return problem.place() instanceof Problem.AtReview at ? json.put("review", at.index()) : json;
    }
}
