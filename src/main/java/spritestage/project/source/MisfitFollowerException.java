package spritestage.project.source;

import java.nio.file.Path;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;

/** A sheet is not laid out as the project that it is to follow. */
public final class MisfitFollowerException extends UserException {
    private static final long serialVersionUID = 1;

    private final String difference;

    MisfitFollowerException(Path sheet, Path project, String difference) {
        super(sheet + ": does not fit " + FileNames.name(project) + ", which it is to follow: " + difference
                + ". Lay it out in the same way, or have it stop following.");
        this.difference = difference;
    }

    /** Without the file's name or a full stop. */
    public String difference() {
        return difference;
    }
}
