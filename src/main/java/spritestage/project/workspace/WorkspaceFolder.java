package spritestage.project.workspace;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import spritestage.format.read.Probe;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ExportLedger;

/** Lists the files under a workspace's folder, less what is hidden, what builds wrote, and published packs. */
public final class WorkspaceFolder extends SimpleFileVisitor<Path> {
    /** The index of a published pack. */
    public static final String PACK_INDEX = "latest.json";

    /** The folder of an image model's own pictures, beside the sprites that were made from them. */
    public static final String ORIGINALS = "spritestage-originals";

    private static final int MOST_ENTRIES = 500_000;

    private final Workspace workspace;
    private final Set<Path> targetFolders;
    private final SortedMap<String, Entry> files = new TreeMap<>();
    private final Set<Path> built = new HashSet<>();
    private int seen;

    /** A file, with what shows that it has changed. */
    public record Entry(Path file, long size, FileTime modified) {}

    private WorkspaceFolder(Workspace workspace) {
        this.workspace = workspace;
        this.targetFolders =
                workspace.targets().stream().map(workspace::folderOf).collect(Collectors.toSet());
    }

    /** By their paths as patterns spell them. */
    public static SortedMap<String, Entry> list(Workspace workspace) {
        WorkspaceFolder walk = new WorkspaceFolder(workspace);
        try {
            Files.walkFileTree(workspace.folder(), EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
        } catch (IOException e) {
            throw UserException.reading(
                    e instanceof FileSystemException system && system.getFile() != null
                            ? Path.of(system.getFile())
                            : workspace.folder(),
                    e);
        }
        return walk.files;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        if (!folder.equals(workspace.folder())
                && (isPassedOver(folder) || targetFolders.contains(FileNames.target(folder)) || isPack(folder))) {
            return FileVisitResult.SKIP_SUBTREE;
        }
        ExportLedger.read(folder).entries().stream()
                .filter(entry -> entry.format().equals(ExportLedger.BUILD))
                .flatMap(entry -> entry.files().keySet().stream())
                .filter(name -> FileNames.safe(name).equals(name))
                .forEach(name -> built.add(folder.resolve(name)));
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        Progress.stopIfCancelled();
        if (++seen > MOST_ENTRIES) {
            throw UserException.in(
                    workspace.folder(),
                    "has more than the limit of 500,000 files. Put the workspace in the folder of the art, or exclude some folders.");
        }
        if (!attributes.isOther() && !String.valueOf(file.getFileName()).startsWith(".") && !built.contains(file)) {
            files.put(pathOf(file), new Entry(file, attributes.size(), attributes.lastModifiedTime()));
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
        if (failure instanceof FileSystemLoopException
                || failure instanceof NoSuchFileException
                || isPassedOver(file)) {
            return FileVisitResult.CONTINUE;
        }
        throw failure;
    }

    private static boolean isPack(Path folder) {
        return Files.isRegularFile(folder.resolve(PACK_INDEX))
                && new Probe(folder.resolve(PACK_INDEX)).headText().contains("\"publish_rev\"");
    }

    private boolean isPassedOver(Path folder) {
        String name = FileNames.name(folder);
        return name.startsWith(".")
                || name.equals("node_modules")
                || name.equals(ORIGINALS)
                || name.equals("__MACOSX")
                || workspace.exclude().matches(pathOf(folder));
    }

    private String pathOf(Path file) {
        return Normalizer.normalize(
                workspace.folder().relativize(file).toString().replace(File.separatorChar, '/'), Normalizer.Form.NFC);
    }
}
