package spritestage.io.files;

import java.nio.file.Path;
import java.util.List;
import spritestage.message.UserException;

/**
 * Keeps the whole process to some folders. A sheet or a project can name files anywhere, so this is checked where files are
 * opened and written, and not where they are named.
 */
public final class Confinement {
    /** Empty where there is no limit. The first is the one that a person knows of. */
    private static volatile List<Path> folders = List.of();

    private Confinement() {}

    public static void during(List<Path> allowed, Runnable work) {
        folders = allowed.stream().map(FileNames::target).toList();
        try {
            work.run();
        } finally {
            folders = List.of();
        }
    }

    /** Links are followed. */
    public static void require(Path file) {
        List<Path> allowed = folders;
        if (!allowed.isEmpty() && allowed.stream().noneMatch(FileNames.target(file)::startsWith)) {
            throw outside(file, allowed.get(0));
        }
    }

    public static UserException outside(Path file, Path folder) {
        return UserException.in(
                file,
                "is outside " + folder
                        + ", the only folder that may be used here. Copy it into that folder, or choose a place there.");
    }
}
