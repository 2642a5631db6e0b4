package spritestage.scene.stage;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import spritestage.scene.Affine;
import spritestage.scene.Look;
import spritestage.scene.Pin;
import spritestage.scene.Stamp;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;

/**
 * One picture of a sprite at one moment: its own, or that of something pinned to it.
 *
 * @param pin null for its own
 */
record Layer(
        ClipStamps stamps,
        double timeMs,
        StageSettings settings,
        @Nullable Pin pin) {
    Stamp stamp() {
        return stamps.at(timeMs);
    }

    Look look(double flash) {
        return Appearance.look(settings, flash);
    }

    /** From texels from its own origin to texels from the sprite's. */
    Matrix3x2dc toSprite() {
        return pin == null ? new Matrix3x2d() : pin.toHolder();
    }

    /** Where a point of its frame's canvas lies from the sprite's origin. */
    Point place(Point onCanvas) {
        Point own = stamps.poseAt(timeMs).place(onCanvas);
        return Affine.apply(toSprite(), settings.get(StageSetting.FLIP_Y) ? new Point(own.x(), -own.y()) : own);
    }

    /** The corners of each of these boxes, in order round it. */
    Stream<List<Point>> boxes(Predicate<Shape> kind) {
        return stamps.poseAt(timeMs).frame().boxes().entrySet().stream()
                .filter(box -> kind.test(Shape.box(box.getKey()))
                        && box.getValue().width() > 0
                        && box.getValue().height() > 0)
                .map(box -> IntStream.of(0, 1, 3, 2)
                        .mapToObj(box.getValue().corners()::get)
                        .map(this::place)
                        .toList());
    }
}
