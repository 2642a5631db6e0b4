package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.joml.Matrix3x2d;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.scene.Affine;
import spritestage.scene.FlatScene;
import spritestage.scene.FlatView;
import spritestage.scene.Look;
import spritestage.sheet.Point;
import spritestage.sheet.Shape;

/**
 * Outlines each hit box that is out and the hurt boxes that it could meet, and labels each hit with its tick.
 *
 * @param dot the pixels in a line's width
 * @param toView where a point lies in the picture, given in texels from a sprite's origin
 */
record HitOverlay(Rect view, int dot, int tickRate, BiFunction<Standing, Point, Point> toView) {
    private static final int HIT = FlatView.colourOf(Shape.box("hit"));
    private static final int HURT = FlatView.colourOf(Shape.box("hurt"));
    private static final int PLATE = 0xe0b3202a;
    private static final Pixels WHITE = Pixels.paint(1, 1, (x, y) -> 0xffffffff);

    List<FlatScene.Item> of(Hits hits) {
        List<FlatScene.Item> items = new ArrayList<>();
        hits.attackers().stream()
                .flatMap(attacker -> hits.othersThan(attacker).stream())
                .distinct()
                .forEach(target -> outline(target, Shape::isHurt, HURT, items));
        hits.attackers().forEach(attacker -> outline(attacker, Shape::isHit, HIT, items));
        List<Rect> plates = new ArrayList<>();
        hits.list().forEach(hit -> label(hit, plates, items));
        return items;
    }

    private void outline(Standing one, Predicate<Shape> kind, int colour, List<FlatScene.Item> items) {
        Look ink = new Look(Look.Blend.ALPHA, colour, 0, 1);
        for (List<Point> corners : Hits.boxes(one, one.actor().timeMs(), kind)) {
            for (int i = 0; i < corners.size(); i++) {
                Point from = toView.apply(one, corners.get(i));
                Point along =
                        toView.apply(one, corners.get((i + 1) % corners.size())).minus(from);
                Matrix3x2d line = Affine.at(from, 1)
                        .rotate(Math.atan2(along.y(), along.x()))
                        .translate(-dot / 2.0, -dot / 2.0)
                        .scale(Math.hypot(along.x(), along.y()) + dot, dot);
                items.add(FlatScene.Transformed.once(WHITE, line, false, ink));
            }
        }
    }

    /** Over the target's head, and further up if another label is there. */
    private void label(Hits.Hit hit, List<Rect> plates, List<FlatScene.Item> items) {
        String text = "hit at tick " + hit.tick(tickRate);
        Point head = toView.apply(
                hit.target(), new Point(0, hit.target().stamps().extent().y()));
        int width = (Lettering.width(text) + 4) * dot;
        int height = (Lettering.HEIGHT + 4) * dot;
        Rect plate = new Rect(
                Math.max(0, Math.min(view.width() - width, (int) head.x() - width / 2)),
                Math.max(0, (int) head.y() - height - 2 * dot),
                width,
                height);
        for (Rect other : plates) {
            plate = other.intersection(plate).isEmpty()
                    ? plate
                    : new Rect(plate.x(), other.y() - height - dot, width, height);
        }
        plates.add(plate);
        items.add(new FlatScene.Fill(plate, PLATE));
        items.addAll(Lettering.of(text, plate.x() + 2 * dot, plate.y() + 2 * dot, dot, 0xffffffff));
    }
}
