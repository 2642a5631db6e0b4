package spritestage.project.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.project.ProjectFile;

/**
 * Finds the projects that may use the files of a folder. A file does not say who uses it, so the search spreads outwards
 * from the folder, for as long as it stays quick.
 */
final class NearbyProjects {
    /** How far below the folder, and below each folder above it, the search goes. */
    private static final int DEPTH = 3;

    /** How many files and folders are looked at, besides those directly in the folder and in each folder above it. */
    private static final int MOST_ENTRIES = 20_000;

    private static final Set<String> NEVER_PROJECTS = Set.of("node_modules", "proc", "sys", "dev");

    private final Set<Path> searched = new HashSet<>();
    private final List<Path> projects = new ArrayList<>();
    private int entriesLeft = MOST_ENTRIES;

    private NearbyProjects() {}

    static List<Path> around(Path folder) {
        NearbyProjects search = new NearbyProjects();
        // Beyond a repository or the person's own folder, only the folders on the way up are looked into.
        Path home = FileNames.target(Path.of(System.getProperty("user.home")));
        boolean near = true;
        for (Path above = FileNames.target(folder); above != null; above = above.getParent()) {
            near &= above.getParent() != null && !above.equals(home);
            search.search(above, near ? DEPTH : 0);
            near &= !Files.exists(above.resolve(".git"));
        }
        return search.projects;
    }

    private void search(Path top, int depth) {
        List<Path> level = look(top, Integer.MAX_VALUE);
        for (int i = 0; i < depth; i++) {
            level = level.stream()
                    .flatMap(folder -> look(folder, entriesLeft).stream())
                    .toList();
        }
    }

    /** Notes the projects among a folder's first entries, and returns its subfolders. */
    private List<Path> look(Path folder, int most) {
        if (most <= 0 || !searched.add(folder)) {
            return List.of();
        }
        Progress.stopIfCancelled();
        List<Path> subfolders = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            entries.limit(most).forEach(entry -> {
                String name = String.valueOf(entry.getFileName());
                if (name.toLowerCase(Locale.ROOT).endsWith(ProjectFile.EXTENSION)) {
                    projects.add(entry);
                } else if (!name.startsWith(".")
                        && !name.endsWith(".png")
                        && !NEVER_PROJECTS.contains(name)
                        && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    subfolders.add(entry);
                }
                entriesLeft -= most == Integer.MAX_VALUE ? 0 : 1;
            });
        } catch (IOException | UncheckedIOException e) {
            return List.of(); // A folder that is closed to us holds no project of ours.
        }
        return subfolders;
    }
}
