package spritestage.format.read;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.format.options.Grid;
import spritestage.format.options.ImportOptions;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/**
 * What reading a source gave.
 *
 * @param path the file that was read, which is the data file when an image beside one was asked for
 * @param options the options with every guess filled in, so that changed art is not guessed at afresh
 * @param files every file that went into the sheet
 * @param layers the layers that the file has, by path, and whether each was drawn
 */
public record Imported(
        Path path,
        String format,
        Sheet sheet,
        ImportOptions options,
        @Nullable Grid grid,
        List<Problem> problems,
        List<Path> files,
        Map<String, Boolean> layers,
        EngineData engineData) {
    public Imported withOptions(ImportOptions settled) {
        return new Imported(path, format, sheet, settled, grid, problems, files, layers, engineData);
    }

    public Imported withProblems(List<Problem> more) {
        return new Imported(
                path,
                format,
                sheet,
                options,
                grid,
                Stream.concat(problems.stream(), more.stream()).toList(),
                files,
                layers,
                engineData);
    }
}
