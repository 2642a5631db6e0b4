package spritestage.format.options;

import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Where the cells of a grid lie in its image. */
public record Grid(int cellWidth, int cellHeight, Gap margin, Gap spacing, int columns, int rows) {
    public Grid(int cellWidth, int cellHeight, int columns, int rows) {
        this(cellWidth, cellHeight, Gap.NONE, Gap.NONE, columns, rows);
    }

    /** As many whole cells as the image holds inside its margin. A sheet may have that on its top and left only. */
    public static Grid fitting(Pixels image, int cellWidth, int cellHeight, Gap margin, Gap spacing) {
        Grid inside = new Grid(
                cellWidth,
                cellHeight,
                margin,
                spacing,
                Math.max(0, (image.width() - 2 * margin.x() + spacing.x()) / (cellWidth + spacing.x())),
                Math.max(0, (image.height() - 2 * margin.y() + spacing.y()) / (cellHeight + spacing.y())));
        int columns = Math.max(0, (image.width() - margin.x() + spacing.x()) / (cellWidth + spacing.x()));
        int rows = Math.max(0, (image.height() - margin.y() + spacing.y()) / (cellHeight + spacing.y()));
        // What lies wholly in the far margin is no cell, and neither is a blank that reaches into it.
        Rect next = inside.cell(inside.columns, inside.rows);
        boolean right = !image.visibleBounds(
                        new Rect(next.x(), 0, image.width() - margin.x() - next.x(), image.height()))
                .isEmpty();
        boolean below = !image.visibleBounds(
                        new Rect(0, next.y(), image.width(), image.height() - margin.y() - next.y()))
                .isEmpty();
        return inside.withCounts(right ? columns : inside.columns, below ? rows : inside.rows);
    }

    public Rect cell(int column, int row) {
        return new Rect(
                margin.x() + column * (cellWidth + spacing.x()),
                margin.y() + row * (cellHeight + spacing.y()),
                cellWidth,
                cellHeight);
    }

    public GridOptions.CellSize cellSize() {
        return new GridOptions.CellSize(cellWidth, cellHeight);
    }

    public long count() {
        return (long) columns * rows;
    }

    public Grid withCounts(int newColumns, int newRows) {
        return new Grid(cellWidth, cellHeight, margin, spacing, newColumns, newRows);
    }
}
