package spritestage.app.open;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import spritestage.format.options.ImportOptions;
import spritestage.io.files.FileNames;
import spritestage.message.Message;
import spritestage.sheet.Problem;

/** A source to be read, with the warnings of the choices that were made for it. */
public record PlannedSource(SourceRequest request, List<Problem> warnings) {
    PlannedSource(Path path, ImportOptions options) {
        this(new SourceRequest(path, options), List.of());
    }

    PlannedSource warning(Path file, Message message) {
        Problem problem = new Problem(
                Problem.Severity.WARNING,
                FileNames.name(file) + ": " + message.text(),
                new Problem.Everywhere(),
                message.remedy());
        return new PlannedSource(
                request, Stream.concat(warnings.stream(), Stream.of(problem)).toList());
    }
}
