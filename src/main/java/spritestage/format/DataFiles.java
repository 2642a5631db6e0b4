package spritestage.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import spritestage.io.BoundedFiles;
import spritestage.io.FileNames;
import spritestage.io.UserException;
import spritestage.pixels.Png;

/** Finds the data file that describes an image. It lists each folder and searches each file once, however many ask. */
public final class DataFiles {
    private static final Set<String> EXTENSIONS = Set.of("json", "atlas", "xml", "txt");
    /** A data file of another name is searched for the image's name only up to this size. */
    private static final long LARGEST_SEARCHED = 4 << 20;
    /** Where JSON, XML and atlas text name their image. */
    private static final Pattern IMAGE_NAME = Pattern.compile(
            "(?im)(?:\"image\"\\s*:\\s*\"|imagePath\\s*=\\s*[\"']|^)([^\"<\\r\\n]{1,500}?\\.png)(?=[\"']|\\h*\\R\\h*(?:size|format|filter|repeat|pma)\\h*:)");

    private final Map<Path, List<Path>> byFolder = new HashMap<>();
    private final Map<Path, List<String>> imagesNamed = new HashMap<>();

    /** The sheet beside a PNG that names it or has its name, the latter first. Empty for any other file. */
    public Optional<Path> describing(Path image) {
        if (!Png.isPng(image)) {
            return Optional.empty();
        }
        String stem = ImageFinder.loosely(FileNames.stem(image));
        Predicate<Path> namesake =
                data -> ImageFinder.loosely(FileNames.stem(data)).equals(stem);
        return byFolder.computeIfAbsent(FileNames.folder(image), DataFiles::candidatesIn).stream()
                .sorted(Comparator.comparing(data -> !namesake.test(data)))
                .filter(data -> describes(data, image, namesake.test(data)) && isSheet(data))
                .findFirst()
                .map(data -> image.resolveSibling(FileNames.name(data)));
    }

    private boolean describes(Path data, Path image, boolean namesake) {
        if (data.toFile().length() > (namesake ? (long) BoundedFiles.MAX_TEXT_MB << 20 : LARGEST_SEARCHED)) {
            return false;
        }
        List<String> named = imagesNamed.computeIfAbsent(
                data,
                unused -> IMAGE_NAME
                        .matcher(BoundedFiles.text(data))
                        .results()
                        .map(match -> ImageFinder.lastPart(match.group(1)))
                        .toList());
        // A namesake that describes some other image, and has it, is not this one's data.
        return named.stream().map(ImageFinder::loosely).anyMatch(ImageFinder.loosely(FileNames.name(image))::equals)
                || (namesake
                        && named.stream()
                                .noneMatch(
                                        name -> ImageFinder.beside(data, name).isPresent()));
    }

    private static List<Path> candidatesIn(Path folder) {
        return Files.isReadable(folder)
                ? BoundedFiles.list(folder).stream()
                        .filter(entry -> EXTENSIONS.contains(FileNames.extension(entry))
                                && Files.isRegularFile(entry)
                                && Files.isReadable(entry))
                        .toList()
                : List.of();
    }

    private static boolean isSheet(Path file) {
        Probe data = new Probe(file);
        try {
            return Importer.readerFor(data).isPresent();
        } catch (UserException brokenJson) {
            // A broken sheet is reported, not passed over. Some other broken file is no business of ours.
            return data.headText().contains("\"frames\"");
        }
    }
}
