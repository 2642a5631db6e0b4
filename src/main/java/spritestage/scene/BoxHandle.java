package spritestage.scene;

import java.util.List;
import java.util.stream.IntStream;
import spritestage.sheet.Box;
import spritestage.sheet.Point;

/** A corner of a box, or the middle of an edge. Each part is -1 for the left or top, 1 for the right or bottom, or 0. */
public record BoxHandle(int across, int down) {
    /** Corners first, since they are the ones to take on a small box. */
    public static final List<BoxHandle> ALL = IntStream.of(0, 2, 6, 8, 1, 3, 5, 7)
            .mapToObj(i -> new BoxHandle(i % 3 - 1, i / 3 - 1))
            .toList();

    public Point on(Box box) {
        return new Point(box.x() + box.width() * (across + 1) / 2, box.y() + box.height() * (down + 1) / 2);
    }

    /** The box with this handle taken to a point. An edge moves only one way. */
    public Box dragged(Box box, Point to) {
        return Box.between(
                new BoxHandle(across == 0 ? -1 : -across, down == 0 ? -1 : -down).on(box),
                new Point(across == 0 ? box.x() + box.width() : to.x(), down == 0 ? box.y() + box.height() : to.y()));
    }
}
