package spritestage.app.open;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import spritestage.document.Source;
import spritestage.format.DataFiles;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.pixels.Pictures;
import spritestage.sheet.NumberedName;

/** A source to be read, and how to read it. */
public record SourceRequest(Path path, ImportOptions options) {
    public static SourceRequest of(Source source) {
        return new SourceRequest(source.path(), source.options());
    }

    /**
     * Sorts files that were chosen together into sources. Numbered images of one folder and one size are the frames
     * of one source. An image whose data file was chosen too is not a source of its own.
     */
    public static List<SourceRequest> plan(List<Path> files, ImportOptions options) {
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
                && sheets.stream().allMatch(Pictures::isPicture)
                && areFrames(sheets);
        if (loose) {
            return List.of(new SourceRequest(
                    FileNames.folder(sheets.get(0)),
                    options.withOnly(sheets.stream().map(FileNames::name).toList())));
        }
        return sheets.stream().map(file -> new SourceRequest(file, options)).toList();
    }

    /** {@code Attack1.png} and {@code Attack2.png} are numbered too, but they are strips, not frames. */
    private static boolean areFrames(List<Path> images) {
        Map<String, Long> numbered = images.stream()
                .map(image -> NumberedName.of(FileNames.name(image)))
                .filter(NumberedName::isNumbered)
                .collect(Collectors.groupingBy(NumberedName::stem, Collectors.counting()));
        return numbered.values().stream().anyMatch(count -> count > 1)
                && images.stream()
                                        .map(Pictures::bounds)
                                        .filter(size -> size.width() >= 3 * size.height())
                                        .count()
                                * 2
                        <= images.size();
    }
}
