package spritestage.format;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import spritestage.format.aseprite.binary.AseReader;
import spritestage.format.clips.ClipsFile;
import spritestage.format.clips.ClipsFiles;
import spritestage.format.clips.OwnExport;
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
import spritestage.sheet.Art;

/** Reads any sheet, with the first reader that recognises its content. */
public final class Importer {

    private Importer() {}

    /** An image opens the data file that describes it, unless the options say how to cut it. */
    public static Imported read(Path path, ImportOptions options, Progress progress) {
        return read(path, options, progress, file -> {});
    }

    /** {@code used} is told of each file that the reading reached, even if it then failed. */
    public static Imported read(Path path, ImportOptions options, Progress progress, Consumer<Path> used) {
        return read(path, options, new DataFiles(), progress, used);
    }

    /** For many sheets of one folder, which is then listed and searched once. */
    public static Imported read(
            Path path, ImportOptions options, DataFiles dataFiles, Progress progress, Consumer<Path> used) {
        try {
            Recipe recipe = options.recipe();
            if (recipe != null) {
                used.accept(path);
                Pixels picture = picture(path, options, progress);
                return PictureSource.read(path, picture, recipe, new SheetBuilder(path, options, progress));
            }
            Probe file = new Probe(dataFiles.sheetOf(path, options));
            SheetReader reader =
                    Readers.readerFor(file).orElseThrow(() -> UserException.in(file.path(), UnreadableFiles.why(file)));
            SheetBuilder sheet = new SheetBuilder(file.path(), options, progress);
            dataFiles.whyNone(file.path()).ifPresent(sheet::warn);
            Optional<OwnExport> export;
            try {
                export = readFrames(file, reader, dataFiles.clipsFiles(), sheet);
            } finally {
                sheet.files().forEach(used);
            }
            Imported read = finish(file, reader, sheet, options);
            return export.map(own -> own.restore(read)).orElse(read);
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(path);
        }
    }

    /** Returns what is still to be added, if the file is one of our own exports. Options that cut a picture come before its clips file. */
    private static Optional<OwnExport> readFrames(
            Probe file, SheetReader reader, ClipsFiles clipsFiles, SheetBuilder sheet) {
        boolean cutAsAsked = !sheet.options().grid().equals(GridOptions.DEFAULT)
                && PictureFormat.of(file.head()).isPresent();
        Optional<OwnExport> export =
                cutAsAsked ? Optional.empty() : OwnExport.of(file.path(), reader.name(), clipsFiles, sheet);
        if (export.isPresent() && sheet.options().key().automatic() && reader instanceof FolderReader) {
            sheet.settle(sheet.options().withKey(ColourKey.NONE));
        }
        if (!(reader instanceof GridReader)) {
            reader.read(file, sheet);
            return export;
        }
        if (export.isPresent() && export.get().cut(file.path(), sheet)) {
            return export;
        }
        reader.read(file, sheet);
        if (sheet.files().stream().anyMatch(ClipsFile::hasSuffix)) {
            // The grid that was found is not kept, so that the clips file is used once it has been mended.
            sheet.settle(sheet.options().withGrid(GridOptions.DEFAULT));
        }
        return Optional.empty();
    }

    /** The one image of a file that can be cut as a grid. */
    public static Pixels picture(Path path, ImportOptions options, Progress progress) {
        return Pictures.isPicture(path)
                ? Pictures.read(path, progress)
                : read(
                                path,
                                options.withGrid(GridOptions.DEFAULT)
                                        .withKey(ColourKey.NONE)
                                        .withRecipe(null)
                                        .withClipsFile(false),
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
            Art whole = sheet.frame(0).art();
            GridReader.cut(
                    file.path(),
                    apng ? Pictures.read(file.path(), sheet.progress()) : whole.canvas(),
                    whole.maps().each(whole::untrimmed),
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

    /** The name of the format that the file's content is in, if it is a sheet. Broken JSON is refused. */
    public static Optional<String> formatOf(Path file) {
        return Readers.readerFor(new Probe(file)).map(SheetReader::name);
    }
}
