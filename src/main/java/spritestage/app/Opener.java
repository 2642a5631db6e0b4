package spritestage.app;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.document.edits.ClipEdits;
import spritestage.document.edits.PivotEdits;
import spritestage.document.edits.StepEdits;
import spritestage.document.merge.Merge;
import spritestage.format.DataFiles;
import spritestage.format.GridOptions;
import spritestage.format.ImportOptions;
import spritestage.format.Imported;
import spritestage.format.Importer;
import spritestage.format.SheetBuilder;
import spritestage.io.BoundedFiles;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.UserException;
import spritestage.pixels.Png;
import spritestage.project.ProjectFile;
import spritestage.project.Recovery;
import spritestage.project.Sources;
import spritestage.sheet.ClipId;
import spritestage.sheet.Frame;
import spritestage.sheet.FrameId;
import spritestage.sheet.NumberedName;
import spritestage.sheet.Pose;

/** Opens a project, a sheet, or several sheets as one. */
public final class Opener {
    private Opener() {}

    /** A source, and how to read it. */
    public record Request(Path path, ImportOptions options) {}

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
        String name = imports.size() > 1 || imports.get(0).format().equals("frames")
                ? FileNames.name(imports.size() > 1 ? FileNames.folder(first) : first)
                : FileNames.stem(first);
        return new Opened(addAll(Document.EMPTY, imports), name, null, readAt);
    }

    public static Document addAll(Document start, List<Imported> imports) {
        Document document = start;
        for (Imported imported : imports) {
            if (document.sheet().frames().size() + imported.sheet().frames().size() > SheetBuilder.MAX_FRAMES) {
                throw UserException.in(
                        imported.path(),
                        "would bring the document past the limit of 65,536 frames. Open it by itself.");
            }
            document = Merge.add(document, imported);
        }
        return document;
    }

    /** Adds an image of one frame as a step of a clip, standing as the pose beside it does. With no clip, it gets its own. */
    public static Document addAsStep(
            Document document, Imported image, @Nullable ClipId clip, int position, @Nullable Pose beside) {
        Document added = Merge.addSource(document, image);
        Source source = added.sources().get(added.sources().size() - 1);
        Frame frame = source.frames().get(0);
        List<FrameId> ids = List.of(frame.id());
        if (beside != null && beside.frame().pivot() != null) {
            added = PivotEdits.set(
                            new PivotEdits.SomeFrames(ids), beside.frame().id(), beside.pivot())
                    .applyTo(added);
        }
        return clip == null
                ? added
                : StepEdits.add(clip, position, ids)
                        .applyTo(ClipEdits.delete(source.clips().get(0).id()).applyTo(added));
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

    /**
     * Sorts files that were chosen together into sources. Numbered images of one folder and one size are the frames
     * of one source. An image whose data file was chosen too is not a source of its own.
     */
    public static List<Request> plan(List<Path> files, ImportOptions options) {
        DataFiles dataFiles = new DataFiles();
        List<Path> sheets = files.stream()
                .map(file -> options.grid().equals(GridOptions.DEFAULT)
                        ? dataFiles.describing(file).orElse(file)
                        : file)
                .map(FileNames::real)
                .distinct()
                .toList();
        boolean loose = sheets.size() > 1
                && options.grid().equals(GridOptions.DEFAULT)
                && sheets.stream().map(FileNames::folder).distinct().count() == 1
                && sheets.stream().allMatch(Png::isPng)
                && areFrames(sheets);
        if (loose) {
            return List.of(new Request(
                    FileNames.folder(sheets.get(0)),
                    options.withOnly(sheets.stream().map(FileNames::name).toList())));
        }
        return sheets.stream().map(file -> new Request(file, options)).toList();
    }

    /** {@code Attack1.png} and {@code Attack2.png} are numbered too, but they are strips, not frames. */
    private static boolean areFrames(List<Path> images) {
        Map<String, Long> numbered = images.stream()
                .map(image -> NumberedName.of(FileNames.name(image)))
                .filter(NumberedName::isNumbered)
                .collect(Collectors.groupingBy(NumberedName::stem, Collectors.counting()));
        return numbered.values().stream().anyMatch(count -> count > 1)
                && images.stream()
                                        .map(Png::bounds)
                                        .filter(size -> size.width() >= 3 * size.height())
                                        .count()
                                * 2
                        <= images.size();
    }
}
