package spritestage.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.merge.Merge;
import spritestage.format.BrokenSheetException;
import spritestage.format.ImageFinder;
import spritestage.format.ImportOptions;
import spritestage.format.Imported;
import spritestage.format.Importer;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.UserException;
import spritestage.sheet.Frames;
import spritestage.sheet.Problem;

/** Reads a document's sources from the disk, and merges what they give. */
public final class Sources {
    private Sources() {}

    /** Reads every source of a project. One that fails keeps its frames and clips, and has an error instead. */
    public static Document load(Document saved, Path projectFile, boolean repair, Progress progress) {
        Document document = saved;
        for (int i = 0; i < saved.sources().size(); i++) {
            Source source = saved.sources().get(i);
            // A project that was moved together with its art into one folder still finds it.
            Path path = Files.exists(source.path())
                    ? source.path()
                    : ImageFinder.beside(projectFile, FileNames.name(source.path()))
                            .orElse(source.path());
            ImportOptions options =
                    source.options().withRepair(repair || source.options().repair());
            try {
                document = Merge.reload(document, i, read(path, options, progress));
            } catch (UserException e) {
                document = document.withSource(i, failed(source, e));
            }
        }
        return document;
    }

    /** Reads a source and fingerprints its frames, so that merging it later is quick enough for a UI thread. */
    public static Imported readForMerge(Path path, ImportOptions options, Progress progress) {
        Imported imported = read(path, options, progress);
        Frames frames = imported.sheet().frames();
        for (int i = 0; i < frames.size(); i++) {
            progress.report("Comparing frames", i, frames.size());
            frames.get(i).art().fingerprint();
        }
        return imported;
    }

    private static Imported read(Path path, ImportOptions options, Progress progress) {
        if (!Files.exists(path)) {
            throw new MissingArtException(path);
        }
        return Importer.read(path, options, progress);
    }

    /** The source as it was, with the reason that it could not be read again. */
    public static Source failed(Source source, UserException cause) {
        Source.Reading was = source.reading();
        List<Problem> errors = List.of(Problem.error(
                cause.getMessage(),
                cause instanceof MissingArtException ? Problem.Remedy.LOCATE : Problem.Remedy.NONE));
        String missingImage = null;
        if (cause instanceof BrokenSheetException broken) {
            errors = broken.errors();
            missingImage = broken.missingImage().orElse(null);
        }
        return source.withReading(
                new Source.Reading(was.format(), was.grid(), errors, was.files(), was.layers(), missingImage));
    }

    private static final class MissingArtException extends UserException {
        private static final long serialVersionUID = 1;

        MissingArtException(Path file) {
            super(
                    file
                            + ": the source art is missing. Put it back there, or locate it in the editor. Every clip and edit is kept.");
        }
    }
}
