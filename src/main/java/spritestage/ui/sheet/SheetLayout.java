package spritestage.ui.sheet;

import java.util.stream.IntStream;
import spritestage.pixels.Rect;
import spritestage.ui.paint.Thumbnails;

/** Where each frame lies in the sheet panel: in the art's own columns while they fit, and otherwise wrapped. */
record SheetLayout(int count, int columns, double zoom, int cellWidth, int cellHeight) {
    static final int GAP = 4;

    private static final int EDGE = 8;
    /** With no grid to fit, cells are about this large. */
    private static final int USUAL_CELL = 88;

    /** {@code steps} is how far the person has zoomed from the natural size. */
    static SheetLayout of(int count, int artColumns, Rect largest, double width, double height, int steps) {
        double room = width - 2 * EDGE + GAP;
        double zoom = Thumbnails.zoomToFit(largest.width(), largest.height(), USUAL_CELL, USUAL_CELL);
        if (artColumns > 1 && artColumns < count) {
            int rows = (count + artColumns - 1) / artColumns;
            double whole = Thumbnails.zoomToFit(
                    largest.width(),
                    largest.height(),
                    room / artColumns - GAP,
                    Math.max(USUAL_CELL, (height - 2 * EDGE) / rows - GAP));
            // Small art is never shrunk to keep its columns. It wraps instead, and stays crisp.
            zoom = whole >= 1 || (zoom < 1 && largest.width() * whole >= 40) ? whole : Math.min(1, zoom);
        }
        for (int i = 0; i < Math.abs(steps); i++) {
            zoom = steps > 0 ? (zoom >= 1 ? zoom + 1 : Math.min(1, zoom * 2)) : (zoom > 1 ? zoom - 1 : zoom / 2);
        }
        int cellWidth = (int) Math.max(8, Math.floor(largest.width() * zoom));
        int fitting = Math.max(1, (int) (room / (cellWidth + GAP)));
        return new SheetLayout(count, artColumns > 1 ? Math.min(artColumns, fitting) : fitting, zoom, cellWidth, (int)
                Math.max(8, Math.floor(largest.height() * zoom)));
    }

    Rect cell(int position) {
        return new Rect(
                EDGE + position % columns * (cellWidth + GAP),
                EDGE + position / columns * (cellHeight + GAP),
                cellWidth,
                cellHeight);
    }

    int height() {
        return cell(Math.max(0, count - 1)).bottom() + EDGE;
    }

    /** The positions of the frames that an area touches, in order. */
    IntStream within(Rect area) {
        int first = Math.max(0, (area.y() - EDGE) / (cellHeight + GAP)) * columns;
        int end = Math.min(count, ((area.bottom() - EDGE) / (cellHeight + GAP) + 1) * columns);
        return IntStream.range(first, end)
                .filter(position -> !cell(position).intersection(area).isEmpty());
    }
}
