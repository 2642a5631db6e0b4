package spritestage.io.files;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/** Files that are known under whatever name: through links, by a hard link, or in another case on a disk that ignores it. */
public final class FileSet {
    private final Set<Object> identities;

    public FileSet(Collection<Path> files) {
        identities = files.stream().map(FileSet::identity).collect(Collectors.toSet());
    }

    public boolean contains(Path file) {
        return identities.contains(identity(file));
    }

    /** A file that is not there has only its path. */
    private static Object identity(Path file) {
        Path target = FileNames.target(file);
        try {
            return requireNonNullElse(
                    Files.readAttributes(target, BasicFileAttributes.class).fileKey(), target);
        } catch (IOException e) {
            return target;
        }
    }
}
