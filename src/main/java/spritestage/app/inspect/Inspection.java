package spritestage.app.inspect;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.app.open.Opened;
import spritestage.app.stage.StageFiles;
import spritestage.document.Document;
import spritestage.document.Source;
import spritestage.format.options.Grid;
import spritestage.format.read.BrokenSheetException;
import spritestage.io.system.UserFolders;
import spritestage.message.Progress;
import spritestage.message.UserException;
import spritestage.pixels.Argb;
import spritestage.sheet.Problem;
import spritestage.sheet.Sheet;

/**
 * What {@code inspect} says of one file.
 *
 * @param format null when the file could not be read
 * @param key the colour that was made transparent, as {@code #rrggbb}
 */
public record Inspection(
        String file,
        @Nullable String format,
        @Nullable Grid grid,
        @Nullable String key,
        Sheet sheet,
        List<Problem> problems) {
    public static Inspection of(String file, Opened opened, UserFolders folders) {
        Document document = opened.document();
        Source first = document.sources().get(0);
        Integer key = first.options().key().colour();
        return new Inspection(
                file,
                opened.saved() != null ? "project" : first.reading().format(),
                document.sources().size() == 1 ? first.reading().grid() : null,
                key == null ? null : Argb.hex(key),
                document.sheet(),
                Stream.concat(
                                document.problems().stream(),
                                StageFiles.read(document, folders, Progress.NONE).problems(document).stream())
                        .toList());
    }

    public static Inspection failed(String file, UserException cause) {
        List<Problem> errors = cause instanceof BrokenSheetException broken
                ? broken.errors()
                : List.of(Problem.error(cause.getMessage(), cause.remedy()));
        return new Inspection(file, null, null, null, Sheet.EMPTY, errors);
    }
}
