package spritestage.format.aseprite.binary;

import java.io.IOException;

/** The bytes are not what the format says. The message names the place. */
final class DamageException extends IOException {
    private static final long serialVersionUID = 1;

    DamageException(String place) {
        super(place);
    }
}
