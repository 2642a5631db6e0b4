package spritestage.project;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import spritestage.format.write.ShapeDataJson;
import spritestage.io.json.JsonValue;
import spritestage.sheet.Box;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;

/** A step's own boxes and points, as a project stores them. Null switches the frame's off. */
final class StepShapesJson {
    private StepShapesJson() {}

    static void writeOverrides(Map<Shape, Optional<PlacedShape>> shapes, ObjectNode json) {
        Map<Shape, ShapeData> data = new TreeMap<>();
        shapes.forEach((shape, own) -> {
            own.ifPresent(placed -> data.put(shape, placed.data()));
            json.withObjectProperty(shape.isBox() ? "boxes" : "points")
                    .set(
                            shape.name(),
                            own.map(placed -> shape.isBox()
                                            ? SheetJson.box(placed.place())
                                            : SheetJson.point(placed.corner()))
                                    .orElse(null));
        });
        ShapeDataJson.write(data, json);
    }

    static Map<Shape, Optional<PlacedShape>> readOverrides(JsonValue json) {
        Map<Shape, Optional<Box>> places = new HashMap<>();
        json.get("boxes")
                .fields(box -> Optional.ofNullable(box.ifPresent(SheetJson::box)))
                .forEach((name, box) -> places.put(Shape.box(name), box));
        json.get("points")
                .fields(point -> Optional.ofNullable(point.<Point>ifPresent(SheetJson::point)))
                .forEach((name, point) -> places.put(Shape.point(name), point.map(at -> Box.between(at, at))));
        Map<Shape, ShapeData> data = ShapeDataJson.read(json);
        Map<Shape, Optional<PlacedShape>> shapes = new HashMap<>();
        places.forEach((shape, place) ->
                shapes.put(shape, place.map(box -> new PlacedShape(box, data.getOrDefault(shape, ShapeData.NONE)))));
        return shapes;
    }
}
