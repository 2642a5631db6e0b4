package spritestage.sheet;

/** A shape as one frame or step has it. A point is a box of no size. */
public record PlacedShape(Box place, ShapeData data) {
    public Point corner() {
        return new Point(place.x(), place.y());
    }

    public PlacedShape at(Box newPlace) {
        return new PlacedShape(newPlace, data);
    }

    public PlacedShape with(ShapeData newData) {
        return new PlacedShape(place, newData);
    }

    /** Turned over about an upright line. A point's angle turns with it. */
    public PlacedShape mirrored(Shape.Kind kind, double aboutX) {
        return new PlacedShape(
                new Box(2 * aboutX - place.x() - place.width(), place.y(), place.width(), place.height()),
                kind == Shape.Kind.POINT ? new ShapeData(data.value(), 180 - data.angle(), data.behind()) : data);
    }
}
