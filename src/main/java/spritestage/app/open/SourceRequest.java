package spritestage.app.open;

import java.nio.file.Path;
import spritestage.document.Source;
import spritestage.format.options.ImportOptions;

/** A source to be read, and how to read it. */
public record SourceRequest(Path path, ImportOptions options) {
    public static SourceRequest of(Source source) {
        return new SourceRequest(source.path(), source.options());
    }
}
