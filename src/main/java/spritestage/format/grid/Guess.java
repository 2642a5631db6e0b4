package spritestage.format.grid;

import java.util.Comparator;
import java.util.List;
import spritestage.format.options.Grid;

/**
 * A grid that an image may have.
 *
 * @param score the logarithm of its odds against the image's other guesses
 * @param clean whether its cuts part next to no art
 * @param trimmed whether its cells end where the art does, which the pixels cannot confirm
 */
record Guess(Grid grid, double score, boolean clean, boolean trimmed) {
    static final Comparator<Guess> BEST_FIRST =
            Comparator.comparingDouble(Guess::score).reversed();

    Guess raised(double by) {
        return new Guess(grid, score + by, clean, trimmed);
    }

    /** Equal for grids that differ only in what they call a gutter, and so give the same frames. */
    List<Integer> layout() {
        return List.of(
                grid.columns(),
                grid.rows(),
                grid.columns() == 1 ? 0 : grid.cellWidth() + grid.spacing().x(),
                grid.rows() == 1 ? 0 : grid.cellHeight() + grid.spacing().y());
    }
}
