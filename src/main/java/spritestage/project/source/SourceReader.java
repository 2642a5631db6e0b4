package spritestage.project.source;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import spritestage.document.Document;
import spritestage.format.DataFiles;
import spritestage.format.Importer;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.program.ProgramKind;
import spritestage.project.ProjectFile;

/** Reads sources, and the projects that they follow. It remembers both, so it serves one job on one thread. */
public final class SourceReader {
    private static final int LONGEST_CHAIN = 8;

    private final DataFiles dataFiles = new DataFiles();
    private final Map<Path, Leader> leaders = new HashMap<>();
    private final Set<Path> opening = new HashSet<>();
    private final ProgramAccess programs;

    /** One that runs no program. */
    public SourceReader() {
        this(ProgramAccess.NONE);
    }

    public SourceReader(ProgramAccess programs) {
        this.programs = programs;
    }

    public DataFiles dataFiles() {
        return dataFiles;
    }

    public Imported read(Path path, ImportOptions options, Progress progress) {
        return read(path, options, progress, file -> {});
    }

    /** {@code used} is told of each file that the reading reached, even if it then failed. */
    public Imported read(Path path, ImportOptions options, Progress progress, Consumer<Path> used) {
        Path like = options.like();
        if (like == null) {
            return readAlone(path, options, progress, used);
        }
        used.accept(like);
        Leader leader;
        try {
            leader = leader(like, progress);
        } catch (UserException e) {
            throw new UserException(path + ": cannot follow " + FileNames.name(like) + ". " + e.getMessage(), e);
        }
        leader.files().forEach(used);
        Path sheet = dataFiles.sheetOf(path, options);
        return new Follower(sheet, leader).read(options, (file, how) -> readAlone(file, how, progress, used));
    }

    /** Refuses a project that cannot be followed. */
    public void requireLeader(Path project, Progress progress) {
        Leader unused = leader(project, progress);
    }

    private Imported readAlone(Path path, ImportOptions options, Progress progress, Consumer<Path> used) {
        // The module that one of our own exports has for a game stands for that export.
        return ProgramKind.of(path)
                .filter(kind -> dataFiles.sheetOf(path, options).equals(path))
                .map(kind -> new ProgramSource(path, kind, options, progress).read(programs, used))
                .orElseGet(() -> Importer.read(path, options, dataFiles, progress, used));
    }

    private Leader leader(Path given, Progress progress) {
        Path project = FileNames.target(given);
        Leader known = leaders.get(project);
        if (known != null) {
            return known;
        }
        if (opening.size() >= LONGEST_CHAIN || !opening.add(project)) {
            throw UserException.in(
                    project, "follows itself, or a chain of more than 8 projects. Have one of them stop following.");
        }
        try {
            if (!ProjectFile.recognises(project)) {
                throw UserException.in(project, "is not a project. Open it, and save it as one.");
            }
            Document saved = ProjectFile.decode(project, BoundedFiles.bytes(project, ProjectFile.MAX_MEGABYTES));
            Leader leader = Leader.of(project, Sources.load(saved, project, false, this, progress), progress);
            leaders.put(project, leader);
            return leader;
        } finally {
            opening.remove(project);
        }
    }
}
