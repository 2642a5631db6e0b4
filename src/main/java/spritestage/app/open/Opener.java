package spritestage.app.open;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.merge.Additions;
import spritestage.format.clips.ClipsFile;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.program.ProgramAccess;
import spritestage.project.ProjectFile;
import spritestage.project.recovery.Recovery;
import spritestage.project.source.SourceReader;
import spritestage.project.source.Sources;

/** Opens a project, a sheet, or several sheets as one. */
public final class Opener {
    private Opener() {}

    /** Several sheets, strips or frames as one document. A project opens only by itself. */
    public static Opened open(List<Path> files, ImportOptions options, Progress progress) {
        return open(files, options, ProgramAccess.NONE, progress);
    }

    public static Opened open(List<Path> files, ImportOptions options, ProgramAccess programs, Progress progress) {
        if (files.size() == 1) {
            return open(files.get(0), options, new SourceReader(programs), progress);
        }
        files.stream().filter(ProjectFile::recognises).findFirst().ifPresent(project -> {
            throw UserException.in(
                    project,
                    "is a project, which cannot be joined with other files. Give it alone, or add the art to it.");
        });
        return openArt(files, options, new SourceReader(programs), progress);
    }

    /** A project has its own import options, and takes only {@code repair} from these. */
    public static Opened open(Path file, ImportOptions options, Progress progress) {
        return open(file, options, new SourceReader(), progress);
    }

    /** For one of many files, which share a reader. */
    public static Opened open(Path file, ImportOptions options, SourceReader reader, Progress progress) {
        Instant start = Instant.now();
        try {
            if (!ProjectFile.recognises(file)) {
                return openArt(List.of(file), options, reader, progress);
            }
            byte[] bytes = BoundedFiles.bytes(file, ProjectFile.MAX_MEGABYTES);
            Document document = Sources.load(ProjectFile.decode(file, bytes), file, options.repair(), reader, progress);
            return new Opened(document, FileNames.stem(file), Opened.SavedFile.of(file, bytes), start);
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(file);
        }
    }

    private static Opened openArt(List<Path> files, ImportOptions options, SourceReader reader, Progress progress) {
        Instant start = Instant.now();
        List<Imported> imports = new ArrayList<>();
        Set<Path> used = new HashSet<>();
        for (PlannedSource source : SourcePlanner.plan(files, options, reader.dataFiles(), progress)) {
            // A pack that another one links to has been read with it.
            if (!used.contains(source.request().path())) {
                Imported imported =
                        reader.read(source.request().path(), source.request().options(), progress);
                imports.add(imported.withProblems(source.warnings()));
                used.addAll(imported.files());
            }
        }
        return of(files, imports, start);
    }

    /** One document of what these chosen files gave. Several are named after their folder. */
    public static Opened of(List<Path> chosen, List<Imported> imports, Instant readAt) {
        Path first = chosen.size() == 1 && Files.isDirectory(chosen.get(0))
                ? chosen.get(0)
                : imports.get(0).path();
        String name = Files.isDirectory(first) && (chosen.size() == 1 || imports.size() == 1)
                ? FileNames.name(first)
                : imports.size() > 1 ? FileNames.name(around(imports)) : ClipsFile.stemOf(first);
        return new Opened(Additions.addAll(Document.EMPTY, imports), name, null, readAt);
    }

    /** The project that has a sheet's name and lies beside it. Someone who opens the sheet may have meant that. */
    public static Optional<Path> projectBeside(Path sheet) {
        return Optional.of(sheet.resolveSibling(FileNames.stem(sheet) + ProjectFile.EXTENSION))
                .filter(Files::isRegularFile);
    }

    public static Opened recover(Recovery.Found found, ProgramAccess programs, Progress progress) {
        Instant start = Instant.now();
        Path project = found.project();
        Document document = Sources.load(
                found.document(),
                requireNonNullElse(project, found.recovery().file()),
                false,
                new SourceReader(programs),
                progress);
        return new Opened(
                document,
                found.name(),
                project == null ? null : new Opened.SavedFile(project, requireNonNullElse(found.projectDigest(), "")),
                start);
    }

    /** The innermost folder that holds them all, short of a disk's root. */
    private static Path around(List<Imported> imports) {
        Path own = FileNames.folder(FileNames.real(imports.get(0).path()));
        return Stream.iterate(own, folder -> folder != null && folder.getNameCount() > 0, Path::getParent)
                .filter(folder -> imports.stream()
                        .allMatch(imported -> FileNames.real(imported.path()).startsWith(folder)))
                .findFirst()
                .orElse(own);
    }
}
