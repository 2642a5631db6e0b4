package spritestage.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import spritestage.pixels.Pixels;
import spritestage.pixels.Rect;

/**
 * A small map on which a set is tried. A blob set fills the painted cells, and a corner set has its tiles between them.
 *
 * @param rows a character for each cell, which is {@code #} where the upper terrain is painted
 */
public record TestMap(List<String> rows) {
    public static final TestMap START = new TestMap(List.of(
            ".............",
            ".####....###.",
            ".#####...#.#.",
            ".###########.",
            "..####....#..",
            "...####...#..",
            ".#..#######..",
            "............."));

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width() && y < height();
    }

    /** Beyond its border, the map goes on as it is there. */
    public boolean isPainted(int x, int y) {
        return rows.get(Math.max(0, Math.min(height() - 1, y))).charAt(Math.max(0, Math.min(width() - 1, x))) == '#';
    }

    /** A place outside the map changes nothing. */
    public TestMap with(int x, int y, boolean painted) {
        if (!contains(x, y)) {
            return this;
        }
        List<String> changed = new ArrayList<>(rows);
        changed.set(
                y,
                rows.get(y).substring(0, x)
                        + (painted ? '#' : '.')
                        + rows.get(y).substring(x + 1));
        return new TestMap(List.copyOf(changed));
    }

    public TestMap cleared() {
        return new TestMap(Collections.nCopies(height(), ".".repeat(width())));
    }

    /** Each cell of the map is a cell of the picture, with either kind of set. */
    public Pixels draw(TileSet set) {
        int extra = set.kind() == SetKind.CORNER ? 1 : 0;
        int columns = width() + extra;
        Pixels tiles = Pixels.grid(
                IntStream.range(0, columns * (height() + extra))
                        .mapToObj(i -> tileAt(set, i % columns, i / columns))
                        .toList(),
                columns);
        int shift = extra * set.cell() / 2;
        return tiles.crop(new Rect(shift, shift, width() * set.cell(), height() * set.cell()));
    }

    private Pixels tileAt(TileSet set, int x, int y) {
        boolean blob = set.kind() == SetKind.BLOB;
        int mask = set.kind()
                .reduced(Neighbour.mask(at -> blob
                        ? isPainted(x + at.dx(), y + at.dy())
                        : isPainted(x + Math.min(0, at.dx()), y + Math.min(0, at.dy()))));
        if (blob ? !isPainted(x, y) : mask == 0) {
            return set.lower().fillAt(x, y);
        }
        return mask == set.kind().filled() ? set.upper().fillAt(x, y) : set.tile(mask);
    }
}
