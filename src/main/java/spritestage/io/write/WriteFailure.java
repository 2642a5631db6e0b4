package spritestage.io.write;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import spritestage.message.UserException;

/** The kinds of failed write, each with its own fix. */
public enum WriteFailure {
    IN_USE("Close it there, and try again."),
    DISK_FULL("Free some space, or choose another folder."),
    READ_ONLY_DISK("Choose a folder on a disk that can be written."),
    NOT_PERMITTED("Make it writable, or choose another folder."),
    OTHER("Choose another name or folder.");

    private static final Pattern FULL = Pattern.compile("(?i)no space|not enough space|disk is full|quota|too large");
    private static final Pattern READ_ONLY = Pattern.compile("(?i)read-only file|write.protected");

    private final String fix;

    WriteFailure(String fix) {
        this.fix = fix;
    }

    static WriteFailure of(IOException cause) {
        String reason = UserException.reason(cause);
        if (cause instanceof BusyFiles.InUseException) {
            return IN_USE;
        }
        if (cause instanceof AccessDeniedException) {
            return NOT_PERMITTED;
        }
        if (READ_ONLY.matcher(reason).find()) {
            return READ_ONLY_DISK;
        }
        return FULL.matcher(reason).find() ? DISK_FULL : OTHER;
    }

    boolean isOfTheDisk() {
        return this == DISK_FULL || this == READ_ONLY_DISK;
    }

    /** Puts what the operating system said about a write into plain words. */
    public static UserException explain(Path file, IOException cause) {
        return explain(file, cause, "Nothing was changed.");
    }

    /** {@code outcome} is a sentence about the state that the files are left in. */
    static UserException explain(Path file, IOException cause, String outcome) {
        return new UserException(
                file + ": cannot be written (" + UserException.reason(cause) + "). " + outcome + " " + of(cause).fix,
                cause);
    }
}
