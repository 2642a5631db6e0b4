package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.SortKey;
import spritestage.sheet.Point;

/** Shows why a top-down scene is sorted as it is: the rows, what is in front of what, each sprite's row and key, and the keys that tie. */
final class KeyOverlay {
    private static final int OWN = 0xffffe066;
    private static final int OTHER = 0xffffffff;
    private static final int NUMBERS = 0xffb4bccc;
    private static final int TIE = 0xffff7a7a;
    private static final int PLATE = 0xc8141826;
    private static final int LINE = Lettering.HEIGHT + 2;

    private final int width;
    private final int height;
    private final int dot;
    private final List<FlatScene.Item> items = new ArrayList<>();
    private final List<Rect> plates = new ArrayList<>();

    KeyOverlay(int width, int height, double density) {
        this.width = width;
        this.height = height;
        this.dot = Lettering.dotFor(height, density);
    }

    /** The person's own sprite is the last. */
    List<FlatScene.Item> of(List<SortedThing> sprites) {
        for (int row = 0; row < SortKey.ROWS; row++) {
            items.add(new FlatScene.Fill(band(row, (row % 8 == 0 ? 6 : 3) * dot), row % 2 == 0 ? 0x90ffffff : PLATE));
        }

        boolean hasCast = sprites.stream().anyMatch(SortedThing::ofCast);
        for (int i = sprites.size() - 1; i >= 0; i--) {
            int key = sprites.get(i).key();
            int row = key % SortKey.ROWS;
            SortedThing thing = sprites.get(i);
            boolean tied = sprites.stream().anyMatch(other -> !other.equals(thing) && thing.tiesWith(other));
            boolean own = i == sprites.size() - 1;
            int colour = tied ? TIE : own ? OWN : OTHER;
            if (own || tied) {
                items.add(0, new FlatScene.Fill(band(row, width), Argb.withAlpha(colour, 0.16)));
            }
            // Each pair is described once, by the later of the two.
            List<String> lines = new ArrayList<>(sprites.get(i).describe(sprites.subList(0, i), own));
            // Beside a cast, there is no room to label what has nothing to say.
            if (!hasCast || own || !lines.equals(List.of(thing.name()))) {
                lines.add("row " + row + " key " + key);
                label(lines, sprites.get(i).feet(), colour);
            }
        }
        return items;
    }

    private Rect band(int row, int across) {
        int top = Math.floorDiv(row * height + SortKey.ROWS - 1, SortKey.ROWS);
        return new Rect(0, top, across, Math.floorDiv((row + 1) * height + SortKey.ROWS - 1, SortKey.ROWS) - top);
    }

    /** Under the feet, and further down if another label is there. */
    private void label(List<String> lines, Point feet, int colour) {
        int x = (int) Math.round(feet.x());
        int y = (int) Math.round(feet.y());
        int across = (lines.stream().mapToInt(Lettering::width).max().orElse(0) + 4) * dot;
        Rect plate = new Rect(
                Math.max(0, Math.min(width - across, x - across / 2)),
                y + 7 * dot,
                across,
                (lines.size() * LINE + 2) * dot);
        while (overlapsAnother(plate)) {
            plate = plate.moved(0, 2 * dot);
        }
        plates.add(plate);
        items.add(0, new FlatScene.Fill(new Rect(x - dot / 2, y, dot, plate.y() - y), Argb.withAlpha(colour, 0.6)));
        items.add(new FlatScene.Fill(new Rect(x - 3 * dot, y - dot / 2, 6 * dot, dot), colour));
        items.add(new FlatScene.Fill(new Rect(x - dot / 2, y - 3 * dot, dot, 6 * dot), colour));
        items.add(new FlatScene.Fill(plate, PLATE));
        for (int i = 0; i < lines.size(); i++) {
            int ink = i == lines.size() - 1 ? NUMBERS : colour;
            items.addAll(Lettering.of(lines.get(i), plate.x() + 2 * dot, plate.y() + (2 + i * LINE) * dot, dot, ink));
        }
    }

    private boolean overlapsAnother(Rect plate) {
        return plates.stream().anyMatch(other -> !other.intersection(plate).isEmpty());
    }
}
