package spritestage.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spritestage.pixels.Rect;
import spritestage.project.source.ArtRows;
import spritestage.ui.paint.Thumbnails;

/**
 * Where each frame lies in the sheet panel. Each source has a block, in its art's own rows and columns. Art that is a single row
 * or column has nothing to line up, and is wrapped to the panel.
 */
record SheetLayout(List<Block> blocks, int width, int height) {
    static final int GAP = 4;
    static final int EDGE = 8;

    /** The room under a cell for its frame's number, and above a block for its source's name. */
    static final int NUMBER_HEIGHT = 11;

    static final int TITLE_HEIGHT = 20;

    private static final int DIGIT_WIDTH = 6;

    /** With no grid to fit, cells are about this large. */
    private static final int USUAL_CELL = 88;

    /** Art is not shrunk below this width to fit its columns. The panel scrolls sideways instead. */
    private static final int SMALLEST_CELL = 32;

    /**
     * The cells of one source.
     *
     * @param cell the cell of its first row and column
     * @param across the distance from one column to the next
     */
    record Block(String title, int first, ArtRows rows, double zoom, Rect cell, int across) {
        int down() {
            return cell.height() + NUMBER_HEIGHT + GAP;
        }

        int bottom() {
            return cell.y() + rows.rows() * down();
        }

        Rect cellAt(int position) {
            return cell.moved(rows.column(position - first) * across, rows.row(position - first) * down());
        }

        /** The positions of the frames whose cell or number an area touches. */
        IntStream within(Rect area) {
            int from = Math.max(0, (area.x() - EDGE) / across);
            int to = Math.max(0, (area.right() - EDGE) / across + 1);
            return IntStream.range(
                            Math.max(0, (area.y() - cell.y()) / down()),
                            Math.min(rows.rows(), (area.bottom() - cell.y()) / down() + 1))
                    .flatMap(row -> rows.inRow(row, from, to))
                    .map(frame -> first + frame)
                    .filter(position ->
                            !numbered(cellAt(position)).intersection(area).isEmpty());
        }
    }

    /** {@code steps} is how far the person has zoomed from the natural size. */
    static SheetLayout of(List<SheetSections.Section> sections, double width, double height, int steps) {
        double room = width - 2 * EDGE + GAP;
        boolean titled = sections.size() > 1;
        // Sources whose frames are of one size are shown at one zoom.
        Map<Rect, Double> zooms = sections.stream()
                .collect(Collectors.toMap(
                        SheetSections.Section::largest,
                        section -> naturalZoom(section, titled, room, height),
                        Math::min));
        List<Block> blocks = new ArrayList<>();
        int right = 0;
        int top = titled ? GAP : EDGE;
        for (SheetSections.Section section : sections) {
            double zoom = zoomed(zooms.getOrDefault(section.largest(), 1.0), steps);
            int count = section.rows().count();
            Rect cell = new Rect(
                    EDGE,
                    top + (titled ? TITLE_HEIGHT : 0),
                    (int) Math.max(8, section.largest().width() * zoom),
                    (int) Math.max(8, section.largest().height() * zoom));
            int across = GAP
                    + Math.max(
                            cell.width(),
                            DIGIT_WIDTH
                                    * Integer.toString(section.first() + count - 1)
                                            .length());
            ArtRows rows = isGrid(section.rows()) ? section.rows() : ArtRows.filled(count, (int) (room / across));
            Block block = new Block(section.title(), section.first(), rows, zoom, cell, across);
            blocks.add(block);
            right = Math.max(right, rows.columns() * across - GAP + 2 * EDGE);
            top = block.bottom();
        }
        return new SheetLayout(blocks, right, top + GAP);
    }

    /** A cell with the number under it. */
    static Rect numbered(Rect cell) {
        return new Rect(cell.x(), cell.y(), cell.width(), cell.height() + NUMBER_HEIGHT);
    }

    private static boolean isGrid(ArtRows rows) {
        return rows.rows() > 1 && rows.columns() > 1;
    }

    private static double naturalZoom(SheetSections.Section section, boolean oneOfSeveral, double room, double height) {
        Rect art = section.largest();
        ArtRows rows = section.rows();
        double usual = Thumbnails.zoomToFit(art.width(), art.height(), USUAL_CELL, USUAL_CELL);
        if (!isGrid(rows) && !oneOfSeveral) {
            return usual;
        }
        double share = oneOfSeveral ? 0 : (height - EDGE - GAP) / rows.rows() - GAP - NUMBER_HEIGHT;
        double fitting = Thumbnails.zoomToFit(
                art.width(), art.height(), room / rows.columns() - GAP, Math.max(USUAL_CELL, share));
        // Pixel art is never shrunk to fit, which would blur it.
        double least = Math.min(usual, usual >= 1 ? 1 : (double) SMALLEST_CELL / art.width());
        return Math.max(fitting, least);
    }

    private static double zoomed(double natural, int steps) {
        double zoom = natural;
        for (int i = 0; i < Math.abs(steps); i++) {
            zoom = steps > 0 ? (zoom >= 1 ? zoom + 1 : Math.min(1, zoom * 2)) : (zoom > 1 ? zoom - 1 : zoom / 2);
        }
        return zoom;
    }

    Rect cell(int position) {
        return blocks.get(blockOf(position)).cellAt(position);
    }

    /** The blocks whose cells or title an area may touch. */
    Stream<Block> blocksIn(Rect area) {
        return blocks.subList(firstWhere(block -> block.bottom() > area.y()), blocks.size()).stream()
                .takeWhile(block -> block.cell.y() - TITLE_HEIGHT < area.bottom());
    }

    /** The positions of the frames that an area touches, in order. */
    IntStream within(Rect area) {
        return blocksIn(area).flatMapToInt(block -> block.within(area));
    }

    /** The nearest frame in the row above or below a frame, or that frame itself where there is no such row. */
    int inNextRow(int position, boolean below) {
        int by = below ? 1 : -1;
        int index = blockOf(position);
        Block own = blocks.get(index);
        int next = own.rows.row(position - own.first) + by;
        boolean inside = next >= 0 && next < own.rows.rows();
        if (!inside && (index + by < 0 || index + by >= blocks.size())) {
            return position;
        }
        Block block = inside ? own : blocks.get(index + by);
        int row = inside ? next : below ? 0 : block.rows.rows() - 1;
        int x = own.cellAt(position).x();
        return block.rows
                .inRow(row, 0, block.rows.columns())
                .mapToObj(frame -> block.first + frame)
                .min(Comparator.comparingInt(
                        other -> Math.abs(block.cellAt(other).x() - x)))
                .orElse(position);
    }

    private int blockOf(int position) {
        return firstWhere(block -> block.first > position) - 1;
    }

    /** A binary search, for a test that holds for every block after one for which it holds. */
    private int firstWhere(Predicate<Block> test) {
        int low = 0;
        int high = blocks.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(blocks.get(middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
