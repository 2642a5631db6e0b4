package spritestage.app.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import spritestage.app.open.PlannedSource;
import spritestage.app.open.SourcePlanner;
import spritestage.app.output.GuardedWriter;
import spritestage.app.output.Output;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.project.ProjectFile;
import spritestage.project.workspace.Workspace;
import spritestage.project.workspace.WorkspaceFile;
import spritestage.project.workspace.WorkspaceFolder;
import spritestage.sheet.NumberedName;

/** Makes and changes workspace files. */
public final class Workspaces {
    private Workspaces() {}

    /** A workspace of every sheet under a folder, in which each folder that holds only the numbered frames of one sheet is that sheet. */
    public static Workspace plan(Workspace plain, Progress progress) {
        if (!Files.isDirectory(plain.folder())) {
            throw UserException.in(plain.folder(), "is not a folder. Name the one that has your sheets.");
        }
        Map<Path, List<Path>> byFolder = WorkspaceFolder.list(plain).values().stream()
                .map(WorkspaceFolder.Entry::file)
                .collect(Collectors.groupingBy(FileNames::folder, TreeMap::new, Collectors.toList()));
        Set<Path> parents = byFolder.keySet().stream().map(FileNames::folder).collect(Collectors.toSet());
        return plain.withFrameFolders(byFolder.keySet().stream()
                .filter(folder -> !folder.equals(plain.folder())
                        && !parents.contains(folder)
                        && areFrames(folder, byFolder.getOrDefault(folder, List.of()), progress))
                .map(plain::pathOf)
                .toList());
    }

    public static Output fileOf(Workspace workspace) {
        return Output.of(workspace.file(), WorkspaceFile.encode(workspace), List.of());
    }

    /** Changes the file as it is now, so that nothing which was edited by hand is lost. */
    public static void change(Path folder, UnaryOperator<Workspace> change) {
        new GuardedWriter(List.of())
                .write(fileOf(change.apply(WorkspaceFile.read(folder))), file -> true, Progress.NONE);
    }

    private static boolean areFrames(Path folder, List<Path> files, Progress progress) {
        List<Path> pictures = files.stream().filter(Pictures::hasExtension).toList();
        long numbered = pictures.stream()
                .filter(file -> NumberedName.of(FileNames.name(file)).number() != NumberedName.NONE)
                .count();
        if (numbered < 2
                || 2 * numbered < pictures.size()
                || files.stream().anyMatch(file -> FileNames.name(file).endsWith(ProjectFile.EXTENSION))) {
            return false;
        }
        try {
            List<PlannedSource> sources = SourcePlanner.plan(List.of(folder), ImportOptions.DEFAULT, progress);
            return sources.size() == 1 && sources.get(0).request().path().equals(folder);
        } catch (UserException broken) {
            return false; // The build names the picture that is broken.
        }
    }
}
