package spritestage.format.grid;

import static java.util.Objects.requireNonNullElse;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import spritestage.format.BorderColours;
import spritestage.format.ColourKey;
import spritestage.format.Grid;
import spritestage.format.GridOptions;
import spritestage.format.ImportOptions;
import spritestage.format.SheetBuilder;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.Text;
import spritestage.io.UserException;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/**
 * Where an image is cut, and which cells make which clips. Working this out copies no frame, so a dialog can do it at
 * every change of a number.
 *
 * @param image the image with its background keyed out
 * @param grid null when the cells are islands
 * @param columns how many cells make a row, or 0 when cells were left out
 * @param settled the options with every guess filled in
 */
public record Slicing(
        Pixels image,
        @Nullable Grid grid,
        List<Rect> cells,
        int columns,
        List<CellClip> clips,
        ImportOptions settled,
        List<String> warnings) {
    public static Slicing of(Path file, Pixels image, ImportOptions options, Progress progress) {
        try {
            return options.grid().cut() instanceof GridOptions.Islands
                    ? islands(file, image, options)
                    : grid(file, image, options, progress);
        } catch (UnfitGridException e) {
            throw UserException.in(file, e.getMessage());
        }
    }

    private static Slicing islands(Path file, Pixels image, ImportOptions options) {
        List<String> warnings = new ArrayList<>();
        Integer key = key(image, new Grid(image.width(), image.height(), 0, 0, 1, 1), options, warnings);
        Pixels keyed = key == null ? image : image.keyed(key);
        List<List<Rect>> rows = Islands.inRows(keyed);
        return finish(file, keyed, null, rows, options.withKey(ColourKey.of(key)), warnings);
    }

    private static Slicing grid(Path file, Pixels image, ImportOptions options, Progress progress) {
        List<String> warnings = new ArrayList<>();
        Grid whole = place(image, options.grid(), warnings, progress);
        Integer key = key(image, whole, options, warnings);
        Pixels keyed = key == null ? image : image.keyed(key);
        Grid grid = withLeftovers(keyed, whole, options.grid(), warnings);
        if (grid.count() == 0) {
            throw new UnfitGridException("is " + Text.size(image.width(), image.height()) + ", which holds no cell of "
                    + Text.size(grid.cellWidth(), grid.cellHeight()) + " inside a margin of " + grid.margin()
                    + ". Use a smaller cell or margin.");
        }
        if (grid.count() > SheetBuilder.MAX_FRAMES) {
            throw new UnfitGridException(
                    "would have " + Text.count(grid.count(), "frame") + ", and the limit is 65,536. Use larger cells.");
        }
        List<List<Rect>> rows = IntStream.range(0, grid.rows())
                .mapToObj(row -> IntStream.range(0, grid.columns())
                        .mapToObj(column -> grid.cell(column, row))
                        .toList())
                .toList();
        GridOptions.Cut cut = options.grid().cut() instanceof GridOptions.CellCount count
                ? count
                : new GridOptions.CellSize(grid.cellWidth(), grid.cellHeight());
        ImportOptions settled = options.withGrid(options.grid().withCut(cut, grid.margin(), grid.spacing()))
                .withKey(ColourKey.of(key));
        return finish(file, keyed, grid, rows, settled, warnings);
    }

    private static Slicing finish(
            Path file,
            Pixels image,
            @Nullable Grid grid,
            List<List<Rect>> allRows,
            ImportOptions options,
            List<String> warnings) {
        List<List<Rect>> rows = Presets.chosenPart(allRows, options.grid());
        Predicate<Rect> hasArt = cell -> !image.visibleBounds(cell).isEmpty();
        Predicate<Rect> kept = options.grid().skipEmpty() ? hasArt : cell -> true;
        List<Rect> cells = rows.stream().flatMap(List::stream).filter(kept).toList();
        if (cells.isEmpty()) {
            throw new UnfitGridException("has no visible pixels. Check the background key, or export the image again.");
        }
        List<CellClip> clips = Presets.clips(rows, options.grid().clips(), FileNames.stem(file), hasArt).stream()
                .map(clip -> new CellClip(
                        clip.name(), clip.cells().stream().filter(kept).toList(), clip.loop()))
                .filter(clip -> !clip.cells().isEmpty())
                .toList();
        int width = rows.get(0).size();
        int columns = grid != null && cells.size() == width * rows.size() ? width : 0;
        return new Slicing(image, grid, cells, columns, clips, options, List.copyOf(warnings));
    }

    /** The grid that options state outright. Empty where they leave it to detection. */
    public static Optional<Grid> given(Pixels image, GridOptions options) {
        int margin = requireNonNullElse(options.margin(), 0);
        int spacing = requireNonNullElse(options.spacing(), 0);
        if (options.cut() instanceof GridOptions.CellCount count) {
            int width = (image.width() - 2 * margin + spacing) / count.columns() - spacing;
            int height = (image.height() - 2 * margin + spacing) / count.rows() - spacing;
            return Optional.of(new Grid(width, height, margin, spacing, count.columns(), count.rows()));
        }
        return options.cut() instanceof GridOptions.CellSize size
                ? Optional.of(Grid.fitting(image, size.width(), size.height(), margin, spacing))
                : Optional.empty();
    }

    private static Grid place(Pixels image, GridOptions asked, List<String> warnings, Progress progress) {
        Supplier<Detection> detector = () -> GridDetector.detect(image, asked.margin(), asked.spacing(), progress);
        GridOptions options = asked.cut() instanceof GridOptions.Detected
                ? asked.withCut(
                        Presets.cut(asked.clips(), image, () -> detector.get().best()), asked.margin(), asked.spacing())
                : asked;
        Grid grid = given(image, options).orElseGet(() -> {
            Detection detection = detector.get();
            detection.doubt().ifPresent(warnings::add);
            return detection.best();
        });
        if (options.cut() instanceof GridOptions.CellCount) {
            String counts = Text.count(grid.columns(), "column") + " and " + Text.count(grid.rows(), "row");
            String size = Text.size(image.width(), image.height());
            if (grid.cellWidth() < 1 || grid.cellHeight() < 1) {
                throw new UnfitGridException(
                        "is " + size + ", too small for " + counts + ". Use fewer, or a smaller margin and spacing.");
            }
            Rect last = grid.cell(grid.columns() - 1, grid.rows() - 1);
            if (last.right() + grid.margin() != image.width() || last.bottom() + grid.margin() != image.height()) {
                warnings.add(counts + " do not divide the " + size + " image, so the cells were rounded down to "
                        + Text.size(grid.cellWidth(), grid.cellHeight()) + ". Check the counts, margin and spacing.");
            }
        }
        return grid;
    }

    private static @Nullable Integer key(Pixels image, Grid grid, ImportOptions options, List<String> warnings) {
        if (!options.key().automatic()) {
            return options.key().colour();
        }
        // An avatar is published as it is, so its background is not ours to remove unasked.
        Integer colour =
                Presets.isStandardAvatar(image) && grid.equals(Presets.AVATAR) ? null : background(image, grid);
        if (colour != null) {
            warnings.add(BorderColours.notice(colour));
        }
        return colour;
    }

    /** The colour that fills most of the cells' borders, in an image that has no transparency and is not all one colour. */
    public static @Nullable Integer background(Pixels image, Grid grid) {
        if (!image.isOpaque() || grid.count() > SheetBuilder.MAX_FRAMES) {
            return null;
        }
        BorderColours borders = new BorderColours();
        for (int i = 0; i < grid.count(); i++) {
            borders.add(image, grid.cell(i % grid.columns(), i / grid.columns()));
        }
        Integer colour = borders.majority();
        IntBuffer all = image.buffer();
        return colour != null && IntStream.range(0, all.limit()).anyMatch(i -> all.get(i) != colour) ? colour : null;
    }

    /** Adds a column or a row for art that lies past the last whole cell, or warns that it is left out. */
    private static Grid withLeftovers(Pixels image, Grid grid, GridOptions options, List<String> warnings) {
        Rect next = grid.cell(grid.columns(), grid.rows());
        // A margin may hold extruded pixels, which are not art that was left over.
        Rect inside = new Rect(0, 0, image.width() - grid.margin(), image.height() - grid.margin());
        boolean right = !image.visibleBounds(inside.intersection(new Rect(next.x(), 0, image.width(), image.height())))
                .isEmpty();
        boolean below = !image.visibleBounds(inside.intersection(new Rect(0, next.y(), image.width(), image.height())))
                .isEmpty();
        if (options.keepPartCells()) {
            return grid.withCounts(grid.columns() + (right ? 1 : 0), grid.rows() + (below ? 1 : 0));
        }
        if (right || below) {
            String where = right && below ? "right of and below" : right ? "right of" : "below";
            warnings.add(
                    "Art lies " + where
                            + " the last whole cell, and was left out. Check the cell size, or keep the part cells (--keep-part-cells).");
        }
        return grid;
    }
}
