package spritestage.app.pack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.app.output.ProtectedFiles;
import spritestage.io.files.FileNames;
import spritestage.io.write.AtomicFiles;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;

/**
 * A folder that holds one revision of a pack: where it is published, or where it is synced to.
 *
 * @param indexName the file there that lists the revision
 */
record PackFolder(Path path, String indexName, GuardedWriter writer, boolean force) {
    /** A write that a crash cut short is finished first. */
    Optional<PackIndex> current(Progress progress) {
        if (Files.isDirectory(path)) {
            writer.recover(path, progress);
        }
        return PackIndex.in(PackIndex.resolve(path, indexName));
    }

    /** The paths whose files are not there as the revision lists them. */
    List<String> lacking(PackIndex wanted) {
        List<String> lacking = new ArrayList<>();
        wanted.files().forEach((name, file) -> {
            Progress.stopIfCancelled();
            if (!file.isAt(PackIndex.resolve(path, name))) {
                lacking.add(name);
            }
        });
        return lacking;
    }

    /** Writes the files in their order, and removes those that only the old revision had: all of that, or nothing. */
    PackChange replace(
            Optional<PackIndex> old,
            PackIndex next,
            Map<String, byte[]> contents,
            List<Path> inputs,
            Progress progress) {
        NavigableMap<String, PackIndex.Listed> before =
                old.map(PackIndex::files).orElseGet(TreeMap::new);
        Map<Path, byte[]> files = new LinkedHashMap<>();
        contents.forEach((name, content) -> files.put(PackIndex.resolve(path, name), content));
        List<Path> foreign = contents.keySet().stream()
                .filter(name -> next.files().containsKey(name) && !before.containsKey(name))
                .map(path::resolve)
                .filter(Files::exists)
                .toList();
        if (!force && !foreign.isEmpty()) {
            throw new ProtectedFiles.Refusal(new ProtectedFiles(Map.of(), foreign), List.of());
        }
        List<Path> dropped = new ArrayList<>();
        List<String> kept = new ArrayList<>();
        List<String> restored = new ArrayList<>();
        before.forEach((name, was) -> {
            Path file = PackIndex.resolve(path, name);
            if (Files.exists(file)
                    && (contents.containsKey(name) || !next.files().containsKey(name))) {
                if (!was.isAt(file)) {
                    (contents.containsKey(name) ? restored : kept).add(name);
                } else if (!contents.containsKey(name)) {
                    dropped.add(file);
                }
            }
        });
        GuardedWriter.Plan done = writer.write(
                new Output(path, files, inputs, null, dropped),
                file -> force,
                () -> {
                    if (!PackIndex.in(path.resolve(indexName)).equals(old)) {
                        throw UserException.in(
                                path, "was changed by another program meanwhile, so nothing was written. Try again.");
                    }
                },
                progress);
        done.removed().stream()
                .map(FileNames::parent)
                .filter(folder -> !folder.equals(path))
                .forEach(AtomicFiles::deleteIfPossible);
        List<String> warnings = new ArrayList<>(done.warnings());
        if (!restored.isEmpty()) {
            warnings.add(Text.quoteAll(restored) + " had been changed there, and the pack's own took that place.");
        }
        if (!kept.isEmpty()) {
            warnings.add("The pack no longer has " + Text.quoteAll(kept)
                    + ", which had been changed and so was left. Delete what you do not need.");
        }
        return new PackChange(
                next,
                contents.keySet().stream().filter(next.files()::containsKey).toList(),
                done.removed().size(),
                warnings);
    }
}
