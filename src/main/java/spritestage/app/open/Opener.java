package spritestage.app.open;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import spritestage.document.Document;
import spritestage.document.merge.Additions;
import spritestage.format.Importer;
import spritestage.format.frames.FolderReader;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ProjectFile;
import spritestage.project.recovery.Recovery;
import spritestage.project.source.Sources;

/** Opens a project, a sheet, or several sheets as one. */
public final class Opener {
    private Opener() {}

    /** A project has its own import options, and takes only {@code repair} from these. */
    public static Opened open(Path file, ImportOptions options, Progress progress) {
        Instant start = Instant.now();
        try {
            if (!ProjectFile.recognises(file)) {
                return of(List.of(Importer.read(file, options, progress)), start);
            }
            byte[] bytes = BoundedFiles.bytes(file, ProjectFile.MAX_MEGABYTES);
            Document document = Sources.load(ProjectFile.decode(file, bytes), file, options.repair(), progress);
            return new Opened(document, FileNames.stem(file), Opened.SavedFile.of(file, bytes), start);
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(file);
        }
    }

    /** One document of these imports. Several are named after their folder. */
    public static Opened of(List<Imported> imports, Instant readAt) {
        Path first = imports.get(0).path();
        String name = imports.size() > 1 || imports.get(0).format().equals(FolderReader.NAME)
                ? FileNames.name(imports.size() > 1 ? FileNames.folder(first) : first)
                : FileNames.stem(first);
        return new Opened(Additions.addAll(Document.EMPTY, imports), name, null, readAt);
    }

    /** The project that has a sheet's name and lies beside it. Someone who opens the sheet may have meant that. */
    public static Optional<Path> projectBeside(Path sheet) {
        return Optional.of(sheet.resolveSibling(FileNames.stem(sheet) + ProjectFile.EXTENSION))
                .filter(Files::isRegularFile);
    }

    public static Opened recover(Recovery.Found found, Progress progress) {
        Instant start = Instant.now();
        Path project = found.project();
        Document document = Sources.load(
                found.document(), requireNonNullElse(project, found.recovery().file()), false, progress);
        return new Opened(
                document,
                found.name(),
                project == null ? null : new Opened.SavedFile(project, requireNonNullElse(found.projectDigest(), "")),
                start);
    }
}
