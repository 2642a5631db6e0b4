package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.avatar.Facings;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Art;
import spritestage.sheet.Direction;

/** RPG Maker's character sheets: one character of three or four columns by four rows, or eight of three by four. */
public final class RpgMaker {
    private static final GridOptions.CellCount ONE = new GridOptions.CellCount(3, 4);
    private static final GridOptions.CellCount ONE_OF_XP = new GridOptions.CellCount(4, 4);
    private static final GridOptions.CellCount EIGHT = new GridOptions.CellCount(12, 8);

    private RpgMaker() {}

    public static boolean hasEight(Grid grid) {
        return grid.columns() == EIGHT.columns() && grid.rows() == EIGHT.rows();
    }

    /** Which of the eight characters, from 1, is at a place in the image. */
    public static Optional<Integer> characterAt(Grid grid, Rect place) {
        return IntStream.range(0, hasEight(grid) ? GridOptions.CHARACTERS : 0)
                .filter(i -> grid.cell(i % 4 * 3, i / 4 * 4)
                        .union(grid.cell(i % 4 * 3 + 2, i / 4 * 4 + 3))
                        .contains(place))
                .mapToObj(i -> i + 1)
                .findFirst();
    }

    /** The layout that the pixels bear out, whatever the shape of its cells. A {@code $} in the name's prefix means one character. */
    static GridOptions.CellCount cut(Path file, Pixels image, GridOptions options) {
        if (FileNames.name(file).matches("!?\\$.*")) {
            return ONE;
        }
        GridOptions tight = options.withCut(
                ONE, requireNonNullElse(options.margin(), Gap.NONE), requireNonNullElse(options.spacing(), Gap.NONE));
        List<Grid> layouts = Stream.of(ONE, ONE_OF_XP, EIGHT)
                .flatMap(
                        count -> Placement.given(image, tight.withCut(count, tight.margin(), tight.spacing())).stream())
                .filter(grid -> grid.cellWidth() > 0 && grid.cellHeight() > 0)
                .toList();
        return GridDetector.likeliest(image, tight, layouts)
                .map(grid -> new GridOptions.CellCount(grid.columns(), grid.rows()))
                .orElse(ONE);
    }

    static List<List<Rect>> character(List<List<Rect>> eight, int number) {
        int left = (number - 1) % 4 * 3;
        int top = (number - 1) / 4 * 4;
        return eight.subList(top, top + 4).stream()
                .map(row -> row.subList(left, left + 3))
                .toList();
    }

    /** RPG Maker 2000 has another order than its successors. The rows that mirror each other tell which, or else its size of cell. */
    static List<Direction> rowOrder(Pixels image, List<List<Rect>> rows) {
        return Facings.ofRpgMaker(rows.stream()
                .limit(Presets.ACTOR_ROWS.size())
                .map(row -> Art.cut(image, row.get(row.size() / 2)))
                .toList());
    }
}
