package spritestage.character;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;

/** Draws a character into one image: a row for each facing, and along it the frames of each mode in turn. */
public final class Baker {
    /** Part of the cache's key. Raise it with any change to what is drawn. */
    static final int VERSION = 2;

    private static final int CHEVRON = 0xff8a93a6;

    private Baker() {}

    public static Bake bake(BoxModel boxModel, Progress progress) {
        int cell = boxModel.camera().cell();
        List<Map<String, Rig.Solid>> poses = boxModel.modes().values().stream()
                .flatMap(animation -> IntStream.range(0, animation.frames())
                        .mapToObj(frame -> Rig.pose(boxModel, animation.stanceAt(frame))))
                .toList();
        List<Direction> directions = boxModel.camera().directions();
        int width = poses.size() * cell;
        int height = directions.size() * cell;
        int[] argb = new int[width * height];
        int[] normals = new int[argb.length];
        for (int row = 0; row < directions.size(); row++) {
            Tracer tracer = new Tracer(boxModel, directions.get(row));
            int ground = groundOf(boxModel, tracer);
            for (int column = 0; column < poses.size(); column++) {
                progress.report("Baking", (long) row * poses.size() + column, (long) directions.size() * poses.size());
                Trace trace = tracer.trace(poses.get(column), ground);
                draw(boxModel, trace).copyInto(argb, width, height, column * cell, row * cell);
                trace.normals()
                        .crop(new Rect(1, 1, cell, cell))
                        .copyInto(normals, width, height, column * cell, row * cell);
            }
        }
        return new Bake(Pixels.adopt(width, height, argb), new Maps(Pixels.adopt(width, height, normals), null));
    }

    /** The placeholder that shows until a bake is ready: in every cell, a chevron that points the way that it faces. */
    public static Bake chevrons(BoxModel boxModel) {
        int cell = boxModel.camera().cell();
        List<Pixels> rows = boxModel.camera().directions().stream()
                .map(direction -> chevron(direction, cell))
                .toList();
        return new Bake(
                Pixels.paint(
                        boxModel.frames() * cell,
                        rows.size() * cell,
                        (x, y) -> rows.get(y / cell).at(x % cell, y % cell)),
                Maps.NONE);
    }

    public static Pixels chevron(Direction direction, int cell) {
        double sin = StrictMath.sin(Math.toRadians(direction.degrees()));
        double cos = StrictMath.cos(Math.toRadians(direction.degrees()));
        return Pixels.paint(cell, cell, (x, y) -> {
            double right = (x + 0.5) / cell - 0.5;
            double down = (y + 0.5) / cell - 0.62;
            double aside = Math.abs(right * cos + down * sin);
            double fromTip = 0.16 - (down * cos - right * sin) - aside;
            return aside < 0.2 && fromTip > 0 && fromTip < 0.14 ? CHEVRON : 0;
        });
    }

    /** From each side, the body at rest has its lowest pixel just above the pivot. */
    private static int groundOf(BoxModel boxModel, Tracer tracer) {
        BoxModel bare = new BoxModel(
                boxModel.skeleton(),
                boxModel.colours(),
                boxModel.shape(),
                List.of(),
                boxModel.modes(),
                boxModel.camera());
        int trial = boxModel.camera().cell() * 3 / 4;
        Pixels standing = draw(bare, tracer.trace(Rig.pose(bare, Stance.REST), trial));
        return trial
                + (int) boxModel.camera().pivot().y()
                - standing.visibleBounds(standing.bounds()).bottom();
    }

    private static Pixels draw(BoxModel boxModel, Trace trace) {
        trace.tidy();
        return new Shader(boxModel, trace)
                .paint()
                .crop(new Rect(1, 1, boxModel.camera().cell(), boxModel.camera().cell()));
    }
}
