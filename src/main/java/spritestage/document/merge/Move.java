package spritestage.document.merge;

import spritestage.sheet.Box;
import spritestage.sheet.Point;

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
}
