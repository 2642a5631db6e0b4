package spritestage.app;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.document.Source;
import spritestage.format.DataFiles;
import spritestage.io.BoundedFiles;
import spritestage.io.FileNames;
import spritestage.io.UserException;
import spritestage.project.ProjectFile;

/** Finds out whether files that are about to be replaced are the source art of a project beside them. */
public final class OthersArt {
    private OthersArt() {}

    /** The files lie in one folder. A project names an image by the data file that describes it. */
    public static List<Path> projectsUsing(List<Path> files) {
        DataFiles dataFiles = new DataFiles();
        Set<Path> art = files.stream()
                .flatMap(file -> Stream.concat(Stream.of(file), dataFiles.describing(file).stream()))
                .map(FileNames::real)
                .collect(Collectors.toSet());
        return files.stream()
                .limit(1)
                .map(FileNames::folder)
                .filter(Files::isReadable)
                .flatMap(folder -> BoundedFiles.list(folder).stream())
                .filter(file -> FileNames.name(file).endsWith(ProjectFile.EXTENSION))
                .filter(project ->
                        sourcesOf(project).stream().anyMatch(source -> art.contains(FileNames.real(source.path()))))
                .toList();
    }

    private static List<Source> sourcesOf(Path project) {
        try {
            return ProjectFile.decode(project, BoundedFiles.bytes(project, ProjectFile.MAX_MEGABYTES))
                    .sources();
        } catch (UserException e) {
            return List.of(); // A project that cannot be read is no reason to stop an export.
        }
    }
}
