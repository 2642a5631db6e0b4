package spritestage.character;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.sheet.UniqueNames;

/** Turns what a person types into a name that a file can hold, and back. */
public final class Naming {
    private static final int LONGEST = 48;

    private Naming() {}

    /** "Round Glasses" becomes {@code round-glasses}. */
    public static String of(String typed) {
        String name = StringUtils.strip(
                StringUtils.left(typed.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d_]+", "-"), LONGEST), "-_");
        if (name.isEmpty()) {
            throw new UserException("A name needs a letter or a digit.");
        }
        return name;
    }

    public static String title(String name) {
        return StringUtils.capitalize(name.replace('-', ' ').replace('_', ' '));
    }

    static String free(String name, Collection<String> taken) {
        if (taken.contains(name)) {
            throw new UserException(Text.quote(title(name)) + " is taken. Choose another name.");
        }
        return name;
    }

    /** The name, with a number after it if it is taken. */
    public static String unused(String name, Collection<String> taken) {
        return new UniqueNames(taken).claim(name);
    }
}
