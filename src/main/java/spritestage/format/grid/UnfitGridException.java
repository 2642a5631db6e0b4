package spritestage.format.grid;

import spritestage.message.UserException;

/** The options do not fit the image. {@link Slicing} adds the file's name. */
final class UnfitGridException extends UserException {
    private static final long serialVersionUID = 1;

    UnfitGridException(String causeAndFix) {
        super(causeAndFix);
    }
}
