package spritestage.format.options;

import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Where the cells of a grid lie in its image. */
public record Grid(int cellWidth, int cellHeight, int margin, int spacing, int columns, int rows) {
    /** As many whole cells as the image holds. */
    public static Grid fitting(Pixels image, int cellWidth, int cellHeight, int margin, int spacing) {
        return new Grid(
                cellWidth,
                cellHeight,
                margin,
                spacing,
                Math.max(0, (image.width() - 2 * margin + spacing) / (cellWidth + spacing)),
                Math.max(0, (image.height() - 2 * margin + spacing) / (cellHeight + spacing)));
    }

    public Rect cell(int column, int row) {
        return new Rect(
                margin + column * (cellWidth + spacing), margin + row * (cellHeight + spacing), cellWidth, cellHeight);
    }

    public long count() {
        return (long) columns * rows;
    }

    public Grid withCounts(int newColumns, int newRows) {
        return new Grid(cellWidth, cellHeight, margin, spacing, newColumns, newRows);
    }
}
