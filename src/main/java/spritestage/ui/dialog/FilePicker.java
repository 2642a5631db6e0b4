package spritestage.ui.dialog;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks a person for files. The system's dialogs cannot be driven by a test, so a test brings its own. */
public interface FilePicker {
    List<Path> files(String title);

    Optional<Path> file(String title);

    /** A file of any type. */
    default Optional<Path> program(String title) {
        return file(title);
    }

    Optional<Path> folder(String title);

    /** The picker has already asked before an existing file is returned. */
    Optional<Path> saveAs(String title, Path suggestion, String... extensions);
}
