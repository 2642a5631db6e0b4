package spritestage.avatar;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import spritestage.sheet.FrameId;

/**
 * What a person chose for their avatar.
 *
 * @param name null to keep the name that is published
 * @param speedMs the time of each step, or null to take the walk's
 * @param scale how many times to enlarge the art, or null for whatever fills the cells
 * @param source the AT-URI of the record that the art was made from, if any
 * @param motion what is added to a row that does not move
 * @param cells the cells of the standard layout that the person changed
 */
public record AvatarSettings(
        Layout layout,
        @Nullable String name,
        @Nullable Integer speedMs,
        @Nullable Integer scale,
        @Nullable String source,
        StillMotion motion,
        Map<Slot, Cell> cells,
        EmoteSettings emotes) {
    public static final int MAX_SCALE = 16;
    public static final AvatarSettings DEFAULT = new AvatarSettings(
            Layout.STANDARD, null, null, null, null, StillMotion.WADDLE, Map.of(), EmoteSettings.NONE);

    public AvatarSettings {
        if (scale != null && (scale < 1 || scale > MAX_SCALE)) {
            throw new IllegalArgumentException("an avatar's scale is from 1 to " + MAX_SCALE + ", not " + scale);
        }
        Map<Slot, Cell> sorted =
                new TreeMap<>(Comparator.comparingInt(Slot::row).thenComparingInt(Slot::column));
        sorted.putAll(cells);
        sorted.values().removeIf(Cell.AUTOMATIC::equals);
        cells = Collections.unmodifiableMap(sorted);
    }

    /** How the image is laid out. */
    public enum Layout {
        /** Three columns and four rows of 48×48, which every client plays. */
        STANDARD,
        /** The sheet's own cell size and steps. */
        NATIVE
    }

    /** A place in the standard layout, from the top left. */
    public record Slot(int column, int row) {
        public Slot {
            if (column < 0 || row < 0 || column >= Geometry.STANDARD.columns() || row >= Geometry.STANDARD.rows()) {
                throw new IllegalArgumentException("an avatar has no cell in column " + column + " of row " + row);
            }
        }
    }

    /**
     * What a person did to one cell.
     *
     * @param frame null for the pose that the clips give
     * @param right the nudge, in pixels of the cell
     */
    public record Cell(@Nullable FrameId frame, boolean mirror, int right, int down) {
        public static final Cell AUTOMATIC = new Cell(null, false, 0, 0);

        public Cell {
            int most = Geometry.STANDARD.frameWidth();
            right = Math.max(-most, Math.min(most, right));
            down = Math.max(-most, Math.min(most, down));
        }

        public static Cell showing(FrameId frame) {
            return new Cell(frame, false, 0, 0);
        }

        public Cell mirrored() {
            return new Cell(frame, !mirror, right, down);
        }

        public Cell nudged(int dx, int dy) {
            return new Cell(frame, mirror, right + dx, down + dy);
        }
    }

    public Cell cell(Slot slot) {
        return cells.getOrDefault(slot, Cell.AUTOMATIC);
    }

    public AvatarSettings withLayout(Layout newLayout) {
        return new AvatarSettings(newLayout, name, speedMs, scale, source, motion, cells, emotes);
    }

    public AvatarSettings withName(@Nullable String newName) {
        return new AvatarSettings(layout, newName, speedMs, scale, source, motion, cells, emotes);
    }

    public AvatarSettings withSpeed(@Nullable Integer ms) {
        return new AvatarSettings(layout, name, ms, scale, source, motion, cells, emotes);
    }

    public AvatarSettings withScale(@Nullable Integer factor) {
        return new AvatarSettings(layout, name, speedMs, factor, source, motion, cells, emotes);
    }

    public AvatarSettings withSource(@Nullable String uri) {
        return new AvatarSettings(layout, name, speedMs, scale, uri, motion, cells, emotes);
    }

    public AvatarSettings withMotion(StillMotion newMotion) {
        return new AvatarSettings(layout, name, speedMs, scale, source, newMotion, cells, emotes);
    }

    public AvatarSettings withCells(Map<Slot, Cell> newCells) {
        return new AvatarSettings(layout, name, speedMs, scale, source, motion, newCells, emotes);
    }

    public AvatarSettings withEmotes(EmoteSettings newEmotes) {
        return new AvatarSettings(layout, name, speedMs, scale, source, motion, cells, newEmotes);
    }

    public AvatarSettings withCell(Slot slot, UnaryOperator<Cell> change) {
        Map<Slot, Cell> changed = new HashMap<>(cells);
        changed.put(slot, change.apply(cell(slot)));
        return withCells(changed);
    }
}
