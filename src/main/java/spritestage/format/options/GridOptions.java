package spritestage.format.options;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.pixels.ImageLimits;
import spritestage.sheet.Direction;
import spritestage.sheet.Role;

/**
 * How to cut an image that has no data file.
 *
 * @param margin the border before the first cell, or null to leave it to detection
 * @param spacing the gap between cells, or null to leave it to detection
 * @param rowOrder the way that each row faces, or nothing for the layout's own order
 * @param character which of an RPG Maker sheet's eight characters to take, from 1
 * @param keepPartCells whether cells that the image's edge cuts short are kept, padded with transparency
 */
public record GridOptions(
        Cut cut,
        @Nullable Gap margin,
        @Nullable Gap spacing,
        ClipLayout clips,
        List<Direction> rowOrder,
        int character,
        boolean skipEmpty,
        boolean keepPartCells) {
    public static final int CHARACTERS = 8;
    public static final GridOptions DEFAULT =
            new GridOptions(new Detected(), null, null, ClipLayout.ALL, List.of(), 1, false, false);

    public GridOptions {
        requireWithin("the margin", requireNonNullElse(margin, Gap.NONE));
        requireWithin("the spacing", requireNonNullElse(spacing, Gap.NONE));
        rowOrder = List.copyOf(rowOrder);
        if (Set.copyOf(rowOrder).size() < rowOrder.size()) {
            throw new IllegalArgumentException("the row order must name each direction once");
        }
        requireWithin("the character", character, 1, CHARACTERS);
    }

    /** Where the cuts go. */
    public sealed interface Cut {}

    /** Where the pixels, or the preset, suggest. */
    public record Detected() implements Cut {}

    /** Around cells of a given size. */
    public record CellSize(int width, int height) implements Cut {
        public CellSize {
            requireWithin("a cell's width", width, 1, ImageLimits.MAX_SIDE);
            requireWithin("a cell's height", height, 1, ImageLimits.MAX_SIDE);
        }
    }

    /** Into a given number of cells. */
    public record CellCount(int columns, int rows) implements Cut {
        public CellCount {
            requireWithin("the number of columns", columns, 1, ImageLimits.MAX_SIDE);
            requireWithin("the number of rows", rows, 1, ImageLimits.MAX_SIDE);
        }
    }

    /** Around each group of touching pixels, for a sheet that is no grid. */
    public record Islands() implements Cut {}

    /** Which cells make which clips. */
    public enum ClipLayout {
        ALL,
        ROWS,
        COLUMNS,
        RPG_ACTOR,
        RPG_MAKER,
        LPC
    }

    public static GridOptions cells(int width, int height) {
        return DEFAULT.withCut(new CellSize(width, height), null, null);
    }

    public GridOptions withCut(Cut newCut, @Nullable Gap newMargin, @Nullable Gap newSpacing) {
        return new GridOptions(newCut, newMargin, newSpacing, clips, rowOrder, character, skipEmpty, keepPartCells);
    }

    /** Cut as this grid is. */
    public GridOptions withCut(Grid grid) {
        return withCut(grid.cellSize(), grid.margin(), grid.spacing());
    }

    public GridOptions withClips(ClipLayout layout) {
        return new GridOptions(cut, margin, spacing, layout, rowOrder, character, skipEmpty, keepPartCells);
    }

    public GridOptions withRowOrder(List<Direction> order) {
        return new GridOptions(cut, margin, spacing, clips, order, character, skipEmpty, keepPartCells);
    }

    public GridOptions withCharacter(int number) {
        return new GridOptions(cut, margin, spacing, clips, rowOrder, number, skipEmpty, keepPartCells);
    }

    public GridOptions withCells(boolean skipsEmpty, boolean keepsParts) {
        return new GridOptions(cut, margin, spacing, clips, rowOrder, character, skipsEmpty, keepsParts);
    }

    /** Reads a row order such as {@code down,left,right,up}. Compass words and letters count too. */
    public static List<Direction> parseRowOrder(String text) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(text)
                .filter(word -> !word.isEmpty())
                .map(word -> Optional.of(Role.read(word))
                        .filter(role -> role.action().isEmpty())
                        .map(Role::direction)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "the row order must be directions such as down,left,right,up, and " + Text.quote(word)
                                        + " is none")))
                .toList();
    }

    private static void requireWithin(String what, Gap gap) {
        requireWithin(what, gap.x(), 0, ImageLimits.MAX_SIDE);
        requireWithin(what, gap.y(), 0, ImageLimits.MAX_SIDE);
    }

    private static void requireWithin(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
