package spritestage.avatar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;

/** How much of one of the record's limits an avatar takes. */
public record Usage(String what, long used, long allowed) {
    private static final double NEAR = 0.8;

    public static List<Usage> ofName(String name) {
        return List.of(
                new Usage("Name, letters", Lexicon.graphemes(name), Lexicon.MAX_NAME_GRAPHEMES),
                new Usage("Name, bytes", name.getBytes(UTF_8).length, Lexicon.MAX_NAME_BYTES));
    }

    public static List<Usage> ofImage(Geometry geometry, int bytes) {
        return List.of(
                new Usage("Columns", geometry.columns(), Lexicon.MAX_COLUMNS),
                new Usage("Rows", geometry.rows(), Lexicon.MAX_ROWS),
                new Usage("Frames", geometry.frames(), Lexicon.MAX_FRAMES),
                new Usage("Cell side", Math.max(geometry.frameWidth(), geometry.frameHeight()), Lexicon.MAX_CELL_SIDE),
                new Usage("Image side", Math.max(geometry.width(), geometry.height()), Lexicon.MAX_IMAGE_SIDE),
                new Usage("PNG, kB", (bytes + 999) / 1000, Lexicon.MAX_IMAGE_BYTES / 1000));
    }

    public double fraction() {
        return (double) used / allowed;
    }

    public boolean isNear() {
        return fraction() >= NEAR;
    }

    public boolean isPast() {
        return used > allowed;
    }
}
