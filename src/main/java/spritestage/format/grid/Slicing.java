package spritestage.format.grid;

import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.ColourKey;
import spritestage.format.options.Gap;
import spritestage.format.options.Grid;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.BorderColours;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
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
        List<Message> warnings) {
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
        List<Message> warnings = new ArrayList<>();
        Integer key = key(image, new Grid(image.width(), image.height(), 1, 1), options, warnings);
        Pixels keyed = key == null ? image : BorderColours.keyedOut(image, key);
        List<List<Rect>> rows = Islands.inRows(keyed);
        GridOptions asked = options.grid();
        if (Stream.of(asked.margin(), asked.spacing()).anyMatch(gap -> gap != null && !gap.equals(Gap.NONE))
                || asked.keepPartCells()) {
            warnings.add(Message.of("Islands have no margin, spacing or part cells, so those options were not used."));
        }
        GridOptions used = asked.withCut(asked.cut(), null, null).withCells(asked.skipEmpty(), false);
        return finish(file, keyed, null, rows, options.withGrid(used).withKey(ColourKey.of(key)), warnings);
    }

    private static Slicing grid(Path file, Pixels image, ImportOptions options, Progress progress) {
        List<Message> warnings = new ArrayList<>();
        Grid whole = Placement.of(file, image, options.grid(), warnings, progress);
        Integer key = key(image, whole, options, warnings);
        Pixels keyed = key == null ? image : BorderColours.keyedOut(image, key);
        Grid grid = Placement.withLeftovers(keyed, whole, options.grid(), warnings);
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
            List<Message> warnings) {
        boolean chooses = Presets.takesOneOfEight(allRows, options.grid());
        if (!chooses && options.grid().character() > 1) {
            warnings.add(Message.of("Character " + options.grid().character() + " was not chosen. "
                    + (options.grid().clips() == GridOptions.ClipLayout.RPG_MAKER
                            ? "Only a sheet of 12 by 8 cells has eight."
                            : "Choose the rpg-maker preset too.")));
        }
        List<List<Rect>> rows = allRows.isEmpty() ? allRows : Presets.rows(image, allRows, options.grid());
        Predicate<Rect> hasArt = cell -> !image.visibleBounds(cell).isEmpty();
        Predicate<Rect> kept = options.grid().skipEmpty() ? hasArt : cell -> true;
        List<Rect> cells = rows.stream().flatMap(List::stream).filter(kept).toList();
        if (cells.isEmpty()) {
            throw new UnfitGridException("has no visible pixels. Check the background key, or export the image again.");
        }
        List<CellClip> clips = Presets.clips(image, rows, options.grid(), FileNames.stem(file)).stream()
                .map(clip -> new CellClip(
                        clip.name(), clip.cells().stream().filter(kept).toList(), clip.loop()))
                .filter(clip -> !clip.cells().isEmpty())
                .toList();
        int width = rows.get(0).size();
        int columns = grid != null
                        && cells.size() == width * rows.size()
                        && rows.stream().allMatch(row -> row.size() == width)
                ? width
                : 0;
        return new Slicing(
                image,
                grid,
                cells,
                columns,
                clips,
                chooses ? options : options.withGrid(options.grid().withCharacter(1)),
                List.copyOf(warnings));
    }

    private static @Nullable Integer key(Pixels image, Grid grid, ImportOptions options, List<Message> warnings) {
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
}
