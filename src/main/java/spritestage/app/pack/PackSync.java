package spritestage.app.pack;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import spritestage.app.output.GuardedWriter;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.system.Daemons;
import spritestage.io.system.UserFolders;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.message.UserException;

/**
 * Brings a folder up to date with a pack. Files are fetched into the user's cache and checked, and go into the folder together only when all have come.
 * A sync that is cut off therefore leaves the old revision whole, and the next one fetches only the rest.
 */
public final class PackSync {
    private static final int WORKERS = 8;
    private static final int ATTEMPTS = 4;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(50);

    private final PackSource source;
    private final PackFolder folder;
    private final Path downloads;
    private final Progress progress;

    public PackSync(
            String pack, Path out, UserFolders folders, GuardedWriter writer, boolean force, Progress progress) {
        this.source = PackSource.of(pack);
        this.folder = new PackFolder(out, PackIndex.STATE, writer, force);
        this.downloads = folders.downloads()
                .resolve(Digests.hex(FileNames.target(out).toString()).substring(0, 32));
        this.progress = progress;
        if (source instanceof PackSource.Folder own
                && FileNames.target(own.path()).equals(FileNames.target(out))) {
            throw UserException.in(out, "is the pack itself. Choose another folder.");
        }
    }

    public PackChange run() {
        PackIndex index = index();
        for (int attempt = 1; ; attempt++) {
            try {
                return sync(index);
            } catch (FetchFailure e) {
                // A new revision may have been published meanwhile, over the files of this one.
                PackIndex newer = attempt < ATTEMPTS ? index() : index;
                if (newer.equals(index)) {
                    throw new UserException(e.getMessage() + " " + folder.path() + " was left as it was.", e);
                }
                index = newer;
            }
        }
    }

    private PackIndex index() {
        byte[] bytes = retrying(() -> source.read(PackIndex.NAME, PackIndex.MAX_MEGABYTES << 20));
        if (bytes.length > PackIndex.MAX_MEGABYTES << 20) {
            throw new UserException(
                    source.locate(PackIndex.NAME) + ": is larger than the limit of 32 MB for a pack's index.");
        }
        return PackIndex.parse(source.locate(PackIndex.NAME), bytes);
    }

    private PackChange sync(PackIndex index) {
        Optional<PackIndex> old = folder.current(progress);
        List<String> lacking = folder.lacking(index);
        if (lacking.isEmpty() && old.equals(Optional.of(index))) {
            return new PackChange(index, List.of(), 0, List.of());
        }
        Map<String, byte[]> contents = fetchAll(index, lacking);
        contents.put(PackIndex.STATE, index.encodeAsState());
        PackChange change = folder.replace(old, index, contents, List.of(), progress);
        if (Files.isDirectory(downloads)) {
            BoundedFiles.list(downloads).forEach(AtomicFiles::deleteIfPossible);
            AtomicFiles.deleteIfPossible(downloads);
        }
        return change.after(old
                .filter(before -> before.revision() > index.revision())
                .map(before ->
                        "The pack has gone back from revision " + before.revision() + " to " + index.revision() + ".")
                .stream()
                .toList());
    }

    /** Files that are the same are fetched once. */
    private Map<String, byte[]> fetchAll(PackIndex index, List<String> paths) {
        ExecutorService workers = Executors.newFixedThreadPool(WORKERS, Daemons.named("Fetch"));
        try {
            Map<PackIndex.Listed, Future<byte[]>> fetches = new HashMap<>();
            paths.forEach(path -> fetches.computeIfAbsent(
                    requireNonNull(index.files().get(path)), file -> workers.submit(() -> fetch(path, file))));
            Map<String, byte[]> contents = new LinkedHashMap<>();
            for (String path : paths) {
                progress.report("Fetching", contents.size(), paths.size());
                contents.put(
                        path,
                        requireNonNull(fetches.get(index.files().get(path))).get());
            }
            return contents;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new FetchFailure(UserException.explaining(requireNonNullElse(e.getCause(), e)));
        } finally {
            workers.shutdownNow();
        }
    }

    private byte[] fetch(String path, PackIndex.Listed file) {
        Path kept = downloads.resolve(file.sha256());
        byte[] earlier = Files.isRegularFile(kept) ? BoundedFiles.head(kept, file.size()) : null;
        if (earlier != null && PackIndex.Listed.of(earlier).equals(file)) {
            return earlier;
        }
        byte[] content = retrying(() -> {
            byte[] read = source.read(path, file.size());
            if (!PackIndex.Listed.of(read).equals(file)) {
                throw new UserException(
                        source.locate(path)
                                + ": does not have the hash and size that the index gives it. Publish or upload the pack again.");
            }
            return read;
        });
        if (source instanceof PackSource.Web) {
            AtomicFiles.write(kept, content);
        }
        return content;
    }

    private static byte[] retrying(Supplier<byte[]> read) {
        for (int attempt = 1; ; attempt++) {
            try {
                return read.get();
            } catch (UserException e) {
                if (attempt == ATTEMPTS) {
                    throw e;
                }
                Progress.pause(FIRST_PAUSE.multipliedBy((long) attempt * attempt));
            }
        }
    }

    private static final class FetchFailure extends UserException {
        private static final long serialVersionUID = 1;

        FetchFailure(UserException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
