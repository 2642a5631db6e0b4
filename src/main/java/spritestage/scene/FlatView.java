package spritestage.scene;

import java.util.ArrayList;
import java.util.List;
import spritestage.pixels.Rect;
import spritestage.sheet.Box;
import spritestage.sheet.Point;
import spritestage.sheet.Pose;
import spritestage.sheet.Shape;

/** Builds the Flat view: art pixel for pixel, and the overlays that it is edited by. */
public final class FlatView {
    private static final int PIVOT = 0xffff4081;
    private static final int SHADOW = 0xb0000000;
    private static final int GUIDE = 0x70808a99;
    private static final int HANDLE = 0xffffffff;
    private static final int TRACE = 0xffffc400;
    private static final int HIT = 0xffff5252;
    private static final int HURT = 0xff2fbf71;
    private static final int OTHER_BOX = 0xff40a9ff;
    private static final int POINT = 0xffb388ff;
    private static final int EARLIER = 0xa0ff3d3d;
    private static final int LATER = 0xa03d8bff;
    private static final float GHOST_OPACITY = 0.4f;

    private final List<FlatScene.Item> items = new ArrayList<>();
    private final Rect view;
    /** The device pixels of one line of an overlay, which is more than 1 on a dense screen. */
    private final int line;

    public FlatView(int width, int height, int line) {
        this.view = new Rect(0, 0, width, height);
        this.line = line;
    }

    /** The colour in which a shape is drawn. Hit and hurt boxes are known by their names. */
    public static int colourOf(Shape shape) {

        if (shape.kind() == Shape.Kind.POINT) {
            return POINT;
        }
        if (shape.isHit()) {
            return HIT;
        }
        return shape.isHurt() ? HURT : OTHER_BOX;
    }

    public FlatScene over(FlatScene.Backdrop backdrop) {
        return new FlatScene(view.width(), view.height(), backdrop, List.copyOf(items));
    }

    public Rect bounds() {
        return view;
    }

    public void addAll(List<? extends FlatScene.Item> more) {
        items.addAll(more);
    }

    public void sprite(Pose pose, Camera camera) {
        sprite(pose, camera, false, false, Look.AS_DRAWN);
    }

    public void sprite(Pose pose, Camera camera, boolean flipY, boolean smooth, Look look) {
        if (!pose.frame().art().isBlank()) {
            Rect area = camera.toView(pose, Box.of(pose.frame().art().visible()));
            items.add(new FlatScene.Picture(
                    flipY ? area.moved(0, 2 * camera.originY() - area.y() - area.bottom()) : area,
                    pose.frame().art().pixels(),
                    pose.mirror(),
                    flipY,
                    smooth,
                    look));
        }
    }

    /** An onion skin: red for the step before, and blue for the one after. */
    public void ghost(Pose pose, Camera camera, boolean earlier) {
        sprite(
                pose,
                camera,
                false,
                false,
                new Look(Look.Blend.ALPHA, Look.NO_TINT, earlier ? EARLIER : LATER, GHOST_OPACITY));
    }

    /** The edge of the frame's canvas, and the ground that the origin stands on. */
    public void guides(Pose pose, Camera camera) {
        fill(new Rect(0, camera.originY(), view.width(), line), GUIDE);
        outline(pose.canvasBounds(camera.zoom()).moved(camera.originX(), camera.originY()), GUIDE);
    }

    public void pivot(Pose pose, Camera camera) {
        cross(camera.toView(pose, Box.between(pose.pivot(), pose.pivot())), 8, PIVOT);
    }

    /** Where each pose's feet are from its pivot. A steady clip shows one dot, and a jitter shows a scatter. */
    public void trace(List<Point> feet, int current, Camera camera) {
        for (int i = 0; i < feet.size(); i++) {
            Rect spot = new Rect(
                    camera.originX() + (int) Math.round(feet.get(i).x() * camera.zoom()),
                    camera.originY() + (int) Math.round(feet.get(i).y() * camera.zoom()),
                    0,
                    0);
            dot(spot, i == current ? 4 : 2, TRACE);
        }
    }

    public void shape(Pose pose, Camera camera, Shape shape, boolean selected) {
        shape.placedOn(pose.frame()).ifPresent(placed -> {
            Rect area = camera.toView(pose, placed.place());
            int colour = colourOf(shape);
            if (!shape.isBox()) {
                double angle = Math.toRadians(
                        pose.mirror()
                                ? 180 - placed.data().angle()
                                : placed.data().angle());
                for (int reach = 8; reach <= 24 && (selected || placed.data().angle() != 0); reach += 4) {
                    dot(
                            area.moved((int) Math.round(reach * line * Math.cos(angle)), (int)
                                    Math.round(reach * line * Math.sin(angle))),
                            1,
                            colour);
                }
                dot(area, selected ? 5 : 4, selected ? HANDLE : colour);
                fill(grown(area, 2), placed.data().behind() ? SHADOW : colour);
                return;
            }
            if (selected) {
                fill(area, (colour & 0xffffff) | 0x30000000);
            }
            outline(grown(area, 2), SHADOW);
            outline(grown(area, 1), colour);
            outline(area, colour);
            for (BoxHandle handle : selected ? BoxHandle.ALL : List.<BoxHandle>of()) {
                Point at = handle.on(placed.place());
                dot(camera.toView(pose, Box.between(at, at)), 3, HANDLE);
            }
        });
    }

    /** The points of an onion skin, in its colour. */
    public void ghostPoints(Pose pose, Camera camera, boolean earlier) {
        pose.frame()
                .points()
                .values()
                .forEach(point -> dot(
                        camera.toView(pose, Box.between(point, point)), 3, (earlier ? EARLIER : LATER) | 0xff000000));
    }

    private void cross(Rect at, int reach, int colour) {
        Rect across = new Rect(at.x() - reach * line, at.y() - line, 2 * reach * line, 2 * line);
        Rect down = new Rect(at.x() - line, at.y() - reach * line, 2 * line, 2 * reach * line);
        fill(grown(across, 1), SHADOW);
        fill(grown(down, 1), SHADOW);
        fill(across, colour);
        fill(down, colour);
    }

    private void dot(Rect at, int radius, int colour) {
        fill(grown(at, radius + 1), SHADOW);
        fill(grown(at, radius), colour);
    }

    /** Just outside the area, so that it hides none of what it encloses. */
    private void outline(Rect area, int colour) {
        Rect outer = grown(area, 1);
        fill(new Rect(outer.x(), outer.y(), outer.width(), line), colour);
        fill(new Rect(outer.x(), area.bottom(), outer.width(), line), colour);
        fill(new Rect(outer.x(), area.y(), line, area.height()), colour);
        fill(new Rect(area.right(), area.y(), line, area.height()), colour);
    }

    private void fill(Rect area, int colour) {
        Rect visible = area.intersection(view);
        if (!visible.isEmpty()) {
            items.add(new FlatScene.Fill(visible, colour));
        }
    }

    private Rect grown(Rect area, int lines) {
        return area.grown(lines * line);
    }
}
