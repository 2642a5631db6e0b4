package spritestage.format.grid;

/** One way to cut one axis of an image into cells. */
record Cuts(int margin, int spacing, int cell, int count, Fit fit) {
    /** How the cells end at the image's far edge. */
    enum Fit {
        /** With the margin that they began with. */
        EXACT,
        /** With no margin, or with the spacing that follows every cell. */
        OPEN_ENDED,
        /** With blank space that is less than a cell. */
        PADDED,
        /** With part of a cell that has art. */
        RAGGED
    }

    int pitch() {
        return cell + spacing;
    }

    int start(int index) {
        return margin + index * pitch();
    }

    boolean hasGutter() {
        return margin > 0 || spacing > 0;
    }

    /** Whether each cell has a border of one width all around, as extruding its edges gives. */
    boolean hasEvenBorders() {
        return fit == Fit.EXACT && margin > 0 && spacing == 2 * margin;
    }
}
