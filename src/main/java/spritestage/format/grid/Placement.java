package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/** Where a grid lies in its image: as the options give it, as a preset implies, or as it is detected. */
public final class Placement {
    private Placement() {}

    /** The grid that options state outright. Empty where they leave it to detection. */
    public static Optional<Grid> given(Pixels image, GridOptions options) {
        Gap margin = requireNonNullElse(options.margin(), Gap.NONE);
        Gap spacing = requireNonNullElse(options.spacing(), Gap.NONE);
        if (options.cut() instanceof GridOptions.CellCount count) {
            int width = (image.width() - 2 * margin.x() + spacing.x()) / count.columns() - spacing.x();
            int height = (image.height() - 2 * margin.y() + spacing.y()) / count.rows() - spacing.y();
            return Optional.of(new Grid(width, height, margin, spacing, count.columns(), count.rows()));
        }
        return options.cut() instanceof GridOptions.CellSize size
                ? Optional.of(Grid.fitting(image, size.width(), size.height(), margin, spacing))
                : Optional.empty();
    }

    /** The whole cells. What a person should check is added to the warnings. */
    static Grid of(Path file, Pixels image, GridOptions asked, List<Message> warnings, Progress progress) {
        Supplier<Detection> detector = () -> GridDetector.detect(file, image, asked, progress);
        GridOptions options = asked.cut() instanceof GridOptions.Detected
                ? asked.withCut(
                        Presets.cut(file, image, asked, () -> detector.get().best()), asked.margin(), asked.spacing())
                : asked;
        Grid grid = given(image, options).orElseGet(() -> {
            Detection detection = detector.get();
            detection.doubt().ifPresent(warnings::add);
            // As it will be found again from the settled options.
            return given(image, options.withCut(detection.best())).orElseThrow();
        });
        if (options.cut() instanceof GridOptions.CellCount) {
            String counts = Text.count(grid.columns(), "column") + " and " + Text.count(grid.rows(), "row");
            String size = Text.size(image.width(), image.height());
            if (grid.cellWidth() < 1 || grid.cellHeight() < 1) {
                throw new UnfitGridException(
                        "is " + size + ", too small for " + counts + ". Use fewer, or a smaller margin and spacing.");
            }
            Rect last = grid.cell(grid.columns() - 1, grid.rows() - 1);
            if (last.right() + grid.margin().x() != image.width()
                    || last.bottom() + grid.margin().y() != image.height()) {
                warnings.add(Message.of(counts + " do not divide the " + size
                        + " image, so the cells were rounded down to " + Text.size(grid.cellWidth(), grid.cellHeight())
                        + ". Check the counts, margin and spacing."));
            }
        }
        return grid;
    }

    /** Adds a column or a row for art that lies past the last whole cell, or warns that it is left out. */
    static Grid withLeftovers(Pixels image, Grid grid, GridOptions options, List<Message> warnings) {
        Rect next = grid.cell(grid.columns(), grid.rows());
        // A margin may hold extruded pixels, which are not art that was left over.
        Rect inside = new Rect(
                0,
                0,
                image.width() - grid.margin().x(),
                image.height() - grid.margin().y());
        boolean right = !image.visibleBounds(inside.intersection(new Rect(next.x(), 0, image.width(), image.height())))
                .isEmpty();
        boolean below = !image.visibleBounds(inside.intersection(new Rect(0, next.y(), image.width(), image.height())))
                .isEmpty();
        if (options.keepPartCells()) {
            return grid.withCounts(grid.columns() + (right ? 1 : 0), grid.rows() + (below ? 1 : 0));
        }
        if (right || below) {
            String where = right && below ? "right of and below" : right ? "right of" : "below";
            warnings.add(new Message(
                    "Art lies " + where
                            + " the last whole cell, and was left out. Check the cell size, or keep the part cells.",
                    Remedy.KEEP_PART_CELLS));
        }
        return grid;
    }
}
