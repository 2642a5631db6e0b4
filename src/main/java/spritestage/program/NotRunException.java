package spritestage.program;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spritestage.message.Message;
import spritestage.message.UserException;

/** A program was not started, for want of consent or of a tool. Nothing is known to be wrong with it. */
public final class NotRunException extends UserException {
    private static final long serialVersionUID = 1;

    private final transient @Nullable ArtProgram program;

    NotRunException(Message message, @Nullable ArtProgram program) {
        super(message);
        this.program = program;
    }

    /** What the person could agree to, if that is all that is lacking. */
    public Optional<ArtProgram> unagreed() {
        return Optional.ofNullable(program);
    }
}
