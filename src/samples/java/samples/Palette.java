package samples;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns text grids into pictures, one character a pixel, with a dot for a clear one.
 *
 * <p>Parts are drawn without an outline and get one after they are put together, so it never breaks as they move.
 */
final class Palette {
    private static final int OPAQUE = 0xff000000;

    private final Map<Character, Integer> colours = new HashMap<>(Map.of('.', Picture.CLEAR));
    private final Map<Integer, Integer> outlines = new HashMap<>();

    /** Adds a material: a letter for each RGB shade, light to dark. The last shade is also its outline. */
    Palette material(String letters, int... shades) {
        if (letters.length() != shades.length) {
            throw new IllegalArgumentException("Need one shade for each of the letters " + letters);
        }
        for (int i = 0; i < shades.length; i++) {
            colours.put(letters.charAt(i), OPAQUE | shades[i]);
            outlines.put(OPAQUE | shades[i], OPAQUE | shades[shades.length - 1]);
        }
        return this;
    }

    /** Adds a shade that gets no outline, for a line so fine that one would swallow it. */
    Palette thread(char letter, int shade) {
        colours.put(letter, OPAQUE | shade);
        outlines.put(OPAQUE | shade, Picture.CLEAR);
        return this;
    }

    int colour(char letter) {
        Integer colour = colours.get(letter);
        if (colour == null) {
            throw new IllegalArgumentException("No colour for the letter " + letter);
        }
        return colour;
    }

    /** Reads one grid. */
    Picture part(String grid) {
        return read(grid.lines().toList());
    }

    /** Reads grids that stand side by side, a space apart, as the frames of a movement are easiest to compare. */
    List<Picture> strip(String grids) {
        List<List<String>> rows =
                grids.lines().map(line -> List.of(line.split(" ", -1))).toList();
        List<Picture> parts = new ArrayList<>();
        for (int i = 0; i < rows.get(0).size(); i++) {
            int column = i;
            parts.add(read(rows.stream().map(row -> row.get(column)).toList()));
        }
        return List.copyOf(parts);
    }

    /** Surrounds the painted pixels with the darkest shade of the material that they touch. */
    Picture outlined(Picture art) {
        return new Picture(art.width(), art.height(), (x, y) -> {
            if (art.at(x, y) != Picture.CLEAR) {
                return art.at(x, y);
            }
            for (int neighbour : new int[] {art.at(x, y - 1), art.at(x - 1, y), art.at(x + 1, y), art.at(x, y + 1)}) {
                int outline = outlines.getOrDefault(neighbour, neighbour);
                if (outline != Picture.CLEAR) {
                    return outline;
                }
            }
            return Picture.CLEAR;
        });
    }

    private Picture read(List<String> rows) {
        int width = rows.get(0).length();
        for (String row : rows) {
            if (row.length() != width) {
                throw new IllegalArgumentException("This row is not " + width + " pixels wide: " + row);
            }
        }
        return new Picture(width, rows.size(), (x, y) -> colour(rows.get(y).charAt(x)));
    }
}
