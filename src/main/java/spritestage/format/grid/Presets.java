package spritestage.format.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
    static final Grid AVATAR = new Grid(48, 48, 0, 0, 3, 4);

    private static final List<Direction> ACTOR_ROWS =
            List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP);
    private static final List<Direction> RPG_MAKER_2000_ROWS =
            List.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT);
    private static final Rect RPG_MAKER_2000_CELL = new Rect(0, 0, 24, 32);

    private Presets() {}

    static boolean isStandardAvatar(Pixels image) {
        return image.width() == 144 && image.height() == 192;
    }

    /** What most people want of such a grid. It is for a dialog, where they can see it and change it. */
    public static GridOptions suggestedFor(Grid grid) {
        GridOptions.ClipLayout layout = likelyLayout(grid);
        boolean skipEmpty = layout != GridOptions.ClipLayout.RPG_ACTOR;
        return new GridOptions(new GridOptions.Detected(), null, null, layout, 1, skipEmpty, false);
    }

    /** The cut that a layout implies for this image, where none was given. */
    public static GridOptions.Cut cut(GridOptions.ClipLayout layout, Pixels image, Supplier<Grid> detected) {
        return switch (layout) {
            case ALL, ROWS, COLUMNS -> new GridOptions.Detected();
            case RPG_ACTOR -> isStandardAvatar(image) ? new GridOptions.CellCount(3, 4) : actorCut(detected.get());
            case RPG_MAKER -> rpgMakerCut(image, detected.get());
            case LPC -> new GridOptions.CellSize(Lpc.CELL, Lpc.CELL);
        };
    }

    /** One character's cells from an RPG Maker sheet of eight; otherwise all of them. */
    static List<List<Rect>> chosenPart(List<List<Rect>> rows, GridOptions options) {
        if (options.clips() != GridOptions.ClipLayout.RPG_MAKER
                || rows.size() != 8
                || rows.stream().anyMatch(row -> row.size() != 12)) {
            return rows;
        }
        int left = (options.character() - 1) % 4 * 3;
        int top = (options.character() - 1) / 4 * 4;
        return rows.subList(top, top + 4).stream()
                .map(row -> row.subList(left, left + 3))
                .toList();
    }

    static List<CellClip> clips(
            List<List<Rect>> rows, GridOptions.ClipLayout layout, String fileStem, Predicate<Rect> hasArt) {
        return switch (layout) {
            case ALL -> List.of();
            case ROWS -> numbered("row", rows);
            case COLUMNS -> numbered("column", transposed(rows));
            case RPG_ACTOR -> walkers(rows, ACTOR_ROWS, false);
            case RPG_MAKER -> {
                Rect cell = rows.get(0).get(0);
                boolean old = cell.moved(-cell.x(), -cell.y()).equals(RPG_MAKER_2000_CELL);
                // RPG Maker XP has four columns, which loop from the standing frame.
                yield walkers(
                        rows,
                        old ? RPG_MAKER_2000_ROWS : ACTOR_ROWS,
                        rows.get(0).size() == 4);
            }
            case LPC -> Lpc.clips(rows, fileStem, hasArt);
        };
    }

    private static GridOptions.ClipLayout likelyLayout(Grid grid) {
        if (grid.columns() == 3 && grid.rows() == 4) {
            return GridOptions.ClipLayout.RPG_ACTOR;
        }
        if (grid.columns() == 12 && grid.rows() == 8 && Set.of(24, 32, 48).contains(grid.cellWidth())) {
            return GridOptions.ClipLayout.RPG_MAKER;
        }
        if (grid.columns() == 13 && grid.rows() >= Lpc.CLASSIC_ROWS && grid.cellWidth() == Lpc.CELL) {
            return GridOptions.ClipLayout.LPC;
        }
        return grid.rows() > 1 && grid.columns() > 1 ? GridOptions.ClipLayout.ROWS : GridOptions.ClipLayout.ALL;
    }

    private static GridOptions.Cut actorCut(Grid seen) {
        return new GridOptions.CellCount(seen.rows() == 4 ? seen.columns() : 3, 4);
    }

    private static GridOptions.Cut rpgMakerCut(Pixels image, Grid seen) {
        if (seen.rows() == 4 && (seen.columns() == 3 || seen.columns() == 4)) {
            return new GridOptions.CellCount(seen.columns(), 4);
        }
        boolean eight = image.width() > image.height() && image.width() % 12 == 0 && image.height() % 8 == 0;
        return eight ? new GridOptions.CellCount(12, 8) : new GridOptions.CellCount(3, 4);
    }

    private static List<CellClip> walkers(List<List<Rect>> rows, List<Direction> directions, boolean standsFirst) {
        if (rows.size() < directions.size()) {
            throw new UnfitGridException(
                    "has " + Text.count(rows.size(), "row")
                            + " of cells, and this preset needs 4, one for each direction. Change the cell size, or choose another preset.");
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
