package spritestage.atproto;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;

/** A failed exchange with a server, of a kind that decides what can be done next. */
public final class AtprotoException extends UserException {
    private static final long serialVersionUID = 1;

    private final Kind kind;
    private final Duration retryAfter;

    /** What went wrong, as far as a caller needs to tell. */
    public enum Kind {
        /** No connection was made, so nothing was sent. */
        UNREACHABLE,
        /** No address was found for the server's name, so nothing was sent. */
        UNKNOWN_HOST,
        TIMED_OUT,
        CONNECTION_LOST,
        /** A status of 500 or more. */
        SERVER_FAULT,
        /** A reply that no such server would give. */
        NONSENSE,
        RATE_LIMITED,
        /** The record or blob is not there. */
        NOT_FOUND,
        /** The record is no longer the one that was read. */
        CHANGED_MEANWHILE,
        /** The token has run out, or was revoked. */
        EXPIRED,
        /** The account needs the code that its server has emailed. */
        NEEDS_CODE,
        /** The server said no, or was never asked. */
        REFUSED;

        /** Whether the request may have been carried out all the same. */
        public boolean leavesDoubt() {
            return this == TIMED_OUT || this == CONNECTION_LOST || this == SERVER_FAULT || this == NONSENSE;
        }
    }

    public AtprotoException(Kind kind, String message, @Nullable Throwable cause) {
        this(kind, message, cause, Duration.ZERO);
    }

    AtprotoException(Kind kind, String message, @Nullable Throwable cause, Duration retryAfter) {
        this(kind, Message.of(message), cause, retryAfter);
    }

    private AtprotoException(Kind kind, Message message, @Nullable Throwable cause, Duration retryAfter) {
        super(List.of(message), cause);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    public static AtprotoException refused(String message) {
        return new AtprotoException(Kind.REFUSED, message, null);
    }

    /** A refusal that the person can get past by naming the server themselves. */
    static AtprotoException needsServer(String message) {
        return needsServer(Kind.REFUSED, message, null);
    }

    static AtprotoException needsServer(Kind kind, String message, @Nullable Throwable cause) {
        return new AtprotoException(kind, new Message(message, Remedy.NAME_SERVER), cause, Duration.ZERO);
    }

    public Kind kind() {
        return kind;
    }

    /** The same failure, in other words. */
    public AtprotoException saying(String message) {
        return new AtprotoException(kind, new Message(message, remedy()), this, retryAfter);
    }

    /** How long the server asked to be left alone. */
    Duration retryAfter() {
        return retryAfter;
    }
}
