package spritestage.avatar;

import java.util.List;
import spritestage.pixels.Rect;
import spritestage.sheet.Direction;
import spritestage.sheet.Playback;

/** How an avatar's image divides into cells, and how clients play them. */
public record Geometry(int columns, int rows, int frameWidth, int frameHeight) {
    public static final Geometry STANDARD = new Geometry(3, 4, 48, 48);
    /** The direction of each row, from the top. */
    public static final List<Direction> ROWS = List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP);

    public int width() {
        return columns * frameWidth;
    }

    public int height() {
        return rows * frameHeight;
    }

    public int frames() {
        return columns * rows;
    }

    public Rect cell(int column, int row) {
        return new Rect(column * frameWidth, row * frameHeight, frameWidth, frameHeight);
    }

    /** The column that a walking avatar shows at a step. Clients play a ping-pong: 0, 1, 2, 1. */
    public int columnAt(long step) {
        return Playback.thereAndBack(step, columns);
    }
}
