package spritestage.project.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.format.packed.FolderListings;
import spritestage.format.read.Imported;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.project.ExportLedger;
import spritestage.sheet.Clip;
import spritestage.sheet.Frame;
import spritestage.sheet.Frames;

/** Looks beside a project for art that is not where it was, since the two may have been moved into one folder. */
final class MovedArt {
    private final Path project;
    private final FolderListings listings = new FolderListings();
    private @Nullable ExportLedger exports;

    MovedArt(Path projectFile) {
        project = FileNames.target(projectFile);
    }

    /** A file of the same name is taken only if it gives the very frames and clips that the project remembers. */
    Attempt find(Source source, Progress progress) {
        Path namesake = Optional.of(project.resolveSibling(FileNames.name(source.path())))
                .filter(Files::exists)
                .or(() -> Files.isReadable(FileNames.folder(project))
                        ? listings.beside(project, FileNames.name(source.path()))
                        : Optional.empty())
                .orElse(null);
        Optional<Imported> same = Optional.ofNullable(namesake)
                .filter(file -> !exports().lists(FileNames.name(file)))
                .flatMap(file -> read(file, source, progress))
                .filter(imported -> describe(
                                imported.sheet().frames(), imported.sheet().clips())
                        .equals(describe(source.frames(), source.clips())));
        if (same.isPresent()) {
            return new Attempt.Read(Sources.withWarning(
                    same.get(),
                    source.path() + " is gone, so " + namesake
                            + " was used, which has the same frames and clips. Save the project to keep to it."));
        }
        String note = namesake == null
                ? ""
                : " The " + FileNames.name(namesake)
                        + " beside the project is an export or has other frames or clips, so it was not used.";
        return Sources.failed(source.reading(), new MissingArtException(source.path(), note));
    }

    private ExportLedger exports() {
        if (exports == null) {
            try {
                exports = ExportLedger.read(FileNames.folder(project));
            } catch (UserException e) {
                exports = new ExportLedger(List.of()); // The frames and clips still have to match.
            }
        }
        return exports;
    }

    private static Optional<Imported> read(Path file, Source source, Progress progress) {
        try {
            return Optional.of(new SourceReader().read(file, source.options(), progress));
        } catch (UserException e) {
            return Optional.empty();
        }
    }

    /** All that a source gives, less its ids. */
    private static List<List<Object>> describe(List<Frame> frames, List<Clip> clips) {
        Frames byId = Frames.of(frames);
        return Stream.concat(
                        frames.stream()
                                .map(frame -> List.<Object>of(
                                        frame.art().sha256(),
                                        Optional.ofNullable(frame.pivot()),
                                        frame.boxes(),
                                        frame.points())),
                        clips.stream()
                                .map(clip -> List.<Object>of(
                                        clip.name(),
                                        clip.loop(),
                                        clip.steps().stream()
                                                .map(step ->
                                                        List.of(byId.positionOf(step.frame()), step.ms(), step.marks()))
                                                .toList())))
                .toList();
    }
}
