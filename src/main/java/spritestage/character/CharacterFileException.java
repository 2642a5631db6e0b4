package spritestage.character;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Something wrong in one of a character's files. */
final class CharacterFileException extends UserException {
    private static final long serialVersionUID = 1;

    private final String pointer;
    private final String causeAndFix;

    /** The pointer is the value's place in the file, such as {@code /parts/head/size}. */
    CharacterFileException(String file, int line, String pointer, String causeAndFix) {
        super(file + ": line " + line + ": " + causeAndFix);
        this.pointer = pointer;
        this.causeAndFix = causeAndFix;
    }

    /** Without the file and the line, for a person who made the change in the workshop and has seen neither. */
    String causeAndFix() {
        return causeAndFix;
    }

    /** The part, pose, animation or section that contains the value, worded for a message. */
    String holder() {
        Matcher named = Pattern.compile("/(part|pose|animation)s/([^/]+)/.*").matcher(pointer);
        if (named.matches()) {
            return "the " + named.group(1) + " " + Text.quote(named.group(2));
        }
        return pointer.startsWith("/modes") ? "the modes that are baked" : "the character's look";
    }
}
