package spritestage.format.packed;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;

/** Finds files by names that may differ in case. It lists each folder once, so it serves one reading and no longer. */
public final class FolderListings {
    private final Map<Path, Map<String, List<String>>> byLooseName = new HashMap<>();

    /** The file of this name in the same folder. An exact match wins; failing that, case and accent encoding may differ. */
    public Optional<Path> beside(Path file, String name) {
        String wanted = ImageFinder.lastPart(name);
        return ImageFinder.resolve(file, wanted)
                .or(() -> byLooseName
                        .computeIfAbsent(FileNames.folder(file), FolderListings::list)
                        .getOrDefault(ImageFinder.loosely(wanted), List.of())
                        .stream()
                        .flatMap(other -> ImageFinder.resolve(file, other).stream())
                        .findFirst());
    }

    private static Map<String, List<String>> list(Path folder) {
        return BoundedFiles.list(folder).stream()
                .map(FileNames::name)
                .collect(Collectors.groupingBy(ImageFinder::loosely));
    }
}
