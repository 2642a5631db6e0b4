package spritestage.format.read;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.UserException;
import spritestage.sheet.Problem;

/** A sheet with faults that can be mended, or with an image that a person could point to. */
public final class BrokenSheetException extends UserException {
    private static final long serialVersionUID = 1;
    private static final int MOST_LISTED = 10;

    private final transient List<Problem> errors;
    private final @Nullable String missingImage;

    public BrokenSheetException(List<Problem> errors, @Nullable String missingImage) {
        super(
                Stream.concat(
                                errors.stream().limit(MOST_LISTED).map(Problem::asMessage),
                                Stream.of(Message.of("…and " + (errors.size() - MOST_LISTED) + " more."))
                                        .filter(more -> errors.size() > MOST_LISTED))
                        .toList(),
                null);
        this.errors = List.copyOf(errors);
        this.missingImage = missingImage;
    }

    public List<Problem> errors() {
        return errors;
    }

    /** The name by which the data file knows the image that was not found. */
    public Optional<String> missingImage() {
        return Optional.ofNullable(missingImage);
    }
}
