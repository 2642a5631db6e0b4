package spritestage.document.edits;

import java.util.Set;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Point;
import spritestage.sheet.Step;

/** Checks what a person typed. */
final class Values {
    private static final int LONGEST_NAME = 200;
    private static final double FARTHEST = 100_000;

    private Values() {}

    static String name(String typed, String of) {
        String name = typed.strip();
        if (name.isEmpty()) {
            throw new UserException("A " + of + " needs a name.");
        }
        if (name.length() > LONGEST_NAME || name.lines().count() > 1) {
            throw new UserException("A " + of + "'s name is one line of at most " + LONGEST_NAME + " characters.");
        }
        return name;
    }

    static String freeName(String typed, String of, Set<String> taken) {
        String name = name(typed, of);
        if (taken.contains(name)) {
            throw new UserException("There is already a " + of + " named " + Text.quote(name) + ".");
        }
        return name;
    }

    static int ms(double ms) {
        if (ms != Math.rint(ms) || ms < 1 || ms > Step.MAX_MS) {
            throw new UserException("A step lasts a whole number of milliseconds, from 1 to 3,600,000.");
        }
        return (int) ms;
    }

    static Point point(Point point) {
        if (Double.isNaN(point.x() + point.y()) || Math.max(Math.abs(point.x()), Math.abs(point.y())) > FARTHEST) {
            throw new UserException("A position lies within 100,000 pixels of the frame.");
        }
        return point;
    }
}
