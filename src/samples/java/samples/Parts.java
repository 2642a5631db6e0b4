package samples;

import static samples.LibraryPalette.PALETTE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The named parts of one sheet, each at its place in the cell, and the ways to put them together. */
final class Parts {
    private final Map<String, Picture> parts = new HashMap<>();
    private final Picture cell;

    Parts(int width, int height) {
        cell = Picture.blank(width, height);
    }

    void add(String name, Picture part, int left, int top) {
        parts.put(name, cell.with(part, left, top));
    }

    /** Paints layers from back to front. A bar separates them, and each is outlined unless it starts with a style. */
    Picture layered(String layers) {
        Picture picture = cell;
        for (String layer : layers.split("\\|", -1)) {
            List<String> words = List.of(layer.strip().split(" +", -1));
            List<String> rest = words.subList(1, words.size());
            picture = picture.with(
                    switch (words.get(0)) {
                        case "bare" -> joined(rest);
                        case "flash" -> PALETTE.outlined(whitened(joined(rest)));
                        default -> PALETTE.outlined(joined(words));
                    });
        }
        return picture;
    }

    /** Paints parts from back to front. Each is a name, any changes after colons, and a shift after an at sign. */
    Picture joined(List<String> uses) {
        Picture picture = cell;
        for (String use : uses) {
            String[] partAndShift = use.split("@", -1);
            int[] shift = partAndShift.length == 1 ? new int[2] : ArtFile.numbers(partAndShift[1]);
            picture = picture.with(changed(partAndShift[0].split(":", -1)), shift[0], shift[1]);
        }
        return picture;
    }

    private Picture changed(String[] nameAndChanges) {
        Picture part = parts.get(nameAndChanges[0]);
        if (part == null) {
            throw new IllegalArgumentException("No part is named " + nameAndChanges[0]);
        }
        for (int i = 1; i < nameAndChanges.length; i++) {
            part = switch (nameAndChanges[i]) {
                case "mirror" -> part.mirrored();
                case "flip" -> part.turnedClockwise().turnedClockwise().mirrored();
                case "turn" -> part.turnedClockwise();
                default -> throw new IllegalArgumentException("No change is named " + nameAndChanges[i]);
            };
        }
        return part;
    }

    private static Picture whitened(Picture art) {
        int white = PALETTE.colour('w');
        int eye = PALETTE.colour('e');
        return new Picture(
                art.width(),
                art.height(),
                (x, y) -> art.at(x, y) == Picture.CLEAR || art.at(x, y) == eye ? art.at(x, y) : white);
    }
}
