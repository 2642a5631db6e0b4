package spritestage.project.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.merge.Merge;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.program.NotRunException;
import spritestage.program.ProgramAccess;
import spritestage.sheet.Frame;
import spritestage.sheet.Problem;

/** Reads a document's sources from the disk, and merges what they give. */
public final class Sources {
    private Sources() {}

    /** Reads every source of a project. One that fails keeps its frames and clips, and has an error instead. */
    public static Document load(Document saved, Path projectFile, boolean repair, Progress progress) {
        return load(saved, projectFile, repair, new SourceReader(), progress);
    }

    public static Document load(
            Document saved, Path projectFile, boolean repair, SourceReader reader, Progress progress) {
        List<Source> sources = new ArrayList<>(saved.sources());
        Map<Integer, Imported> imports = new HashMap<>();
        MovedArt moved = new MovedArt(projectFile);
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            Attempt attempt = Files.exists(source.path())
                    ? attempt(
                            source,
                            source.options()
                                    .withRepair(repair || source.options().repair()),
                            saved.sheet().columns(),
                            reader,
                            progress)
                    : moved.find(source, progress);
            if (attempt instanceof Attempt.Read read) {
                imports.put(i, read.imported());
            } else if (attempt instanceof Attempt.Failed failed) {
                sources.set(i, source.withReading(failed.reading()));
            }
        }
        return Merge.reload(saved.withSources(sources), imports);
    }

    /** Reads a source again, and checks that its cut still fits. {@code columns} is how many its grid had, or 0. */
    public static Attempt attempt(
            Source source, ImportOptions options, int columns, SourceReader reader, Progress progress) {
        Set<Path> reached = new LinkedHashSet<>(source.reading().files());
        try {
            requirePresent(source.path());
            Imported imported =
                    reader.read(source.path(), options, progress, file -> reached.add(FileNames.real(file)));
            Imported better =
                    CutCheck.betterCut(source, columns, imported, progress).orElse(null);
            if (better != null && !options.repair()) {
                throw new UnfitCutException(imported, better);
            }
            return new Attempt.Read(
                    better == null
                            ? imported
                            : withWarning(
                                    better,
                                    FileNames.name(source.path()) + ": Repaired. Its "
                                            + UnfitCutException.describe(imported, better)
                                            + " It was cut into those."));
        } catch (UserException e) {
            Source.Reading last = source.reading().withFiles(List.copyOf(reached));
            return e instanceof NotRunException
                            && !source.frames().isEmpty()
                            && source.frames().stream()
                                    .noneMatch(frame -> frame.art().isAbsent())
                    ? new Attempt.Failed(
                            last.failing(
                                    List.of(new Problem(
                                            Problem.Severity.WARNING,
                                            FileNames.name(source.path())
                                                    + " was not run, so these are its last pixels. "
                                                    + e.getMessage().replace(source.path() + ": ", "It "),
                                            new Problem.Everywhere(),
                                            e.remedy())),
                                    null,
                                    null),
                            e)
                    : failed(last, e);
        }
    }

    static Imported withWarning(Imported imported, String warning) {
        return imported.withProblems(List.of(Problem.warning(warning)));
    }

    /** Works out the fingerprints that a merge compares, so that the merge itself is quick enough for a UI thread. */
    public static Imported prepareMerge(Source source, Imported imported, Progress progress) {
        List<Frame> frames = Stream.concat(source.frames().stream(), imported.sheet().frames().stream())
                .toList();
        for (int i = 0; i < frames.size(); i++) {
            progress.report("Comparing frames", i, frames.size());
            frames.get(i).art().fingerprint();
            frames.get(i).art().drawing();
        }
        return imported;
    }

    /** Whether a folder's images are frames of a source that is a folder. Both paths are past any link. */
    public static boolean isFrameFolder(Path source, Path folder) {
        return source.equals(folder) || source.equals(folder.getParent());
    }

    /** Reads a source, saying plainly when its file is gone. */
    public static Imported read(Path path, ImportOptions options, Progress progress) {
        return read(path, options, ProgramAccess.NONE, progress);
    }

    public static Imported read(Path path, ImportOptions options, ProgramAccess programs, Progress progress) {
        requirePresent(path);
        return new SourceReader(programs).read(path, options, progress);
    }

    /** The reading as it was, with the reason that the source could not be read again. */
    public static Attempt.Failed failed(Source.Reading last, UserException cause) {
        if (cause instanceof BrokenSheetException broken) {
            return new Attempt.Failed(
                    last.failing(broken.errors(), broken.missingImage().orElse(null), null), cause);
        }
        ImportOptions offer = cause instanceof UnfitCutException unfit ? unfit.offer() : null;

        return new Attempt.Failed(
                last.failing(List.of(Problem.error(cause.getMessage(), cause.remedy())), null, offer), cause);
    }

    private static void requirePresent(Path path) {
        if (!Files.exists(path)) {
            throw new MissingArtException(path, "");
        }
    }
}
