package spritestage.scene.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.pixels.Argb;
import spritestage.pixels.Rect;
import spritestage.scene.FlatScene;
import spritestage.scene.PlaneScene;
import spritestage.scene.SortKey;
import spritestage.sheet.Point;

/** Shows why a top-down scene is sorted as it is: the rows, each sprite's row and key, and the keys that tie. */
final class KeyOverlay {
    private static final int OWN = 0xffffe066;
    private static final int OTHER = 0xffffffff;
    private static final int TIE = 0xffff7a7a;
    private static final int PLATE = 0xc8141826;

    private final int width;
    private final int height;
    private final int dot;
    private final List<FlatScene.Item> items = new ArrayList<>();
    private final List<Rect> plates = new ArrayList<>();

    KeyOverlay(int width, int height) {
        this.width = width;
        this.height = height;
        this.dot = Math.max(height < 300 ? 1 : 2, height / 360);
    }

    /** The person's own sprite is the last. */
    List<FlatScene.Item> of(List<PlaneScene.Sprite> sprites, List<Point> feet) {
        for (int row = 0; row < SortKey.ROWS; row++) {
            items.add(new FlatScene.Fill(band(row, (row % 8 == 0 ? 6 : 3) * dot), row % 2 == 0 ? 0x90ffffff : PLATE));
        }
        Map<Integer, Long> sharers =
                sprites.stream().collect(Collectors.groupingBy(PlaneScene.Sprite::key, Collectors.counting()));
        for (int i = sprites.size() - 1; i >= 0; i--) {
            int key = sprites.get(i).key();
            int row = key % SortKey.ROWS;
            boolean tied = sharers.getOrDefault(key, 0L) > 1;
            boolean own = i == sprites.size() - 1;
            int colour = tied ? TIE : own ? OWN : OTHER;
            if (own || tied) {
                items.add(0, new FlatScene.Fill(band(row, width), Argb.withAlpha(colour, 0.16)));
            }
            label("ROW " + row + " KEY " + key + (tied ? " TIE" : ""), feet.get(i), colour);
        }
        return items;
    }

    private Rect band(int row, int across) {
        int top = Math.floorDiv(row * height + SortKey.ROWS - 1, SortKey.ROWS);
        return new Rect(0, top, across, Math.floorDiv((row + 1) * height + SortKey.ROWS - 1, SortKey.ROWS) - top);
    }

    /** Under the feet, and further down if another label is there. */
    private void label(String text, Point feet, int colour) {
        int x = (int) Math.round(feet.x());
        int y = (int) Math.round(feet.y());
        int across = (text.length() * Lettering.ADVANCE + 3) * dot;
        Rect plate = new Rect(
                Math.max(0, Math.min(width - across, x - across / 2)),
                y + 7 * dot,
                across,
                (Lettering.HEIGHT + 4) * dot);
        while (overlapsAnother(plate)) {
            plate = plate.moved(0, plate.height() + dot);
        }
        plates.add(plate);
        items.add(0, new FlatScene.Fill(new Rect(x - dot / 2, y, dot, plate.y() - y), Argb.withAlpha(colour, 0.6)));
        items.add(new FlatScene.Fill(new Rect(x - 3 * dot, y - dot / 2, 6 * dot, dot), colour));
        items.add(new FlatScene.Fill(new Rect(x - dot / 2, y - 3 * dot, dot, 6 * dot), colour));
        items.add(new FlatScene.Fill(plate, PLATE));
        items.addAll(Lettering.of(text, plate.x() + 2 * dot, plate.y() + 2 * dot, dot, colour));
    }

    private boolean overlapsAnother(Rect plate) {
        return plates.stream().anyMatch(other -> !other.intersection(plate).isEmpty());
    }
}
