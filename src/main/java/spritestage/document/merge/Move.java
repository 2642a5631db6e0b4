package spritestage.document.merge;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import spritestage.sheet.Box;
import spritestage.sheet.PlacedShape;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;
import spritestage.sheet.Step;

/** How a drawing has moved on its canvas, and so how whatever was placed on it must move. */
record Move(double scale, Point shift) {
    static final Move NONE = new Move(1, Point.ZERO);

    Point of(Point point) {
        return point.times(scale).plus(shift);
    }

    Box of(Box box) {
        return equals(NONE)
                ? box
                : new Box(box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale).moved(shift);
    }

    Step of(Step step) {
        Map<Shape, Optional<PlacedShape>> shapes = new HashMap<>(step.shapes());
        shapes.replaceAll((shape, own) -> own.map(placed -> placed.at(of(placed.place()))));
        return step.withShapes(shapes);
    }
}
