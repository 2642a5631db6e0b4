package spritestage.message;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A failure that a person can act on. Its message is shown as it is, so it names the thing at fault, the cause and
 * what to do. Any other exception that reaches a front end is a bug.
 */
public class UserException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Message> lines;

    public UserException(String message) {
        this(message, null);
    }

    public UserException(String message, @Nullable Throwable cause) {
        this(List.of(Message.of(message)), cause);
    }

    public UserException(Message message) {
        this(List.of(message), null);
    }

    /** A message of several lines, such as one for each fault. */
    public UserException(List<Message> lines, @Nullable Throwable cause) {
        super(String.join("\n", Message.texts(lines)), cause);
        this.lines = List.copyOf(lines);
    }

    /** A fault in one file. */
    public static UserException in(Path file, String causeAndFix) {
        return new UserException(file + ": " + causeAndFix);
    }

    /** Runs work on a file's content, and puts the file's name before a refusal. */
    public static <T> T naming(Path file, Supplier<T> work) {
        try {
            return work.get();
        } catch (UserException e) {
            throw new UserException(List.of(new Message(file + ": " + e.getMessage(), e.remedy())), e);
        }
    }

    /** Puts what the operating system said about a read into plain words. */
    public static UserException reading(Path file, IOException cause) {
        String text = cause instanceof NoSuchFileException
                ? "there is no such file. Check its name and folder."
                : "cannot be read (" + reason(cause) + "). Check that it is a file that you may open.";
        return new UserException(file + ": " + text, cause);
    }

    /** What a person is told of any failure. A bug is logged as well. */
    public static UserException explaining(Throwable failure) {
        if (failure instanceof UserException known) {
            return known;
        }
        if (failure instanceof InvalidPathException path) {
            return badPath(path);
        }
        if (failure instanceof OutOfMemoryError) {
            return outOfMemory("The work");
        }
        System.getLogger(UserException.class.getName()).log(System.Logger.Level.ERROR, "Unexpected failure", failure);
        return new UserException(
                "SpriteStage met a fault of its own (" + failure.getClass().getSimpleName()
                        + "). Your edits are still here: save them, and report what you were doing.",
                failure);
    }

    /** For text that this system does not take as a path. */
    public static UserException badPath(InvalidPathException cause) {
        return new UserException(
                Text.quote(cause.getInput()) + " is not a path that this system allows ("
                        + cause.getReason().toLowerCase(Locale.ROOT) + "). Check its spelling and its quotes.",
                cause);
    }

    /** For work that was within the limits, but more than this Java heap holds. */
    public static UserException outOfMemory(Object what) {
        return new UserException(
                what + ": does not fit in the " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MB of memory that SpriteStage may use. Split the sheet, or allow more with SPRITESTAGE_JAVA_OPTS=-Xmx8g.");
    }

    /** The lines of the message. A line break inside one came from a name, and is not to be shown as one. */
    public List<Message> lines() {
        return lines;
    }

    public Remedy remedy() {
        return lines.get(0).remedy();
    }

    @Override
    public String getMessage() {
        return requireNonNullElse(super.getMessage(), "");
    }

    /** What the operating system said, in plain words. */
    public static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is a file, not a folder";
        }
        String reason = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT);
    }
}
