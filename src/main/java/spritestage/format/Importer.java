package spritestage.format;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import spritestage.format.aseprite.binary.AseReader;
import spritestage.format.frames.FolderReader;
import spritestage.format.grid.GridReader;
import spritestage.format.options.ColourKey;
import spritestage.format.options.GridOptions;
import spritestage.format.options.ImportOptions;
import spritestage.format.picture.PictureSource;
import spritestage.format.read.Imported;
import spritestage.format.read.Probe;
import spritestage.format.read.SheetBuilder;
import spritestage.format.read.SheetReader;
import spritestage.format.unreadable.UnreadableFiles;
import spritestage.message.Progress;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixelate.Recipe;
import spritestage.pixels.PictureFormat;
import spritestage.pixels.Pictures;
import spritestage.pixels.Pixels;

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
            Recipe recipe = options.recipe();
            if (recipe != null) {
                used.accept(path);
                Pixels picture = picture(path, options, progress);
                return PictureSource.read(path, picture, recipe, new SheetBuilder(path, options, progress));
            }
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
            return finish(file, reader, sheet, options);
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(path);
        }
    }

    /** The one image of a file that can be cut as a grid. */
    public static Pixels picture(Path path, ImportOptions options, Progress progress) {
        return Pictures.isPicture(path)
                ? Pictures.read(path, progress)
                : read(
                                path,
                                options.withGrid(GridOptions.DEFAULT)
                                        .withKey(ColourKey.NONE)
                                        .withRecipe(null),
                                progress)
                        .sheet()
                        .frames()
                        .get(0)
                        .art()
                        .canvas();
    }

    /** Applies the options that the reader itself had no use for, or says that they do not apply. */
    private static Imported finish(Probe file, SheetReader reader, SheetBuilder sheet, ImportOptions asked) {
        boolean cuts =
                !asked.grid().equals(GridOptions.DEFAULT) && !reader.name().equals(GridReader.NAME);
        boolean apng = PictureFormat.of(file.head()).equals(Optional.of(PictureFormat.PNG));
        if (cuts
                && (apng
                        || (sheet.size() == 1
                                && (reader instanceof AseReader
                                        || PictureFormat.of(file.head()).isPresent())))) {
            SheetBuilder cells = new SheetBuilder(file.path(), asked, sheet.progress());
            cells.setLayers(sheet.layers());
            GridReader.cut(
                    file.path(),
                    apng
                            ? Pictures.read(file.path(), sheet.progress())
                            : sheet.frame(0).art().canvas(),
                    cells);
            if (sheet.size() > 1) {
                cells.warn("It is an animation of " + Text.count(sheet.size(), "frame")
                        + ", and only its first image was cut. Open it with no grid options to have them all.");
            } else if (!sheet.frame(0).boxes().isEmpty()) {
                cells.warn("Its slices were left out, since it was cut as a grid.");
            }
            sheet.problems().forEach(cells::add);
            UnusedOptions.drop(cells, true);
            return cells.build(GridReader.NAME);
        }
        if (!reader.name().equals(GridReader.NAME) && !reader.name().equals(FolderReader.NAME)) {
            Optional.ofNullable(asked.key().colour()).ifPresent(sheet::keyOut);
        }
        UnusedOptions.drop(sheet, !cuts);
        return sheet.build(reader.name());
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
