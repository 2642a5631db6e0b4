package spritestage.format.options;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import spritestage.pixels.ImageLimits;

/**
 * How to cut an image that has no data file.
 *
 * @param margin the border before the first cell, or null to leave it to detection
 * @param spacing the gap between cells, or null to leave it to detection
 * @param character which of an RPG Maker sheet's eight characters to take, from 1
 * @param keepPartCells whether cells that the image's edge cuts short are kept, padded with transparency
 */
public record GridOptions(
        Cut cut,
        @Nullable Integer margin,
        @Nullable Integer spacing,
        ClipLayout clips,
        int character,
        boolean skipEmpty,
        boolean keepPartCells) {
    public static final int CHARACTERS = 8;
    public static final GridOptions DEFAULT =
            new GridOptions(new Detected(), null, null, ClipLayout.ALL, 1, false, false);

    public GridOptions {
        requireWithin("the margin", requireNonNullElse(margin, 0), 0, ImageLimits.MAX_SIDE);
        requireWithin("the spacing", requireNonNullElse(spacing, 0), 0, ImageLimits.MAX_SIDE);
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

    public GridOptions withCut(Cut newCut, @Nullable Integer newMargin, @Nullable Integer newSpacing) {
        return new GridOptions(newCut, newMargin, newSpacing, clips, character, skipEmpty, keepPartCells);
    }

    public GridOptions withClips(ClipLayout layout) {
        return new GridOptions(cut, margin, spacing, layout, character, skipEmpty, keepPartCells);
    }

    private static void requireWithin(String what, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(what + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
