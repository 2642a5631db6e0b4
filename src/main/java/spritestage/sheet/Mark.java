package spritestage.sheet;

import org.jspecify.annotations.Nullable;

/**
 * Something that the game is told of as a step starts.
 *
 * @param steps how many steps it spans, its own included, or 0 if it is a moment
 */
public record Mark(String name, @Nullable GameValue value, int steps) {
    public Mark {
        if (steps < 0) {
            throw new IllegalArgumentException("a mark cannot span " + steps + " steps");
        }
    }

    public Mark(String name) {
        this(name, null, 0);
    }

    public boolean isSpan() {
        return steps > 0;
    }

    /** The position of a span's last step, given that of its first. Null for a moment. */
    public @Nullable Integer through(int position) {
        return isSpan() ? position + steps - 1 : null;
    }

    /** Its name, and its value if it has one. */
    public String label() {
        return value == null ? name : name + ": " + GameValue.shown(value);
    }

    public Mark withName(String newName) {
        return new Mark(newName, value, steps);
    }

    public Mark withValue(@Nullable GameValue newValue) {
        return new Mark(name, newValue, steps);
    }

    public Mark withSteps(int count) {
        return new Mark(name, value, count);
    }
}
