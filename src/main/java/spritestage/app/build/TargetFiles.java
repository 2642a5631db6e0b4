package spritestage.app.build;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import spritestage.app.output.Output;
import spritestage.format.packed.ImageFinder;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.project.ExportLedger;
import spritestage.project.SourceJson;
import spritestage.project.workspace.Workspace;

/** The files that a build gives, by their folders: who gives each one, and which have yet to be written. */
final class TargetFiles {
    private final Workspace workspace;
    private final BuildCache cache;
    private final Map<String, Claim> claims = new HashMap<>();
    private final Map<Path, Map<String, String>> expected = new LinkedHashMap<>();
    private final Map<Path, byte[]> waiting = new LinkedHashMap<>();
    private long waitingBytes;

    private record Claim(String owner, String digest) {}

    TargetFiles(Workspace workspace, BuildCache cache) {
        this.workspace = workspace;
        this.cache = cache;
        workspace.targets().forEach(target -> expected.put(workspace.folderOf(target), new TreeMap<>()));
    }

    boolean areInPlace(Map<Path, String> digests) {
        return digests.entrySet().stream()
                .allMatch(file -> cache.digestOf(file.getKey()).equals(file.getValue()));
    }

    /** Refuses, and takes none of them, if another has given one of the names to other content. */
    void claim(String owner, Map<Path, String> digests) {
        digests.forEach((file, digest) -> {
            Claim earlier = claims.get(ImageFinder.loosely(file.toString()));
            if (earlier != null && !earlier.digest.equals(digest)) {
                throw clash(earlier.owner + " and " + owner, file);
            }
        });
        digests.forEach((file, digest) -> {
            claims.putIfAbsent(ImageFinder.loosely(file.toString()), new Claim(owner, digest));
            requireNonNull(expected.get(FileNames.folder(file))).put(FileNames.name(file), digest);
        });
    }

    static UserException clash(String owners, Path file) {
        return UserException.in(
                file, "would be written by " + owners + ". Rename one, or give each target a folder of its own.");
    }

    Set<String> namesIn(Path folder) {
        return requireNonNull(expected.get(folder)).keySet();
    }

    /** Those that are in place already are not written again. */
    void add(Map<Path, byte[]> files, Map<Path, String> digests) {
        files.forEach((file, content) -> {
            if (!cache.digestOf(file).equals(digests.get(file))) {
                waiting.put(file, content);
                waitingBytes += content.length;
            }
        });
    }

    long waitingBytes() {
        return waitingBytes;
    }

    /** What earlier builds wrote that this one does not give. */
    List<Path> leftOvers() {
        return expected.keySet().stream()
                .flatMap(folder -> listed(folder).keySet().stream()
                        .filter(name -> !namesIn(folder).contains(name)
                                && FileNames.safe(name).equals(name))
                        .map(folder::resolve))
                .filter(Files::exists)
                .toList();
    }

    /** What is waiting, as a write for each folder. Only the outputs of a {@code complete} build clear away leftovers. */
    List<Output> take(boolean complete, List<Path> inputs) {
        List<Output> outputs = new ArrayList<>();
        expected.forEach((folder, digests) -> {
            Map<Path, byte[]> files = new LinkedHashMap<>(waiting);
            files.keySet().removeIf(file -> !FileNames.folder(file).equals(folder));
            Map<String, String> before = listed(folder);
            Map<String, String> after = new TreeMap<>(complete ? Map.of() : before);
            after.putAll(digests);
            if (!files.isEmpty() || !after.equals(before)) {
                outputs.add(new Output(folder, files, inputs, entry(folder, after)));
            }
        });
        waiting.clear();
        waitingBytes = 0;
        return outputs;
    }

    /** The files that a write would replace, and that no export there is known to have written. */
    static List<Path> unknownIn(Output output) {
        Set<String> known = ExportLedger.read(output.folder()).entries().stream()
                .flatMap(entry -> entry.files().keySet().stream())
                .collect(Collectors.toSet());
        return output.files().keySet().stream()
                .filter(file -> !known.contains(FileNames.name(file)) && Files.exists(file))
                .toList();
    }

    private Map<String, String> listed(Path folder) {
        return ExportLedger.read(folder).earlierRunOf(entry(folder, Map.of())).entries().stream()
                .findFirst()
                .map(ExportLedger.Entry::files)
                .orElse(Map.of());
    }

    private ExportLedger.Entry entry(Path folder, Map<String, String> digests) {
        String origin =
                Digests.hex(SourceJson.relative(workspace.folder(), folder)).substring(0, 16);
        return new ExportLedger.Entry(origin, ExportLedger.BUILD, origin, digests);
    }
}
