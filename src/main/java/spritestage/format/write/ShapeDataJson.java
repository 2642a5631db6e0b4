package spritestage.format.write;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.TreeMap;
import spritestage.io.json.Json;
import spritestage.io.json.JsonValue;
import spritestage.sheet.GameValue;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;

/** The fields that lie beside {@code boxes} and {@code points} wherever we write those. Each is left out when it would be empty. */
public final class ShapeDataJson {
    private ShapeDataJson() {}

    public static void write(Map<Shape, ShapeData> all, ObjectNode json) {
        all.forEach((shape, data) -> {
            if (data.value() != null) {
                json.withObjectProperty("boxValues").set(shape.name(), GameValue.nodeOf(data.value()));
            }
            if (data.angle() != 0) {
                json.withObjectProperty("pointAngles").set(shape.name(), Json.number(data.angle()));
            }
            if (data.behind()) {
                json.withArrayProperty("pointsBehind").add(shape.name());
            }
        });
    }

    public static Map<Shape, ShapeData> read(JsonValue json) {
        Map<Shape, ShapeData> all = new TreeMap<>();
        json.get("boxValues")
                .fields(value -> GameValue.of(value.node()))
                .forEach((name, value) -> all.put(Shape.box(name), new ShapeData(value, 0, false)));
        Map<String, Double> angles = json.get("pointAngles").fields(JsonValue::number);
        angles.forEach((name, angle) -> all.put(Shape.point(name), new ShapeData(null, angle, false)));
        json.get("pointsBehind").items().stream()
                .map(JsonValue::text)
                .forEach(name -> all.put(Shape.point(name), new ShapeData(null, angles.getOrDefault(name, 0.0), true)));
        return all;
    }
}
