package spritestage.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.packed.FolderListings;
import spritestage.format.packed.ImageFinder;
import spritestage.format.read.Probe;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;

/** Finds the data file that describes an image. It lists each folder and searches each file once, however many ask. */
public final class DataFiles {
    private static final Set<String> EXTENSIONS = Set.of("json", "atlas", "xml", "txt");
    /** A data file of another name is searched for the image's name only up to this size. */
    private static final long LARGEST_SEARCHED = 4 << 20;
    /** Where JSON, XML and atlas text name their image. */
    private static final Pattern IMAGE_NAME = Pattern.compile(
            "(?im)(?:\"image\"\\s*:\\s*\"|imagePath\\s*=\\s*[\"']|^)([^\"<\\r\\n]{1,500}?\\.png)(?=[\"']|\\h*\\R\\h*(?:size|format|filter|repeat|pma)\\h*:)");

    private final FolderListings listings = new FolderListings();
    private final Map<Path, Folder> folders = new HashMap<>();
    private final Map<Path, Set<String>> imagesNamed = new HashMap<>();
    private final Map<Path, Boolean> sheets = new HashMap<>();

    /** The sheet beside a PNG that names it or has its name, the latter first. Empty for any other file. */
    public Optional<Path> describing(Path image) {
        if (!Pictures.isPicture(image)) {
            return Optional.empty();
        }
        Folder folder = folders.computeIfAbsent(FileNames.folder(image), Folder::new);
        String name = ImageFinder.loosely(FileNames.name(image));
        return firstSheet(folder.namesakesOf(image).stream().filter(data -> describesNamesake(data, name)))
                .or(() -> firstSheet(folder.naming(name).stream()))
                .map(data -> image.resolveSibling(FileNames.name(data)));
    }

    /** One folder's data files. They are searched only when an image has no namesake among them. */
    private final class Folder {
        private final List<Path> files;
        private final Map<String, List<Path>> byStem;
        private @Nullable Map<String, List<Path>> byImage;

        Folder(Path path) {
            files = candidatesIn(path);
            byStem = files.stream().collect(Collectors.groupingBy(DataFiles::looseStem));
        }

        List<Path> namesakesOf(Path image) {
            return byStem.getOrDefault(looseStem(image), List.of());
        }

        List<Path> naming(String looseName) {
            if (byImage == null) {
                byImage = new HashMap<>();
                for (Path data : files) {
                    for (String named : data.toFile().length() > LARGEST_SEARCHED ? Set.<String>of() : imagesIn(data)) {
                        byImage.computeIfAbsent(named, unused -> new ArrayList<>())
                                .add(data);
                    }
                }
            }
            return byImage.getOrDefault(looseName, List.of());
        }
    }

    private Optional<Path> firstSheet(Stream<Path> files) {
        return files.filter(data -> sheets.computeIfAbsent(data, DataFiles::isSheet))
                .findFirst();
    }

    /** A namesake that describes some other image, and has it, is not this one's data. */
    private boolean describesNamesake(Path data, String looseName) {
        return data.toFile().length() <= (long) BoundedFiles.MAX_TEXT_MB << 20
                && (imagesIn(data).contains(looseName)
                        || imagesIn(data).stream()
                                .noneMatch(name -> listings.beside(data, name).isPresent()));
    }

    /** The loose names of the images that a data file names. */
    private Set<String> imagesIn(Path data) {
        return imagesNamed.computeIfAbsent(
                data,
                unused -> IMAGE_NAME
                        .matcher(BoundedFiles.text(data))
                        .results()
                        .map(match -> ImageFinder.loosely(ImageFinder.lastPart(match.group(1))))
                        .collect(Collectors.toSet()));
    }

    private static String looseStem(Path file) {
        return ImageFinder.loosely(FileNames.stem(file));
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
            return Readers.readerFor(data).isPresent();
        } catch (UserException brokenJson) {
            // A broken sheet is reported, not passed over. Some other broken file is no business of ours.
            return data.headText().contains("\"frames\"");
        }
    }
}
