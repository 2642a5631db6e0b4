package spritestage.format.frames;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pictures;
import spritestage.sheet.NumberedName;

/**
 * The art in a folder and in the folders directly inside it.
 *
 * @param pictures its PNGs, or where it has none, its other still pictures
 * @param others its other files of art, such as a GIF beside the frames
 * @param deeper the folders further down, which are not read
 */
public record FolderListing(List<Path> pictures, List<Path> others, List<Path> deeper) {
    private static final Set<String> SHEET_EXTENSIONS = Set.of("gif", "aseprite", "ase", "piskel");

    public static FolderListing of(Path folder) {
        List<Path> entries = visible(folder)
                .flatMap(entry -> Files.isDirectory(entry) ? visible(entry) : Stream.of(entry))
                .map(entry -> Map.entry(entry, NumberedName.of(nameIn(folder, entry))))
                .sorted(Comparator.comparing(Map.Entry::getValue, NumberedName.NATURAL_ORDER))
                .map(Map.Entry::getKey)
                .toList();
        Map<Boolean, List<Path>> byFolder = entries.stream().collect(Collectors.partitioningBy(Files::isDirectory));
        List<Path> art = byFolder.getOrDefault(false, List.of()).stream()
                .filter(file -> Pictures.hasExtension(file) || SHEET_EXTENSIONS.contains(FileNames.extension(file)))
                .toList();
        Predicate<Path> png = file -> FileNames.extension(file).equals("png");
        Predicate<Path> taken = art.stream().anyMatch(png) ? png : Pictures::hasExtension;
        return new FolderListing(
                art.stream().filter(taken).toList(),
                art.stream().filter(taken.negate()).toList(),
                byFolder.getOrDefault(true, List.of()));
    }

    /** The path of a file inside the folder, with forward slashes on every system. */
    public static String nameIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private static Stream<Path> visible(Path folder) {
        return BoundedFiles.list(folder).stream()
                .filter(entry -> !FileNames.name(entry).startsWith(".")
                        && !FileNames.name(entry).equals("__MACOSX"));
    }
}
