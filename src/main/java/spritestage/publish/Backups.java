package spritestage.publish;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.atproto.Identity;
import spritestage.atproto.Repo;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.message.UserException;

/** Keeps each avatar that is replaced or removed, since the PDS deletes its blobs at once. None is ever deleted. */
public record Backups(Path root) {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The folders of every account's backups, the newest first. */
    public List<Path> all() {
        return newestFirst(subfolders(root).flatMap(Backups::subfolders));
    }

    /** The folders of one account's backups, the newest first. */
    public List<Path> of(String did) {
        return newestFirst(subfolders(folderOf(did)));
    }

    /** The backup with this name or at this path, or with none the newest. */
    public Backup find(Identity identity, @Nullable String wanted) {
        List<Path> own = of(identity.did());
        return Backup.read(own.stream()
                .filter(folder -> wanted == null || FileNames.name(folder).equals(wanted))
                .findFirst()
                .or(() -> Optional.ofNullable(wanted)
                        .map(File::new)
                        .filter(File::exists)
                        .map(File::toPath))
                .orElseThrow(() -> new UserException(
                        wanted == null
                                ? Message.of("There is no backup of " + identity.name() + " in " + root
                                        + ". One is made each time SpriteStage replaces or removes the avatar.")
                                : new Message(
                                        identity.name() + " has no backup " + Text.quote(wanted)
                                                + ". Choose one from the list of its backups.",
                                        Remedy.LIST_BACKUPS))));
    }

    /** A second try at one publish makes no second copy. */
    Backup save(Published published, Repo.Stored stored, Instant now) {
        String did = published.identity().did();
        try {
            Optional<Path> newest = of(did).stream().findFirst();
            return newest.flatMap(folder -> ifWhole(folder, published, stored))
                    .orElseGet(
                            () -> Backup.write(folderOf(did).resolve(nameAfter(newest, now)), published, stored, now));
        } catch (UserException e) {
            throw new UserException(
                    "The current avatar could not be backed up, so it was not replaced. " + e.getMessage(), e);
        }
    }

    /** Names give the order, so each comes after the last even when the clock has been put back. */
    private static String nameAfter(Optional<Path> newest, Instant now) {
        String name = STAMP.format(now);
        return newest.map(FileNames::name)
                .filter(last -> last.compareTo(name) >= 0)
                .map(last -> last + "+")
                .orElse(name);
    }

    private static Optional<Backup> ifWhole(Path folder, Published published, Repo.Stored stored) {
        try {
            return Optional.of(Backup.read(folder))
                    .filter(backup -> backup.record().equals(stored.value())
                            && backup.blobs().keySet().equals(published.blobs().keySet()));
        } catch (UserException e) {
            return Optional.empty();
        }
    }

    private Path folderOf(String did) {
        return root.resolve(FileNames.safe(did));
    }

    private static List<Path> newestFirst(Stream<Path> folders) {
        return folders.filter(folder -> Files.exists(folder.resolve(Backup.MANIFEST)))
                .sorted(Comparator.comparing(FileNames::name).reversed())
                .toList();
    }

    private static Stream<Path> subfolders(Path folder) {
        return Files.isDirectory(folder)
                ? BoundedFiles.list(folder).stream().filter(Files::isDirectory)
                : Stream.empty();
    }
}
