package spritestage.generate;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Recipe;

/**
 * What a person asks for.
 *
 * @param words their own prompt
 * @param sprite the name of the kept sprite that this is a further mode of, or empty
 * @param mode the name of the clip that it is to be
 */
public record Brief(Subject subject, String words, int cell, String sprite, String mode) {
    public static final List<Integer> CELLS = List.of(32, 64, 128);
    public static final int MIN_CELL = 8;
    public static final int MAX_CELL = 256;
    public static final String FIRST_MODE = "idle";
    public static final int MAX_CHARACTERS = 2000;

    private static final Pattern MODE = Pattern.compile("\\p{L}([\\p{L}\\d_-]{0,38}[\\p{L}\\d])?");

    public Brief {
        words = words.strip();
        Recipe.requireWithin("The cell's size", cell, MIN_CELL, MAX_CELL);
    }

    public static Brief of(Subject subject, String words, int cell) {
        return new Brief(subject, words, cell, "", FIRST_MODE);
    }

    public boolean isFurtherMode() {
        return !sprite.isEmpty();
    }

    /** This brief, unless it could not be sent, or its result could not be kept. */
    public Brief complete() {
        if (!MODE.matcher(mode).matches()) {
            throw new UserException(
                    mode.isEmpty()
                            ? "Name the mode, such as lit or open."
                            : Text.quote(mode)
                                    + " cannot name a mode. Start with a letter, and use up to 40 letters, digits, hyphens and underscores.");
        }
        if (words.isEmpty()) {
            throw new UserException(isFurtherMode() ? "Say what is different in this mode." : "Say what to make.");
        }
        if (words.length() > MAX_CHARACTERS) {
            throw new UserException("The prompt has " + Text.count(words.length(), "character") + ", and may have "
                    + MAX_CHARACTERS + ". Shorten it.");
        }
        return this;
    }

    /** A name for the result, from the end of the first phrase, where its noun is. */
    public String suggestedName() {
        String phrase = words.toLowerCase(Locale.ROOT)
                .replaceFirst("^(an?|the) ", "")
                .replaceFirst("(?s)([,.\\n]| (with|of|in|on|that|and) ).*", "");
        List<String> parts = Pattern.compile("[\\p{L}\\d]{1,24}")
                .matcher(phrase)
                .results()
                .map(MatchResult::group)
                .toList();
        String name = String.join("-", parts.subList(Math.max(0, parts.size() - 2), parts.size()));
        return name.isEmpty() ? Choices.name(subject) : FileNames.safe(name);
    }
}
