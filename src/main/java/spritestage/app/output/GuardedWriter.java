package spritestage.app.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import spritestage.app.preferences.UserSettings;
import spritestage.format.write.Sidecar;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.Digests;
import spritestage.io.files.FileNames;
import spritestage.io.files.FileSet;
import spritestage.io.system.UserFolders;
import spritestage.io.write.FolderWrite;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ExportLedger;
import spritestage.project.ProjectFile;
import spritestage.project.source.ArtInUse;

/**
 * The one way in which files go into a person's folders. It never replaces the inputs, replaces another project's art or a person's own code only
 * when told to, and clears away what an earlier export left.
 *
 * @param knownProjects projects whose art is protected wherever they lie, besides those near the folder
 */
public record GuardedWriter(List<Path> knownProjects) {
    private static final int MOST_BYTES_COMPARED = 1 << 30;
    private static final int MOST_BYTES_SEARCHED = 1 << 24;
    private static final Set<String> CODE = Set.of("ts", "java", "lua", "cs", "tscn");
    private static final Set<String> UNITY_ASSETS = Set.of("anim", "controller", "meta");
    /** Every script and scene that an export writes has these words. */
    private static final String SIGNATURE = "Written by SpriteStage";

    /**
     * What a write would do to the files that are there.
     *
     * @param replaced the files that would change, but for those that the same export wrote last time
     * @param removed what an earlier export wrote, and this one does not
     * @param protectedFiles those of the replaced files that would change, and need the person's word
     */
    public record Plan(List<Path> replaced, List<Path> removed, ProtectedFiles protectedFiles, List<String> warnings) {}

    /** Knows the projects that the editor has opened lately. */
    public static GuardedWriter of(UserFolders folders) {
        try {
            return of(UserSettings.read(UserSettings.file(folders)));
        } catch (UserException e) {
            return of(UserSettings.DEFAULT); // The editor says what is wrong with its settings.
        }
    }

    public static GuardedWriter of(UserSettings settings) {
        return new GuardedWriter(settings.recent().stream()
                .filter(file -> FileNames.name(file).endsWith(ProjectFile.EXTENSION))
                .toList());
    }

    /** Refuses at once an output that is one of the inputs, for work that is long before it writes. */
    public static void requireNoInput(Collection<Path> outputs, Collection<Path> inputs) {
        outputs.stream().filter(new FileSet(inputs)::contains).findFirst().ifPresent(output -> {
            throw UserException.in(
                    output, "is an input, and inputs are never overwritten. Choose another folder or name.");
        });
    }

    /** Finishes or clears away a write into the folder that was cut short. */
    public void recover(Path folder, Progress progress) {
        FolderWrite.open(folder, progress).close();
    }

    /** Looks, and changes nothing. */
    public Plan plan(Output output) {
        requireNoInput(output.files().keySet(), output.inputs());

        List<Path> changed = output.files().entrySet().stream()
                .filter(file -> !FileNames.name(file.getKey()).endsWith(ProjectFile.EXTENSION)
                        && differs(file.getKey(), file.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        List<String> warnings = new ArrayList<>();
        List<Path> removed = new ArrayList<>(leftOvers(output, warnings));
        removed.addAll(output.removals());
        Map<Path, Path> art = new LinkedHashMap<>(ArtInUse.among(
                output.folder(),
                Stream.concat(changed.stream(), removed.stream()).toList(),
                knownProjects));
        List<Path> adopted = removed.stream().filter(art::containsKey).toList();
        if (!adopted.isEmpty()) {
            warnings.add(keeping(adopted, "a project uses as art"));
            removed.removeIf(art::containsKey);
            adopted.forEach(art::remove);
        }
        List<Path> foreign = foreign(changed, output.folder());
        return new Plan(notItsOwn(changed, output), removed, new ProtectedFiles(art, foreign), warnings);
    }

    private static List<Path> notItsOwn(List<Path> changed, Output output) {
        ExportLedger.Entry export = output.export();
        if (export == null || changed.isEmpty()) {
            return changed;
        }
        ExportLedger own = ExportLedger.read(output.folder()).earlierRunOf(export);
        return changed.stream()
                .filter(file -> !Files.isReadable(file)
                        || !own.wrote(FileNames.name(file), Digests.hex(BoundedFiles.head(file, MOST_BYTES_COMPARED))))
                .toList();
    }

    /** The scripts and scenes that do not say that they are ours, and Unity's assets, which cannot say so, that no export has written. */
    private static List<Path> foreign(List<Path> changed, Path folder) {
        Stream<Path> code = changed.stream()
                .filter(file -> CODE.contains(FileNames.extension(file)))
                .filter(file -> !new String(BoundedFiles.head(FileNames.target(file), MOST_BYTES_SEARCHED), UTF_8)
                        .contains(SIGNATURE));
        List<Path> assets = changed.stream()
                .filter(file -> UNITY_ASSETS.contains(FileNames.extension(file)))
                .toList();
        ExportLedger ledger = assets.isEmpty() ? new ExportLedger(List.of()) : ExportLedger.read(folder);
        return Stream.concat(code, assets.stream().filter(file -> !ledger.lists(FileNames.name(file))))
                .toList();
    }

    /**
     * Writes all of the files or none, and returns what it did.
     *
     * @param mayReplace says which of the protected files the person has agreed to replace
     */
    public Plan write(Output output, Predicate<Path> mayReplace, Progress progress) {
        return write(output, mayReplace, () -> {}, progress);
    }

    /** The precondition runs once no other writer can come between it and the write. It refuses by throwing. */
    public Plan write(Output output, Predicate<Path> mayReplace, Runnable precondition, Progress progress) {
        try (FolderWrite write = FolderWrite.open(output.folder(), progress)) {
            precondition.run();
            Plan plan = plan(output);
            if (!plan.protectedFiles.all().stream().allMatch(mayReplace)) {
                throw new ProtectedFiles.Refusal(plan.protectedFiles, plan.replaced);
            }
            Map<Path, byte[]> files = new LinkedHashMap<>(output.files());
            ExportLedger.Entry export = output.export();
            // A link in the ledger's place could lead to anything.
            if (export != null && !Files.isSymbolicLink(ExportLedger.fileIn(output.folder()))) {
                files.put(
                        ExportLedger.fileIn(output.folder()),
                        ExportLedger.read(output.folder()).with(export).encode());
            }
            write.commit(files, plan.removed);
            return plan;
        }
    }

    /** What earlier exports wrote, that this one has no use for, and that nobody has changed since. */
    private static List<Path> leftOvers(Output output, List<String> warnings) {
        ExportLedger.Entry export = output.export();
        if (export == null) {
            return List.of();
        }
        Path folder = FileNames.target(output.folder());
        ExportLedger ledger = ExportLedger.read(folder);
        ExportLedger superseded = ledger.supersededBy(export);
        ExportLedger staying = ledger.with(export);
        FileSet needed = new FileSet(Stream.concat(output.files().keySet().stream(), output.inputs().stream())
                .toList());
        List<Path> unchanged = new ArrayList<>();
        List<Path> changed = new ArrayList<>();
        // The names come from the folder and not from the ledger, so that no ledger can point outside it.
        for (Path file : superseded.entries().isEmpty() ? List.<Path>of() : BoundedFiles.list(folder)) {
            String name = FileNames.name(file);
            if (superseded.lists(name)
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && !export.files().containsKey(name)
                    && !needed.contains(file)) {
                String digest = Digests.hex(BoundedFiles.head(file, MOST_BYTES_COMPARED));
                if (!staying.wrote(name, digest)) {
                    (superseded.wrote(name, digest) ? unchanged : changed)
                            .add(output.folder().resolve(name));
                }
            }
        }
        if (!changed.isEmpty()) {
            warnings.add(keeping(changed, "was changed after it was exported"));
        }
        String sidecar = export.stem() + Sidecar.SUFFIX;
        if (!export.files().containsKey(sidecar) && !ledger.lists(sidecar) && Files.exists(folder.resolve(sidecar))) {
            warnings.add(keeping(List.of(folder.resolve(sidecar)), "no export there is known to have written"));
        }
        return unchanged;
    }

    private static String keeping(List<Path> files, String why) {
        return "This export has no use for " + FileNames.quoteAll(files) + ", but leaves alone what " + why
                + ". Delete what you do not need.";
    }

    private static boolean differs(Path file, byte[] content) {
        Path target = FileNames.target(file);
        return Files.isRegularFile(target)
                && (!Files.isReadable(target)
                        || !Arrays.equals(content, BoundedFiles.head(target, content.length + 1)));
    }
}
