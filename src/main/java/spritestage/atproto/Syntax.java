package spritestage.atproto;

import static java.util.Objects.requireNonNullElse;

import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The string formats that a lexicon can ask for. */
public final class Syntax {
    private static final int LONGEST_URI = 8192;
    private static final int LONGEST_NSID = 317;
    private static final String LABEL = "[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?";
    private static final Pattern AT_URI = Pattern.compile("at://(?<account>[^/]+)(?:/(?<collection>(?=[a-zA-Z])" + LABEL
            + "(?:\\." + LABEL + ")+\\.[a-zA-Z][a-zA-Z0-9]{0,62})(?:/(?!\\.{1,2}$)[a-zA-Z0-9._:~-]{1,512})?)?");
    private static final Pattern DATETIME = Pattern.compile(
            "(?<seconds>\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d)(?:\\.\\d{1,20})?(?<zone>Z|(?!-00:00)[+-]\\d\\d:\\d\\d)");

    private Syntax() {}

    public static boolean isAtUri(String text) {
        Matcher uri = AT_URI.matcher(text);
        return text.length() <= LONGEST_URI
                && uri.matches()
                && (AccountName.isDid(uri.group("account")) || AccountName.isHandle(uri.group("account")))
                && requireNonNullElse(uri.group("collection"), "").length() <= LONGEST_NSID;
    }

    public static boolean isDatetime(String text) {
        Matcher time = DATETIME.matcher(text);
        try {
            return time.matches()
                    && OffsetDateTime.parse(time.group("seconds") + time.group("zone"))
                                    .getYear()
                            >= 0;
        } catch (DateTimeParseException e) {
            return false;
        }
    }
}
