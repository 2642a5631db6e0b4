package spritestage.project.source;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.document.Source;
import spritestage.format.grid.GridReader;
import spritestage.format.grid.Slicing;
import spritestage.format.options.Grid;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;

/** The row and the column in which each of a source's frames lies in its art. Frames count from 0, in reading order. */
public final class ArtRows {
    private final int columns;

    /** Each frame's cell, counted along the rows. */
    private final int[] cells;

    private ArtRows(int columns, int[] cells) {
        this.columns = columns;
        this.cells = cells;
    }

    /** Rows with no gaps. */
    public static ArtRows filled(int count, int columns) {
        return new ArtRows(Math.max(1, columns), IntStream.range(0, count).toArray());
    }

    /** What is known without the disk. Art whose rows are not known is one row. */
    public static ArtRows of(Source source) {
        int count = source.frames().size();
        return filled(count, source.reading().columns() > 0 ? source.reading().columns() : count);
    }

    /** Whether the source's rows have gaps or differ in length, so that only {@link #read} can tell them. */
    public static boolean needsPicture(Source source) {
        return source.reading().format().equals(GridReader.NAME)
                && source.reading().columns() == 0
                && source.options().recipe() == null;
    }

    /** Finds the cells in the source's picture. It is empty if the picture no longer gives the source's frames. */
    public static Optional<ArtRows> read(Source source) {
        try {
            Slicing slicing = Slicing.of(
                    source.path(), Pictures.read(source.path(), Progress.NONE), source.options(), Progress.NONE);
            return slicing.cells().size() == source.frames().size() ? Optional.of(of(slicing)) : Optional.empty();
        } catch (UserException unreadable) {
            // The reload that follows such a change reports it.
            return Optional.empty();
        }
    }

    /** A row with no frame is left out. Islands have no columns, and are counted from the left of their row. */
    private static ArtRows of(Slicing slicing) {
        List<Rect> areas = slicing.cells();
        Grid grid = slicing.grid();
        int left = areas.stream().mapToInt(Rect::x).min().orElse(0);
        int[] row = new int[areas.size()];
        int[] column = new int[areas.size()];
        for (int i = 0; i < areas.size(); i++) {
            Rect area = areas.get(i);
            boolean sameRow = i > 0
                    && area.x() >= areas.get(i - 1).x()
                    && area.y() < areas.get(i - 1).bottom();
            int free = sameRow ? column[i - 1] + 1 : 0;
            row[i] = i == 0 ? 0 : row[i - 1] + (sameRow ? 0 : 1);
            column[i] = grid == null
                    ? free
                    : Math.max(
                            free,
                            (area.x() - left) / (area.width() + grid.spacing().x()));
        }
        int columns = Arrays.stream(column).max().orElse(0) + 1;
        return new ArtRows(
                columns,
                IntStream.range(0, row.length)
                        .map(i -> row[i] * columns + column[i])
                        .toArray());
    }

    public int count() {
        return cells.length;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return cells.length == 0 ? 0 : row(cells.length - 1) + 1;
    }

    public int row(int frame) {
        return cells[frame] / columns;
    }

    public int column(int frame) {
        return cells[frame] % columns;
    }

    /** The frames of a row, from one column up to but not including another. */
    public IntStream inRow(int row, int from, int to) {
        return IntStream.range(
                firstFrom(row * columns + Math.min(from, columns)), firstFrom(row * columns + Math.min(to, columns)));
    }

    private int firstFrom(int cell) {
        int found = Arrays.binarySearch(cells, cell);
        return found >= 0 ? found : -found - 1;
    }
}
