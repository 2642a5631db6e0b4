package spritestage.format.tiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import spritestage.format.packed.Omissions;
import spritestage.format.xml.XmlElement;
import spritestage.sheet.Box;
import spritestage.sheet.Frame;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.ShapeData;
import spritestage.sheet.UniqueNames;

/** Makes boxes and points of the objects that Tiled's collision editor puts on a tile. */
final class TileShapes {
    private static final String OTHER_SHAPES =
            "Collision shapes of %s that are not upright rectangles or points are not kept. Add boxes for them here.";

    private TileShapes() {}

    static Frame addTo(Frame frame, XmlElement tile, Omissions omissions) {
        Map<String, Box> boxes = new HashMap<>();
        Map<String, Point> points = new HashMap<>();
        Map<Shape, ShapeData> data = new HashMap<>();
        UniqueNames boxNames = new UniqueNames(List.of());
        UniqueNames pointNames = new UniqueNames(List.of());
        for (XmlElement object : tile.find("object")) {
            Point corner = new Point(object.number("x", 0), object.number("y", 0));
            Point size = new Point(object.number("width", 0), object.number("height", 0));
            if (object.child("point").isPresent()) {
                String name = pointNames.claim(nameOf(object, "point"));
                points.put(name, corner);
                boolean behind = TileProperties.of(object)
                        .anyMatch(property -> TileProperties.isBehind(property) && property.flag("value"));
                data.put(Shape.point(name), new ShapeData(null, object.number("rotation", 0), behind));
            } else if (!isUprightRectangle(object)) {
                omissions.add(OTHER_SHAPES, frame.name());
            } else if (size.x() != 0 && size.y() != 0) {
                boxes.put(boxNames.claim(nameOf(object, "collision")), Box.between(corner, corner.plus(size)));
            }
        }
        return frame.withBoxes(boxes).withPoints(points).withShapeData(data);
    }

    /** Any other shape has a child that says which it is, or is kept in a template. */
    private static boolean isUprightRectangle(XmlElement object) {
        return object.number("rotation", 0) % 360 == 0
                && !object.has("template")
                && object.children().stream().allMatch(child -> child.tag().equals("properties"));
    }

    /** One version of Tiled calls the type a class. */
    static String nameOf(XmlElement element, String absent) {
        return Stream.of("name", "type", "class")
                .filter(element::has)
                .map(element::text)
                .findFirst()
                .orElse(absent);
    }
}
