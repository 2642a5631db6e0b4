package spritestage.sheet;

import spritestage.message.Choices;

/** The 16 ways to face, as seen on the screen, in turn from down through left. */
public enum Direction {
    DOWN(0),
    DOWN_DOWN_LEFT(1),
    DOWN_LEFT(2),
    LEFT_DOWN_LEFT(3),
    LEFT(4),
    LEFT_UP_LEFT(5),
    UP_LEFT(6),
    UP_UP_LEFT(7),
    UP(8),
    UP_UP_RIGHT(9),
    UP_RIGHT(10),
    RIGHT_UP_RIGHT(11),
    RIGHT(12),
    RIGHT_DOWN_RIGHT(13),
    DOWN_RIGHT(14),
    DOWN_DOWN_RIGHT(15);

    private static final int COUNT = 16;

    private final int sixteenths;

    Direction(int sixteenths) {
        this.sixteenths = sixteenths;
    }

    /** The direction that this one shows in a mirror. */
    public Direction mirrored() {
        return values()[(COUNT - sixteenths) % COUNT];
    }

    /** The turn from facing down, clockwise on the screen. */
    public double degrees() {
        return 360.0 * sixteenths / COUNT;
    }

    /** The shorter turn to another direction, in sixteenths of a circle. */
    public int turnTo(Direction other) {
        int turn = Math.abs(sixteenths - other.sixteenths);
        return Math.min(turn, COUNT - turn);
    }

    /** The name that we write, such as {@code down-left}. */
    @Override
    public String toString() {
        return Choices.name(this);
    }
}
