package spritestage.atproto;

import org.jspecify.annotations.Nullable;
import spritestage.io.UserException;

/** A failed exchange with a server, of a kind that decides what can be done next. */
public final class AtprotoException extends UserException {
    private static final long serialVersionUID = 1;

    private final Kind kind;

    /** What went wrong, as far as a caller needs to tell. */
    public enum Kind {
        /** No answer, or none that can be trusted: the request may or may not have been carried out. */
        UNANSWERED,
        /** The record or blob is not there. */
        NOT_FOUND,
        /** The record is no longer the one that was read. */
        CHANGED_MEANWHILE,
        /** The access token has run out. */
        EXPIRED,
        /** The account needs the code that its server has just emailed. */
        NEEDS_CODE,
        /** The server said no, or was never asked. */
        REFUSED
    }

    AtprotoException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    static AtprotoException refused(String message) {
        return new AtprotoException(Kind.REFUSED, message, null);
    }

    public Kind kind() {
        return kind;
    }
}
