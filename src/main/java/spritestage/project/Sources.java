package spritestage.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
import spritestage.sheet.Frame;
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

    /** Works out the fingerprints that a merge compares, so that the merge itself is quick enough for a UI thread. */
    public static Imported prepareMerge(Source source, Imported imported, Progress progress) {
        List<Frame> frames = Stream.concat(source.frames().stream(), imported.sheet().frames().stream())
                .toList();
        for (int i = 0; i < frames.size(); i++) {
            progress.report("Comparing frames", i, frames.size());
            frames.get(i).art().fingerprint();
        }
        return imported;
    }

    /** Reads a source, saying plainly when its file is gone. */
    public static Imported read(Path path, ImportOptions options, Progress progress) {
        if (!Files.exists(path)) {
            throw new MissingArtException(path);
        }
        return Importer.read(path, options, progress);
    }

    /** The source as it was, with the reason that it could not be read again. */
    public static Source failed(Source source, UserException cause) {

        List<Problem> errors = List.of(Problem.error(
                cause.getMessage(),
                cause instanceof MissingArtException ? Problem.Remedy.LOCATE : Problem.Remedy.NONE));
        String missingImage = null;
        if (cause instanceof BrokenSheetException broken) {
            errors = broken.errors();
            missingImage = broken.missingImage().orElse(null);
        }
        return source.withReading(source.reading().withProblems(errors, missingImage));
    }

    /** The source as it was, with a note that only half of a new export has come. */
    public static Source waiting(Source source) {
        return source.withReading(source.reading()
                .withProblems(
                        List.of(
                                Problem.warning(
                                        FileNames.name(source.path())
                                                + " has other frames now, but its image has not changed, so the image is being waited for. Reload Art uses the two as they are.")),
                        null));
    }

    private static final class MissingArtException extends UserException {
        private static final long serialVersionUID = 1;

        MissingArtException(Path file) {
            super(
                    file
                            + ": the source art is missing. Put it back there, or find it with the editor's Locate button. Every clip and edit is kept.");
        }
    }
}
