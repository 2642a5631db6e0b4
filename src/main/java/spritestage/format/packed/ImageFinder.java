package spritestage.format.packed;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import spritestage.format.read.BrokenSheetException;
import spritestage.format.read.SheetBuilder;
import spritestage.io.files.FileNames;
import spritestage.message.Remedy;
import spritestage.message.Text;
import spritestage.sheet.Problem;

/** Finds the files that a data file names, which may have been on another machine, or been renamed since. */
public final class ImageFinder {
    /** A GIF or a PSD beside a data file is more likely its preview or its source than its image. */
    private static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "webp", "bmp", "tga");

    private ImageFinder() {}

    /** A data file's only image may also go by the data file's own name, as when the pair was renamed. */
    public static Path find(
            Path dataFile, String stated, boolean onlyImage, FolderListings folders, SheetBuilder sheet) {
        String ownName = FileNames.stem(dataFile) + ".png";
        String name = stated.isBlank() ? ownName : lastPart(stated);
        Optional<Path> found = Optional.ofNullable(sheet.options().located().get(name))
                .filter(Files::exists)
                .or(() -> folders.beside(dataFile, name))
                .or(() -> inSubfolder(dataFile, stated))
                .or(() -> Optional.of(dataFile)
                        .filter(Files::isSymbolicLink)
                        .map(FileNames::target)
                        .flatMap(real -> folders.beside(real, name).or(() -> inSubfolder(real, stated))));
        if (found.isEmpty() && onlyImage) {
            found = namesake(dataFile, name, folders);
            found.filter(image ->
                            !stated.isBlank() || !FileNames.stem(image).equalsIgnoreCase(FileNames.stem(dataFile)))
                    .ifPresent(image -> sheet.warn("Its image " + Text.quote(name) + " is not beside it, so "
                            + FileNames.name(image) + " was used."));
        }
        if (found.isEmpty()) {
            String message = dataFile + ": its image " + Text.quote(name)
                    + " is not beside it. Put the image in the same folder, or export the two again.";
            throw new BrokenSheetException(List.of(Problem.error(message, Remedy.LOCATE)), name);
        }
        sheet.uses(found.get());
        return found.get();
    }

    /** A picture of the data file's own name, and for choice of the stated kind. */
    public static Optional<Path> namesake(Path dataFile, String stated, FolderListings folders) {
        String stem = FileNames.stem(dataFile);
        return Stream.concat(
                        EXTENSIONS.stream().filter(kind -> loosely(stated).endsWith("." + kind)), EXTENSIONS.stream())
                .flatMap(kind -> Stream.of(stem + "." + kind, FileNames.stem(Path.of(stem)) + "." + kind))
                .flatMap(name -> folders.beside(dataFile, name).stream())
                .findFirst();
    }

    /** Text in a form that ignores case, and the way that macOS stores accents. */
    public static String loosely(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The file at a path that stays in or under the data file's folder. */
    public static Optional<Path> inSubfolder(Path dataFile, String stated) {
        String path = stated.replace('\\', '/');
        return path.startsWith("/") || path.contains("..") || path.contains(":")
                ? Optional.empty()
                : resolve(dataFile, path);
    }

    static Optional<Path> resolve(Path file, String name) {
        try {
            return Optional.of(file.resolveSibling(name)).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    public static String lastPart(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
