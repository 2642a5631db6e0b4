package spritestage.format.grid;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;
import spritestage.sheet.LoopMode;

/** The known ways in which a grid's cells make clips. */
public final class Presets {
    /** The cells of a standard avatar. */
    static final Grid AVATAR = new Grid(48, 48, 3, 4);

    static final List<Direction> ACTOR_ROWS = List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP);

    private Presets() {}

    static boolean isStandardAvatar(Pixels image) {
        return image.width() == 144 && image.height() == 192;
    }

    /** What most people want of such a grid. It is for a dialog, where they can see it and change it. */
    public static GridOptions suggestedFor(Pixels image, Grid grid) {
        GridOptions.ClipLayout layout = likelyLayout(grid);
        boolean actor = layout == GridOptions.ClipLayout.RPG_ACTOR;
        GridOptions options = GridOptions.DEFAULT.withClips(layout).withCells(!actor, false);
        if (!actor || isStandardAvatar(image)) {
            return options;
        }
        List<Direction> order = RpgMaker.rowOrder(
                image,
                IntStream.range(0, grid.rows())
                        .mapToObj(row -> List.of(grid.cell(1, row)))
                        .toList());
        return order.equals(ACTOR_ROWS) ? options : options.withRowOrder(order);
    }

    /** Whether the layout says how to cut an image, as well as how to name its cells. */
    public static boolean hasOwnCut(GridOptions.ClipLayout layout) {
        return !Set.of(GridOptions.ClipLayout.ALL, GridOptions.ClipLayout.ROWS, GridOptions.ClipLayout.COLUMNS)
                .contains(layout);
    }

    /** The cut that a layout implies for this image, where none was given. */
    public static GridOptions.Cut cut(Path file, Pixels image, GridOptions options, Supplier<Grid> detected) {
        return switch (options.clips()) {
            case ALL, ROWS, COLUMNS -> new GridOptions.Detected();
            case RPG_ACTOR -> isStandardAvatar(image) ? new GridOptions.CellCount(3, 4) : actorCut(detected.get());
            case RPG_MAKER -> RpgMaker.cut(file, image, options);
            case LPC -> new GridOptions.CellSize(Lpc.CELL, Lpc.CELL);
        };
    }

    /** Whether these rows of cells are eight characters, of which the layout takes one. */
    static boolean takesOneOfEight(List<List<Rect>> rows, GridOptions options) {
        return options.clips() == GridOptions.ClipLayout.RPG_MAKER
                && rows.size() == 8
                && rows.stream().allMatch(row -> row.size() == 12);
    }

    /** The rows of cells that the layout makes of a grid's. */
    static List<List<Rect>> rows(Pixels image, List<List<Rect>> rows, GridOptions options) {
        if (takesOneOfEight(rows, options)) {
            return RpgMaker.character(rows, options.character());
        }
        return options.clips() == GridOptions.ClipLayout.LPC ? LpcOversize.recut(image, rows) : rows;
    }

    static List<CellClip> clips(Pixels image, List<List<Rect>> rows, GridOptions options, String fileStem) {
        List<Direction> order = options.rowOrder();
        return switch (options.clips()) {
            case ALL -> order.isEmpty() ? List.of() : facing("row", rows, order);
            case ROWS -> facing("row", rows, order);
            case COLUMNS -> facing("column", transposed(rows), order);
            case RPG_ACTOR -> walkers(rows, order.isEmpty() ? ACTOR_ROWS : order, false);
            // RPG Maker XP has four columns, which loop from the standing frame.
            case RPG_MAKER ->
                walkers(
                        rows,
                        order.isEmpty() ? RpgMaker.rowOrder(image, rows) : order,
                        rows.get(0).size() == 4);
            case LPC -> Lpc.clips(image, rows, order, fileStem);
        };
    }

    private static GridOptions.ClipLayout likelyLayout(Grid grid) {
        if (grid.columns() == 3 && grid.rows() == 4) {
            return GridOptions.ClipLayout.RPG_ACTOR;
        }
        if (RpgMaker.hasEight(grid) && grid.cellWidth() > 16 && grid.cellHeight() >= grid.cellWidth()) {
            return GridOptions.ClipLayout.RPG_MAKER;
        }
        if (grid.columns() >= 13 && grid.rows() >= Lpc.CLASSIC_ROWS && grid.cellWidth() == Lpc.CELL) {
            return GridOptions.ClipLayout.LPC;
        }
        return grid.rows() > 1 && grid.columns() > 1 ? GridOptions.ClipLayout.ROWS : GridOptions.ClipLayout.ALL;
    }

    private static GridOptions.Cut actorCut(Grid seen) {
        return new GridOptions.CellCount(seen.rows() == 4 ? seen.columns() : 3, 4);
    }

    private static List<CellClip> walkers(List<List<Rect>> rows, List<Direction> directions, boolean standsFirst) {
        if (rows.size() < directions.size()) {
            throw new UnfitGridException("has " + Text.count(rows.size(), "row") + " of cells, and this preset needs "
                    + directions.size() + ", one for each direction. Change the cell size, or choose another preset.");
        }
        List<CellClip> clips = new ArrayList<>();
        for (int i = 0; i < directions.size(); i++) {
            List<Rect> row = rows.get(i);
            clips.add(new CellClip("walk-" + directions.get(i), row, standsFirst ? LoopMode.LOOP : LoopMode.PINGPONG));
            clips.add(new CellClip(
                    "idle-" + directions.get(i), List.of(row.get(standsFirst ? 0 : row.size() / 2)), LoopMode.LOOP));
        }
        // Rows that are drawn below the four, such as an attack, keep their numbers.
        clips.addAll(numbered("row", rows).subList(directions.size(), rows.size()));
        return clips;
    }

    /** The first lines are named by the way that they face, and any others by their number. */
    private static List<CellClip> facing(String word, List<List<Rect>> lines, List<Direction> order) {
        if (lines.size() < order.size()) {
            throw new UnfitGridException("has " + Text.count(lines.size(), word) + " of cells, and the row order names "
                    + order.size() + ". Change the cell size, or the order.");
        }
        List<CellClip> clips = new ArrayList<>(numbered(word, lines));
        for (int i = 0; i < order.size(); i++) {
            clips.set(i, new CellClip(order.get(i).toString(), lines.get(i), LoopMode.LOOP));
        }
        return clips;
    }

    private static List<CellClip> numbered(String word, List<List<Rect>> lines) {
        return IntStream.range(0, lines.size())
                .mapToObj(i -> new CellClip(word + "-" + (i + 1), lines.get(i), LoopMode.LOOP))
                .toList();
    }

    private static List<List<Rect>> transposed(List<List<Rect>> rows) {
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, width)
                .mapToObj(column -> rows.stream()
                        .filter(row -> column < row.size())
                        .map(row -> row.get(column))
                        .toList())
                .toList();
    }
}
