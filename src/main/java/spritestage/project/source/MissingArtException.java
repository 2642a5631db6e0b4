package spritestage.project.source;

import java.nio.file.Path;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.UserException;

/** A source is not where its project says. */
final class MissingArtException extends UserException {
    private static final long serialVersionUID = 1;

    /** {@code note} is a sentence with a space before it, or nothing. */
    MissingArtException(Path file, String note) {
        super(new Message(
                file + ": the source art is missing." + note
                        + " Put it back there, or find it with the editor's Locate button. Every clip and edit is kept.",
                Remedy.LOCATE));
    }
}
