package spritestage.format;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spritestage.format.ase.AseReader;
import spritestage.format.aseprite.AsepriteJsonReader;
import spritestage.format.frames.FolderReader;
import spritestage.format.gif.GifReader;
import spritestage.format.grid.GridReader;
import spritestage.format.libgdx.LibGdxReader;
import spritestage.format.sparrow.SparrowReader;
import spritestage.format.texturepacker.TexturePackerReader;
import spritestage.io.BoundedFiles;
import spritestage.io.FileNames;
import spritestage.io.Progress;
import spritestage.io.UserException;
import spritestage.pixels.Png;

/** Reads any sheet, with the first reader that recognises its content. */
public final class Importer {
    private static final List<SheetReader> READERS = List.of(
            new FolderReader(),
            new GridReader(),
            new GifReader(),
            new AseReader(),
            new AsepriteJsonReader(),
            new TexturePackerReader(),
            new SparrowReader(),
            new LibGdxReader());

    private static final Set<String> DATA_EXTENSIONS = Set.of("json", "atlas", "xml", "txt");
    /** A data file of another name is searched for the image's name only up to this size. */
    private static final long LARGEST_SEARCHED = 4 << 20;

    /** Where JSON, XML and atlas text name their image. */
    private static final Pattern IMAGE_NAME = Pattern.compile(
            "(?im)(?:\"image\"\\s*:\\s*\"|imagePath\\s*=\\s*[\"']|^)([^\"<\\r\\n]{1,500}?\\.png)(?=[\"']|\\h*\\R\\h*(?:size|format|filter|repeat|pma)\\h*:)");

    private Importer() {}

    public static Imported read(Path file, ImportOptions options, Progress progress) {
        try {
            Probe probe = new Probe(file);
            if (Png.isPng(probe.head()) && options.grid().equals(GridOptions.DEFAULT)) {
                probe = dataFilesFor(file).stream().findFirst().orElse(probe);
            }
            return read(probe, options, progress);
        } catch (OutOfMemoryError e) {
            throw UserException.outOfMemory(file);
        }
    }

    /** Whether the file is an image that no data file describes, so that a person must say how to cut it. */
    public static boolean isBareImage(Path file) {
        return Png.isPng(new Probe(file).head()) && dataFilesFor(file).isEmpty();
    }

    /** The data file that opening this image would open instead. */
    public static Optional<Path> dataFileFor(Path image) {
        return Png.isPng(new Probe(image).head())
                ? dataFilesFor(image).stream().map(Probe::path).findFirst()
                : Optional.empty();
    }

    private static Imported read(Probe file, ImportOptions options, Progress progress) {
        SheetReader reader = readerFor(file).orElseThrow(() -> UserException.in(file.path(), whyUnknown(file)));
        SheetBuilder sheet = new SheetBuilder(file.path(), options, progress);
        reader.read(file, sheet);
        return sheet.build(reader.name());
    }

    private static Optional<SheetReader> readerFor(Probe file) {
        return isPxlProgram(file)
                ? Optional.empty()
                : READERS.stream().filter(reader -> reader.recognises(file)).findFirst();
    }

    /** The sheets beside an image that share its name or mention it, those of the same name first. */
    private static List<Probe> dataFilesFor(Path image) {
        String name = ImageFinder.loosely(FileNames.name(image));
        String stem = ImageFinder.loosely(FileNames.stem(image));
        List<Probe> found = new ArrayList<>();
        for (Path entry : BoundedFiles.list(FileNames.folder(image))) {
            if (!DATA_EXTENSIONS.contains(FileNames.extension(entry))
                    || !Files.isRegularFile(entry)
                    || !Files.isReadable(entry)) {
                continue;
            }
            Probe data = new Probe(image.resolveSibling(FileNames.name(entry)));
            boolean sameName = ImageFinder.loosely(FileNames.stem(entry)).equals(stem);
            if (entry.toFile().length() > (sameName ? (long) BoundedFiles.MAX_TEXT_MB << 20 : LARGEST_SEARCHED)) {
                continue;
            }
            // A namesake that describes some other image, and has it, is not this one's data.
            if ((mentions(data, name) || (sameName && !describesAnother(data))) && isSheet(data)) {
                found.add(sameName ? 0 : found.size(), data);
            }
        }
        return found;
    }

    private static boolean mentions(Probe data, String imageName) {
        return imagesNamedIn(data)
                .anyMatch(named ->
                        ImageFinder.loosely(ImageFinder.lastPart(named)).equals(imageName));
    }

    private static boolean describesAnother(Probe data) {
        return imagesNamedIn(data)
                .anyMatch(named -> ImageFinder.beside(data.path(), named).isPresent());
    }

    private static Stream<String> imagesNamedIn(Probe data) {
        return IMAGE_NAME.matcher(data.text()).results().map(match -> match.group(1));
    }

    private static boolean isSheet(Probe data) {
        try {
            return readerFor(data).isPresent();
        } catch (UserException brokenJson) {
            // A broken sheet is reported, not passed over. Some other broken file is no business of ours.
            return data.headText().contains("\"frames\"");
        }
    }

    private static boolean isPxlProgram(Probe file) {
        return FileNames.name(file.path()).toLowerCase(Locale.ROOT).endsWith(".px.js");
    }

    private static String whyUnknown(Probe file) {
        if (isPxlProgram(file)) {
            return "is a pxl program, and SpriteStage never runs programs. Use pxl's sheet or anim export, and open the JSON that it writes.";
        }
        if (file.head().length == 0) {
            return "is empty. Export it again.";
        }
        return (file.isJson() ? "is JSON, but lists no frames." : "is not a sprite sheet that SpriteStage knows.")
                + " Open an Aseprite file, a PNG, a GIF, a folder of frames, or the JSON, XML or .atlas file that your packer wrote.";
    }
}
