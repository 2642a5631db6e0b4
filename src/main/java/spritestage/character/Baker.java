package spritestage.character;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import spritestage.message.Progress;
import spritestage.pixels.Maps;
import spritestage.pixels.Pixels;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;

/** Draws a character into one image: a row for each facing, and along it the frames of each mode in turn. */
public final class Baker {
    /** Part of the cache's key. Raise it with any change to what is drawn. */
    static final int VERSION = 3;

    private static final int CHEVRON = 0xff8a93a6;

    private Baker() {}

    public static Bake bake(BoxModel boxModel, Progress progress) {
        int cell = boxModel.camera().cell();
        List<Map<String, Rig.Solid>> poses = stances(boxModel).stream()
                .map(stance -> Rig.pose(boxModel, stance))
                .toList();
        List<Direction> directions = boxModel.camera().directions();
        int width = poses.size() * cell;
        int height = directions.size() * cell;
        int[] argb = new int[width * height];
        int[] normals = new int[argb.length];
        for (int row = 0; row < directions.size(); row++) {
            Facing facing = new Facing(boxModel, directions.get(row));
            for (int column = 0; column < poses.size(); column++) {
                progress.report("Baking", (long) row * poses.size() + column, (long) directions.size() * poses.size());
                Figure figure = facing.draw(poses.get(column));
                figure.colours().copyInto(argb, width, height, column * cell, row * cell);
                figure.normals().copyInto(normals, width, height, column * cell, row * cell);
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

    /** Draws single frames, by their positions in what {@link #bake} gives. */
    public static IntFunction<Pixels> frames(BoxModel boxModel) {
        List<Stance> stances = stances(boxModel);
        Map<Direction, Facing> facings = new EnumMap<>(Direction.class);
        return position -> facings.computeIfAbsent(
                        boxModel.camera().directions().get(position / stances.size()),
                        direction -> new Facing(boxModel, direction))
                .draw(stances.get(position % stances.size()))
                .colours();
    }

    /** Whether no frame reaches the edge of its cell. */
    public static boolean fits(BoxModel boxModel) {
        List<Map<String, Rig.Solid>> poses = stances(boxModel).stream()
                .distinct()
                .map(stance -> Rig.pose(boxModel, stance))
                .toList();
        return boxModel.camera().directions().stream()
                .map(direction -> new Facing(boxModel, direction))
                .allMatch(facing -> poses.stream()
                        .noneMatch(pose ->
                                BakedSheet.isCutOff(Art.of(facing.draw(pose).colours()))));
    }

    private static List<Stance> stances(BoxModel boxModel) {
        return boxModel.modes().values().stream()
                .flatMap(animation -> IntStream.range(0, animation.frames()).mapToObj(animation::stanceAt))
                .toList();
    }
}
