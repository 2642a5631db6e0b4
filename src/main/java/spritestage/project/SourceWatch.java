package spritestage.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.format.ImageFinder;
import spritestage.format.Imported;
import spritestage.io.FileNames;
import spritestage.sheet.Fingerprint;
import spritestage.sheet.Frame;

/**
 * Tells when a source's files have changed and then held still. It polls, which works on network drives and with
 * editors that save by renaming, and it takes the time as an argument, so that its rules can be tested without waiting.
 */
public final class SourceWatch {
    /** How long the files must be unchanged before they are taken to be whole. */
    public static final long QUIET_MS = 400;
    /** How long the other half of a data file and its image is waited for. */
    public static final long PARTNER_MS = 2500;

    private final Path source;
    private List<Path> files;
    private Map<Path, Stamp> read;
    private Map<Path, Stamp> seen;
    private long seenAt;
    private @Nullable String awaited;

    private record Stamp(long modified, long size, @Nullable Object identity) {}

    /**
     * The files have settled in a new state.
     *
     * @param partial whether only some of the files that make one export changed, so that the rest may yet follow
     */
    public record Change(Set<Path> files, boolean partial) {}

    /** A file that was modified after the source was read counts as changed from the start. */
    public SourceWatch(Path source, List<Path> files, Instant readAt) {
        this.source = source;
        this.files = files;
        this.seen = stamps();
        this.read = new HashMap<>(seen);
        long now = System.currentTimeMillis();
        read.values().removeIf(stamp -> stamp.modified > readAt.toEpochMilli() && stamp.modified <= now);
    }

    /** Whether a data file alone has changed, and now cuts other frames from the old image. Its new image is still to come. */
    public static boolean awaitsImage(Source source, Imported imported, Change change) {
        Function<List<Frame>, List<Fingerprint>> pictures = frames ->
                frames.stream().map(frame -> frame.art().fingerprint()).toList();
        return change.partial()
                && change.files.equals(Set.of(source.path()))
                && !source.reading().failed()
                && imported.files().equals(source.reading().files())
                && !pictures.apply(imported.sheet().frames()).equals(pictures.apply(source.frames()));
    }

    public Optional<Change> poll(long nowMs) {
        Map<Path, Stamp> stamps = stamps();
        if (!stamps.equals(seen)) {
            seen = stamps;
            seenAt = nowMs;
        }
        Set<Path> changed = Stream.concat(seen.keySet().stream(), read.keySet().stream())
                .filter(file -> !Objects.equals(seen.get(file), read.get(file)))
                .collect(Collectors.toSet());
        boolean partial = !Files.isDirectory(source) && !changed.containsAll(files);
        if (changed.isEmpty() || nowMs - seenAt < (partial ? PARTNER_MS : QUIET_MS)) {
            return Optional.empty();
        }
        read = seen;
        return Optional.of(new Change(changed, partial));
    }

    /** Watches too for an image that the source names and that was not beside it. */
    public void alsoWaitFor(@Nullable String image) {
        awaited = image;
    }

    /** Follows the files that the latest reading used. Those already known keep their state. */
    public void follow(List<Path> newFiles) {
        if (!newFiles.equals(files)) {
            files = newFiles;
            Map<Path, Stamp> stamps = stamps();
            stamps.replaceAll((file, stamp) -> read.getOrDefault(file, stamp));
            read = stamps;
        }
    }

    private Map<Path, Stamp> stamps() {
        Map<Path, Stamp> stamps = new HashMap<>();
        for (Path file : files) {
            stamp(file, stamps);
        }
        if (awaited != null && Files.exists(source)) {
            ImageFinder.beside(source, awaited).ifPresent(image -> stamp(image, stamps));
        }
        if (Files.isDirectory(source)) {
            try (Stream<Path> entries = Files.walk(source, 2)) {
                entries.filter(entry -> FileNames.extension(entry).equals("png") && !stamps.containsKey(entry))
                        .forEach(entry -> stamp(entry, stamps));
            } catch (IOException | UncheckedIOException e) {
                stamps.clear(); // The folder is changing as we look, which the next poll will see.
            }
        }
        return stamps;
    }

    private static void stamp(Path file, Map<Path, Stamp> stamps) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isDirectory()) {
                stamps.put(
                        file,
                        new Stamp(attributes.lastModifiedTime().toMillis(), attributes.size(), attributes.fileKey()));
            }
        } catch (IOException e) {
            stamps.remove(file); // A missing file is a state like any other.
        }
    }
}
