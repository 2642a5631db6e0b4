package spritestage.format.grid;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import spritestage.format.options.GridOptions;
import spritestage.pixels.Rect;

/** The cells that a file's name states: {@code Run (32x32)}, {@code hero_16px}, {@code boom_4x2} or {@code walk_strip8}. */
public final class NamedSize {
    private static final Pattern SIZE =
            Pattern.compile("(?i)(?<!\\d)(?:(\\d{1,4}) ?[x×] ?(\\d{1,4})|(\\d{1,4}) ?px|strip(\\d{1,3}))(?!\\d)");
    private static final Pattern AT_END = Pattern.compile("(?<=[^-_ (\\[])[-_ (\\[]++" + SIZE.pattern() + "[)\\]]?$");
    private static final int MOST_COUNTED = 32;
    private static final int SMALLEST_CELL = 4;

    private NamedSize() {}

    /** The name without the size at its end, where that leaves something. */
    public static String removedFrom(String name) {
        return AT_END.matcher(name).replaceFirst("");
    }

    /** Two numbers may be a cell or the counts of columns and rows, so both are offered where both fit. */
    static Set<GridOptions.CellSize> in(String name, Rect image) {
        Set<GridOptions.CellSize> cells = new LinkedHashSet<>();
        SIZE.matcher(name).results().forEach(match -> {
            boolean strip = match.group(4) != null;
            int across = Integer.parseInt(match.group(strip ? 4 : match.group(3) != null ? 3 : 1));
            int down = strip ? 1 : match.group(2) != null ? Integer.parseInt(match.group(2)) : across;
            if (!strip
                    && Math.min(across, down) >= SMALLEST_CELL
                    && across <= image.width()
                    && down <= image.height()) {
                cells.add(new GridOptions.CellSize(across, down));
            }
            boolean counts = strip || (match.group(1) != null && Math.max(across, down) <= MOST_COUNTED);
            if (counts
                    && across > 0
                    && down > 0
                    && image.width() % across == 0
                    && image.height() % down == 0
                    && Math.min(image.width() / across, image.height() / down) >= SMALLEST_CELL) {
                cells.add(new GridOptions.CellSize(image.width() / across, image.height() / down));
            }
        });
        return cells;
    }
}
