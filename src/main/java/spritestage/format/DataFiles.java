package spritestage.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.clips.ClipsFile;
import spritestage.format.clips.ClipsFiles;
import spritestage.format.clips.ClipsReader;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.packed.FolderListings;
import spritestage.format.packed.ImageFinder;
import spritestage.format.packed.SidecarReader;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetReader;
import spritestage.format.texturepacker.TexturePackerReader;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;

/** Finds the data file that describes an image. It lists each folder and searches each file once, however many ask. */
public final class DataFiles {
    private static final String UNITY_META = "meta";
    private static final Set<String> EXTENSIONS =
            Set.of("json", "atlas", "xml", "txt", "plist", "tsx", "tres", "tscn", "yaml", UNITY_META);
    /** What an export writes for a game alone. Choosing one opens the export by its clips file. */
    private static final Set<String> GAME_FILES = Set.of("lua", "controller", "ts");

    /** A data file of another name is searched for the image's name only up to this size. */
    private static final long LARGEST_SEARCHED = 4 << 20;
    /** Where JSON, XML, Godot, a property list and atlas text name their image. */
    private static final Pattern IMAGE_NAME = Pattern.compile(
            "(?im)(?:\"image\"\\s*:\\s*\"|(?:path|source)\\s*=\\s*[\"']|textureFileName</key>\\s*<string>|^)"
                    + "([^\"<\\r\\n]{1,500}?\\." + Probe.PICTURE_EXTENSION + ")"
                    + "(?=[\"']|</string|\\h*\\R\\h*(?:size|format|filter|repeat|pma)\\h*:)");

    private final FolderListings listings = new FolderListings();
    private final Map<Path, Folder> folders = new HashMap<>();
    private final Map<Path, Set<String>> imagesNamed = new HashMap<>();
    private final Map<Path, Optional<SheetReader>> readers = new HashMap<>();
    private final Sidecars sidecars = new Sidecars();
    private final ClipsFiles clipsFiles = new ClipsFiles();
    private final Map<Path, String> passedOver = new HashMap<>();

    /** The file to read for one that was chosen: an image's data file, unless the options say how to cut it, or a clips file's sheet. */
    public Path sheetOf(Path chosen, ImportOptions options) {
        if (ClipsFile.hasSuffix(chosen) && new ClipsReader().recognises(new Probe(chosen))) {
            return sheetWith(ClipsFiles.read(chosen));
        }
        Path beside = ClipsFiles.pathFor(chosen);
        if (GAME_FILES.contains(FileNames.extension(chosen))
                && Files.isRegularFile(chosen)
                && Files.isRegularFile(beside)) {
            return sheetOf(beside, options);
        }
        return options.grid().equals(GridOptions.DEFAULT)
                ? describing(chosen)
                        .or(() -> mayHaveData(chosen) && Pictures.isPicture(chosen)
                                ? clipsFiles.placing(chosen)
                                : Optional.empty())
                        .orElse(chosen)
                : chosen;
    }

    public ClipsFiles clipsFiles() {
        return clipsFiles;
    }

    /** The clips file is its own sheet where nothing else describes the pictures. */
    private Path sheetWith(ClipsFile clips) {
        Path image = clips.path().resolveSibling(clips.imageName());
        if (clips.layout() != ClipsFile.Layout.GRID && clips.layout() != ClipsFile.Layout.DATA_FILE) {
            return clips.path();
        }
        boolean hasImage = Files.isRegularFile(image);
        return (hasImage ? describing(image) : Optional.<Path>empty())
                .or(() -> Optional.of(image).filter(grid -> hasImage && clips.layout() == ClipsFile.Layout.GRID))
                .or(() -> first(
                        new Folder(FileNames.folder(image)).namesakesOf(image),
                        data -> readerOf(data).isPresent()))
                .orElse(clips.path());
    }

    /**
     * The sheet beside a picture that names it or has its name, the latter first. A packer's file comes before an
     * engine's, which was often made from it. Empty for any other file.
     */
    public Optional<Path> describing(Path image) {
        if (!mayHaveData(image) || !Pictures.isPicture(image)) {
            return Optional.empty();
        }
        Folder folder = folders.computeIfAbsent(FileNames.folder(image), Folder::new);
        String name = ImageFinder.loosely(FileNames.name(image));
        List<Path> namesakes = folder.namesakesOf(image);
        return first(namesakes, data -> isPackersSheet(data) && describesNamesake(data, name))
                .or(() -> first(folder.naming(name), this::isPackersSheet))
                .or(() -> first(namesakes, data -> isSidecarOf(image, data, true)))
                .or(() -> first(folder.naming(name), data -> isSidecarOf(image, data, false)))
                .map(data -> image.resolveSibling(FileNames.name(data)));
    }

    /** A folder of thousands of frames often has no data file at all, and then none of them need be opened. */
    private boolean mayHaveData(Path image) {
        Folder known = folders.get(FileNames.folder(image));
        return known == null || !known.files.isEmpty();
    }

    /** After {@link #describing} found nothing, a warning of a file that might have been expected to open instead. */
    public Optional<String> whyNone(Path image) {
        return Optional.ofNullable(passedOver.get(image));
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
            // Unity's file, and some packers', keep the image's extension before their own.
            return Stream.of(looseStem(image), ImageFinder.loosely(FileNames.name(image)))
                    .distinct()
                    .flatMap(stem -> byStem.getOrDefault(stem, List.of()).stream())
                    .toList();
        }

        List<Path> naming(String looseName) {
            if (byImage == null) {
                byImage = new HashMap<>();
                for (Path data : files) {
                    for (String named : isSearched(data) ? imagesIn(data) : Set.<String>of()) {
                        byImage.computeIfAbsent(named, unused -> new ArrayList<>())
                                .add(data);
                    }
                }
            }
            return byImage.getOrDefault(looseName, List.of());
        }
    }

    private static Optional<Path> first(List<Path> files, Predicate<Path> wanted) {
        return files.stream().filter(wanted).findFirst();
    }

    private static boolean isSearched(Path data) {
        return !Set.of(UNITY_META, "yaml").contains(FileNames.extension(data)) && canRead(data, LARGEST_SEARCHED);
    }

    private static boolean canRead(Path data, long largest) {
        return Files.isRegularFile(data)
                && Files.isReadable(data)
                && data.toFile().length() <= largest;
    }

    private boolean isPackersSheet(Path data) {
        return readerOf(data)
                .filter(reader -> !(reader instanceof SidecarReader)
                        && !FileNames.extension(data).equals("yaml"))
                .isPresent();
    }

    private boolean isSidecarOf(Path image, Path data, boolean namesake) {
        if (!(readerOf(data).orElse(null) instanceof SidecarReader reader)) {
            return false;
        }
        Sidecars.Use use = sidecars.use(data, reader, image, namesake);
        String name = Text.quote(FileNames.name(data));
        if (use == Sidecars.Use.BORROWS) {
            passedOver.putIfAbsent(
                    image,
                    name
                            + " beside it has frames from only a part of it, and was not used. Open that file to get them.");
        } else if (use == Sidecars.Use.UNKNOWN) {
            passedOver.putIfAbsent(
                    image, name + " beside it cannot be read, and was not used. Open that file to see why.");
        }
        return use == Sidecars.Use.DESCRIBES;
    }

    /** A namesake that describes some other image, and has it, is not this one's data. */
    private boolean describesNamesake(Path data, String looseName) {
        Set<String> named = imagesIn(data);
        return named.contains(looseName)
                || (named.stream().noneMatch(name -> listings.beside(data, name).isPresent())
                        && ImageFinder.namesake(
                                        data,
                                        named.stream().sorted().findFirst().orElse(""),
                                        listings)
                                .filter(image -> ImageFinder.loosely(FileNames.name(image))
                                        .equals(looseName))
                                .isPresent());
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
                        .filter(entry -> EXTENSIONS.contains(FileNames.extension(entry)))
                        .toList()
                : List.of();
    }

    private Optional<SheetReader> readerOf(Path file) {
        return readers.computeIfAbsent(file, unused -> {
            if (!canRead(file, (long) BoundedFiles.MAX_TEXT_MB << 20)) {
                return Optional.empty();
            }
            Probe data = new Probe(file);
            try {
                return Readers.readerFor(data);
            } catch (UserException brokenJson) {
                // A broken sheet is reported, not passed over. Some other broken file is no business of ours.
                return data.headText().contains("\"frames\"")
                        ? Optional.of(new TexturePackerReader())
                        : Optional.empty();
            }
        });
    }
}
