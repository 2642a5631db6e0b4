package spritestage.app.open;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.system.UserFolders;
import spritestage.message.Message;
import spritestage.message.UserException;
import spritestage.project.recovery.Recovery;
import spritestage.sheet.Problem;

/**
 * A document, and where it came from.
 *
 * @param name what to call it, and its exports
 * @param saved the project that it was read from or last saved to, if any
 * @param readAt when the reading of its art began
 */
public record Opened(
        Document document, String name, @Nullable SavedFile saved, Instant readAt) {
    /** A project file, and the digest by which a change by another program shows. */
    public record SavedFile(Path path, String digest) {
        static SavedFile of(Path path, byte[] content) {
            return new SavedFile(FileNames.target(path), Digests.hex(content));
        }
    }

    /** Every file that went into the document. */
    public List<Path> inputs() {
        return Stream.concat(
                        document.sourceFiles().stream(),
                        Stream.ofNullable(saved).map(SavedFile::path))
                .toList();
    }

    /** The folder of the project or else of its art, unless that has no home yet: then the person's own. */
    public Path home(UserFolders folders) {
        return isUnsavedArt(folders) ? Path.of(System.getProperty("user.home")) : FileNames.folder(file());
    }

    public boolean isUnsavedArt(UserFolders folders) {
        return file().startsWith(folders.unsavedArt());
    }

    /** The project, or else its first source. */
    public Path file() {
        return saved != null ? saved.path() : document.sources().get(0).path();
    }

    public void keepIn(Recovery recovery) {
        recovery.save(document, name, saved == null ? null : saved.path(), saved == null ? null : saved.digest());
    }

    public Opened withDocument(Document changed) {
        return new Opened(changed, name, saved, readAt);
    }

    /** The document, unless some of its art could not be read: whatever is made from it would have holes. */
    public Document whole() {
        List<Message> errors = document.problems().stream()
                .filter(Problem::isError)
                .map(Problem::asMessage)
                .toList();
        if (!errors.isEmpty()) {
            throw new UserException(errors, null);
        }
        return document;
    }
}
