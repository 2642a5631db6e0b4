package spritestage.format;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.read.Imported;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.message.Progress;
import spritestage.message.UserException;

/** Reads any sheet, with the first reader that recognises its content. */
public final class Importer {

    private Importer() {}

    /** An image opens the data file that describes it, unless the options say how to cut it. */
    public static Imported read(Path path, ImportOptions options, Progress progress) {
        return read(path, options, progress, file -> {});
    }

    /** {@code used} is told of each file that the reading reached, even if it then failed. */
    public static Imported read(Path path, ImportOptions options, Progress progress, Consumer<Path> used) {
        try {
            DataFiles dataFiles = new DataFiles();
            Probe file = new Probe(
                    options.grid().equals(GridOptions.DEFAULT)
                            ? dataFiles.describing(path).orElse(path)
                            : path);
            SheetReader reader =
                    Readers.readerFor(file).orElseThrow(() -> UserException.in(file.path(), UnreadableFiles.why(file)));
            SheetBuilder sheet = new SheetBuilder(file.path(), options, progress);
            dataFiles.whyNone(file.path()).ifPresent(sheet::warn);
            try {
                reader.read(file, sheet);
            } finally {
                sheet.files().forEach(used);
            }
            return sheet.build(reader.name());
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(path);
        }
    }

    /** For a file that will be slow to read, its frames and clips at once, with stand-ins for their art. */
    public static Optional<Imported> standIn(Path path) {
        Probe file = new Probe(path);
        SheetBuilder sheet = new SheetBuilder(path, ImportOptions.DEFAULT, Progress.NONE);
        return Readers.ALL.stream()
                .filter(reader -> reader.readStandIn(file, sheet))
                .findFirst()
                .map(reader -> sheet.build(reader.name()));
    }
}
