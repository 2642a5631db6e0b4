package spritestage.document.edit;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.Art;
import spritestage.sheet.Clip;
import spritestage.sheet.Point;
import spritestage.sheet.Sheet;
import spritestage.sheet.Step;
import spritestage.sheet.StepId;
import spritestage.sheet.Time;

/** Checks what a person typed. */
final class Checks {
    private static final int LONGEST_NAME = 200;
    private static final double FARTHEST = 100_000;

    private Checks() {}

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

    static double ms(double ms) {
        if (!(ms >= 1 && ms <= Step.MAX_MS)) {
            throw new UserException("A step lasts from 1 to 3,600,000 milliseconds.");
        }
        return ms;
    }

    static double ms(Time time, Sheet sheet) {
        if (time.unit() == Time.Unit.TICKS && (time.amount() != Math.rint(time.amount()) || time.amount() < 1)) {
            throw new UserException("A step lasts a whole number of ticks, from 1.");
        }
        return ms(time.inMs(sheet.tickRate()));
    }

    /** How many steps there are from one through another. */
    static int span(Clip clip, StepId first, StepId last) {
        int count = clip.positionOf(last) - clip.positionOf(first) + 1;
        if (count < 1) {
            throw new UserException("A span cannot end before it starts.");
        }
        return count;
    }

    static Point point(Point point) {
        if (Double.isNaN(point.x() + point.y()) || Math.max(Math.abs(point.x()), Math.abs(point.y())) > FARTHEST) {
            throw new UserException("A position lies within 100,000 pixels of the frame.");
        }
        return point;
    }

    /** Refuses a name that is not one of these. */
    static void among(String name, Stream<String> names, String of) {
        List<String> known = names.distinct().toList();
        if (!known.contains(name)) {
            throw new UserException("There is no " + of + " " + Text.quote(name) + " there."
                    + (known.isEmpty() ? " There are none." : " Choose one of " + Text.quoteAll(known) + "."));
        }
    }

    /** A position before one of a clip's steps, or after the last. */
    static int gap(int at, Clip clip) {
        if (at < 0 || at > clip.steps().size()) {
            throw new UserException("The position in " + Text.quote(clip.name()) + " is from 0 to "
                    + clip.steps().size() + ", not " + at + ".");
        }
        return at;
    }

    /** The item at a position of a list. {@code of} names one. */
    static <T> T item(int position, List<T> items, String of) {
        if (position < 0 || position >= items.size()) {
            throw new UserException("There is no " + of + " " + position + "."
                    + (items.isEmpty() ? " There are none." : " They count from 0 to " + (items.size() - 1) + "."));
        }
        return items.get(position);
    }

    /** The distance that places are rounded to. */
    static double unit(@Nullable Double unit) {
        if (unit != null && (unit < 0.01 || unit > 1024)) {
            throw new UserException("The unit is from 0.01 to 1,024 pixels.");
        }
        return unit == null ? 1 : unit;
    }

    /** For an edit that looks at the pixels. */
    static Art present(Art art) {
        if (art.isAbsent()) {
            throw new UserException(
                    "This needs the frame's pixels, and its art is missing or broken. Mend the art first.");
        }
        return art;
    }
}
