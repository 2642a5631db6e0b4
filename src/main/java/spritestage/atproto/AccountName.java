package spritestage.atproto;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.message.Text;
import spritestage.message.UserException;

/** A handle or a DID. */
public record AccountName(String value) {
    private static final Pattern HANDLE = Pattern.compile(
            "(?=.{1,253}$)([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\\.)+[a-z]([a-z0-9-]{0,61}[a-z0-9])?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern DID = Pattern.compile("(?=.{1,2048}$)did:[a-z]+:[a-zA-Z0-9._:%-]*[a-zA-Z0-9._-]");
    /** The account in an AT-URI, in a profile's address, or as the last part of any other address. */
    private static final Pattern LINK = Pattern.compile(
            "(?i)at://([^/?#]+).*|(?:https?://)?[^/]+/profile/([^/?#]+).*|https?://(?:[^?#]*/)?([^/?#]+)/?(?:[?#].*)?");
    /** Spaces, and the invisible marks that come along when a handle is copied from a page. */
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}\\p{Cf}]+|[\\s\\p{Z}\\p{Cf}]+$");

    /** Takes an account as people paste it: with an {@code @}, capitals or spaces, or as a link. */
    public static AccountName parse(String pasted) {
        String text = PADDING.matcher(pasted).replaceAll("");
        Matcher link = LINK.matcher(text);
        if (link.matches()) {
            text = Stream.of(link.group(1), link.group(2), link.group(3))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
        }
        text = text.startsWith("@") ? text.substring(1) : text;
        if (isDid(text)) {
            return new AccountName(text);
        }
        if (isHandle(text)) {
            return new AccountName(text.toLowerCase(Locale.ROOT));
        }
        throw new UserException(Text.quote(pasted)
                + " is not a handle or a DID. A handle looks like name.bsky.social, and is not an email address.");
    }

    public static boolean isHandle(String text) {
        return HANDLE.matcher(text).matches();
    }

    public static boolean isDid(String text) {
        return DID.matcher(text).matches();
    }

    public boolean isDid() {
        return value.startsWith("did:");
    }

    @Override
    public String toString() {
        return value;
    }
}
