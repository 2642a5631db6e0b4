package spritestage.format.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;
import spritestage.sheet.Point;

/** Finds the blocks of an LPC sheet whose cells are larger, to hold a long weapon. The body stands in the middle of such a cell. */
final class LpcOversize {
    private static final List<Integer> CELLS = List.of(192, 128);
    private static final int ROWS = 4;

    private LpcOversize() {}

    /** The rows, with those of each oversize block cut anew. Such a block lies below the classic rows, or is the whole image. */
    static List<List<Rect>> recut(Pixels image, List<List<Rect>> rows) {
        if (!rows.get(0).get(0).equals(new Rect(0, 0, Lpc.CELL, Lpc.CELL)) || rows.size() * Lpc.CELL > image.height()) {
            return rows;
        }
        List<List<Rect>> recut = new ArrayList<>();
        int row = 0;
        while (row < rows.size()) {
            int top = rows.get(row).get(0).y();
            boolean below = row >= Lpc.CLASSIC_ROWS;
            int cell = CELLS.stream()
                    .filter(size ->
                            (below ? top + ROWS * size <= image.height() : top == 0 && ROWS * size == image.height())
                                    && standsInTheMiddle(image, top, size))
                    .findFirst()
                    .orElse(Lpc.CELL);
            if (cell == Lpc.CELL) {
                recut.add(rows.get(row++));
            } else {
                IntStream.range(0, ROWS)
                        .forEach(i ->
                                recut.add(new Rect(0, top + i * cell, image.width() / cell * cell, cell).tiles(cell)));
                row += ROWS * cell / Lpc.CELL;
            }
        }
        return recut;
    }

    static boolean isCell(Rect cell) {
        return cell.width() == cell.height() && CELLS.contains(cell.width());
    }

    /** Where the feet are in an oversize cell: where they would be in a usual one at its middle. */
    static Point feet(Rect cell) {
        return new Point(cell.width() / 2.0, (cell.height() + Lpc.CELL) / 2.0);
    }

    /** Usual rows have as much art in one stretch of 64 pixels as in the next. Oversize ones have little beside or above their middle. */
    private static boolean standsInTheMiddle(Pixels image, int top, int cell) {
        int inset = (cell - Lpc.CELL) / 2;
        return cell <= image.width()
                && IntStream.range(0, ROWS).allMatch(i -> {
                    int y = top + i * cell;
                    long middle = ink(image, new Rect(inset, y + inset, Lpc.CELL, Lpc.CELL));
                    long beside = ink(image, new Rect(0, y + inset, cell, Lpc.CELL)) - middle;
                    long above = ink(image, new Rect(inset, y, Lpc.CELL, cell)) - middle;
                    return middle > 0 && 2 * Math.max(beside, above) < middle;
                });
    }

    private static long ink(Pixels image, Rect area) {
        return IntStream.range(0, (int) area.area())
                .filter(i -> image.at(area.x() + i % area.width(), area.y() + i / area.width()) != 0)
                .count();
    }
}
