package spritestage.format.packed;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.SheetBuilder;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Progress;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.pixels.Pictures;
import spritestage.pixels.Rect;
import spritestage.sheet.Problem;

/** Finds the files that an engine's data file names by their paths, which may lead to other folders. */
public final class LinkedFiles {
    private static final int MOST_FOLDERS_MATCHED = 8;

    private final SheetBuilder sheet;
    private final FolderListings listings = new FolderListings();
    private final Map<Link, Path> found = new HashMap<>();
    private final Map<Path, Link> guessed = new HashMap<>();
    private final Map<Path, Rect> bounds = new HashMap<>();

    private record Link(List<Path> starts, String path) {}

    public LinkedFiles(SheetBuilder sheet) {
        this.sheet = sheet;
    }

    /** A path that starts from the data file's own folder. */
    public Path find(Path dataFile, String path) {
        return find(dataFile, path, List.of(FileNames.folder(FileNames.target(dataFile))));
    }

    /** A path that starts from one of these folders. Failing that, its end is looked for beside the data file. */
    public Path find(Path dataFile, String path, List<Path> starts) {
        return found.computeIfAbsent(new Link(starts, path.replace('\\', '/')), link -> {
            Progress.stopIfCancelled();
            Path file = Optional.ofNullable(sheet.options().located().get(link.path))
                    .filter(Files::exists)
                    .or(() -> starts.stream()
                            .flatMap(start -> at(start, link.path).stream())
                            .findFirst())
                    .or(() -> byItsEnd(dataFile, link))
                    .orElseThrow(() -> missing(dataFile, link.path));
            sheet.uses(file);
            return file;
        });
    }

    public Rect boundsOf(Path image) {
        return bounds.computeIfAbsent(image, unused -> Pictures.bounds(UnreadableFiles.requirePicture(image)));
    }

    /** One file never stands in for two, as it would for {@code idle/0.png} and {@code run/0.png}. */
    private Optional<Path> byItsEnd(Path dataFile, Link link) {
        List<String> parts = List.of(link.path.split("/", -1));
        return IntStream.range(Math.max(0, parts.size() - 1 - MOST_FOLDERS_MATCHED), parts.size())
                .mapToObj(first -> String.join("/", parts.subList(first, parts.size())))
                .flatMap(end -> at(FileNames.folder(dataFile), end).stream())
                .findFirst()
                .filter(file -> guessed.putIfAbsent(file, link) == null);
    }

    private Optional<Path> at(Path folder, String path) {
        // Windows would ask another computer for such a path.
        if (path.isEmpty() || path.startsWith("//")) {
            return Optional.empty();
        }
        try {
            Path file = folder.resolve(path).normalize();
            Path parent = FileNames.folder(file);
            return Files.isDirectory(parent) && Files.isReadable(parent)
                    ? listings.beside(file, FileNames.name(file))
                    : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static BrokenSheetException missing(Path dataFile, String path) {
        String message = dataFile + ": it uses " + Text.quote(path)
                + ", which was not found. Put that file back, or beside this one.";
        return new BrokenSheetException(List.of(Problem.error(message, Remedy.LOCATE)), path);
    }
}
