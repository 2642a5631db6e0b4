package spritestage.project.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.format.clips.ClipsFile;
import spritestage.format.clips.ClipsFiles;
import spritestage.format.read.Imported;
import spritestage.format.read.MapNames;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pictures;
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

    /** A disk's clock runs a little behind, so a file that was written just after a reading may seem older than it. */
    public static final Duration CLOCK_LAG = Duration.ofMillis(50);

    /** A sheet with more pictures than this gains all its maps at once, so the first few tell. */
    private static final int MOST_AWAITING_MAPS = 8;

    private final Path source;
    private List<Path> files;
    private Map<Path, Stamp> read;
    private Map<Path, Stamp> seen;
    private long seenAt;
    private boolean watchesFolder;
    private boolean isProgram;

    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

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
        read.values().removeIf(stamp -> isAfter(stamp, readAt));
    }

    /** Whether a data file alone has changed, and now cuts other frames from the old image. Its new image is still to come. */
    public static boolean awaitsImage(Source source, Imported imported, Set<Path> changed) {
        Function<List<Frame>, List<Fingerprint>> pictures = frames ->
                frames.stream().map(frame -> frame.art().fingerprint()).toList();
        return source.options().like() == null
                && !source.isProgram()
                && changed.contains(source.path())
                && changed.stream().allMatch(file -> file.equals(source.path()) || ClipsFile.hasSuffix(file))
                && imported.files().stream()
                        .anyMatch(file ->
                                !changed.contains(file) && !MapNames.hasSuffix(file) && Pictures.isPicture(file))
                && !source.reading().failed()
                && imported.files().equals(source.reading().files())
                && !pictures.apply(imported.sheet().frames()).equals(pictures.apply(source.frames()));
    }

    /** A program's files are saved one at a time, so none of them waits for the others. */
    public void setProgram(boolean program) {
        isProgram = program;
    }

    public Optional<Change> poll(long nowMs) {
        Map<Path, Stamp> stamps = stamps();
        if (!stamps.equals(seen)) {
            seen = stamps;
            seenAt = nowMs;
        }
        Set<Path> changed = Stream.concat(seen.keySet().stream(), read.keySet().stream())
                .filter(file ->
                        !Objects.equals(seen.get(file), read.get(file)) && !file.equals(FileNames.folder(source)))
                .collect(Collectors.toSet());
        // A map is no half of an export: it and its picture are saved one at a time.
        Predicate<Path> isArt = file -> file.equals(source) || !MapNames.hasSuffix(file);
        boolean partial = !Files.isDirectory(source)
                && !isProgram
                && (changed.isEmpty() || changed.stream().anyMatch(isArt))
                && !files.stream().filter(isArt).allMatch(changed::contains);
        if (!isSettling() || nowMs - seenAt < (partial ? PARTNER_MS : QUIET_MS)) {
            return Optional.empty();
        }
        read = seen;
        return Optional.of(new Change(changed, partial));
    }

    /** Whether the last poll saw a change that has yet to hold still. */
    public boolean isSettling() {
        return !seen.equals(read);
    }

    /**
     * Follows the files that a reading reached. Those already known keep their state.
     *
     * @param lacksFile whether the reading failed, so that any file which comes into the source's folder may mend it
     */
    public void follow(List<Path> newFiles, boolean lacksFile, Instant readAt) {
        if (!newFiles.equals(files) || lacksFile != watchesFolder) {
            Set<Path> known = new HashSet<>(files);
            Map<Path, Stamp> before = read;
            files = newFiles;
            watchesFolder = lacksFile;
            seen = stamps();
            read = new HashMap<>(seen);
            read.entrySet()
                    .removeIf(file -> !before.containsKey(file.getKey())
                            && (known.contains(file.getKey()) || isAfter(file.getValue(), readAt)));
            read.replaceAll(before::getOrDefault);
        }
    }

    /** A time in the future comes from another machine's clock, and says nothing. */
    private static boolean isAfter(Stamp stamp, Instant readAt) {
        Instant modified = stamp.modified.toInstant();
        return modified.isAfter(readAt) && !modified.isAfter(Instant.now());
    }

    private Map<Path, Stamp> stamps() {
        Map<Path, Stamp> stamps = new HashMap<>();
        files.stream()
                .filter(file -> !file.equals(source) || !Files.isDirectory(source))
                .forEach(file -> stamp(file, stamps));
        // An export may gain a clips file or a map while its other files stay as they are.
        stamp(ClipsFiles.pathFor(source), stamps);
        files.stream()
                .filter(file -> Pictures.hasExtension(file) && !MapNames.hasSuffix(file))
                .limit(MOST_AWAITING_MAPS)
                .flatMap(MapNames::candidatesFor)
                .forEach(map -> stamp(map, stamps));
        if (watchesFolder) {
            stamp(FileNames.folder(source), stamps);
        }
        if (Files.isDirectory(source)) {
            try (Stream<Path> entries = Files.walk(source, 2, FileVisitOption.FOLLOW_LINKS)) {
                entries.filter(entry -> (Pictures.hasExtension(entry) || ClipsFile.hasSuffix(entry))
                                && !stamps.containsKey(entry))
                        .forEach(entry -> stamp(entry, stamps));
            } catch (IOException | UncheckedIOException e) {
                return stamps; // The folder is changing as we look, which the next poll will see.
            }
        }
        return stamps;
    }

    private static void stamp(Path file, Map<Path, Stamp> stamps) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            stamps.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
        } catch (IOException e) {
            stamps.remove(file); // A missing file is a state like any other.
        }
    }
}
