package spritestage.format.unreadable;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import spritestage.format.read.Probe;
import spritestage.io.files.FileNames;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;

/** Says what a file is that no reader knows, and how to get its art in. */
public final class UnreadableFiles {
    private static final String WHAT_OPENS =
            "Open an image, an Aseprite or Piskel file, a folder of frames, a character's skin, or the data file that your packer or engine wrote.";

    private UnreadableFiles() {}

    /** Whether the file is refused even though it starts as a sheet's JSON does. */
    public static boolean looksLikeJsonButIsNot(Probe file) {
        return isPxlProgram(file) || FileNames.extension(file.path()).equals("pxo");
    }

    /** The cause and the fix, to follow the file's name. */
    public static String why(Probe file) {
        return identify(file).orElse("is not a sprite sheet that SpriteStage knows. " + WHAT_OPENS);
    }

    /** Returns the image that a data file names, unless it is no picture. */
    public static Path requirePicture(Path image) {
        if (!Pictures.isPicture(image)) {
            throw UserException.in(
                    image,
                    identify(new Probe(image))
                            .orElse("is not a picture that SpriteStage knows. Export the image as a PNG."));
        }
        return image;
    }

    private static Optional<String> identify(Probe file) {
        if (isPxlProgram(file)) {
            return Optional.of(
                    "is a pxl program, which is not run from here. Open it by itself, or use a picture that it wrote.");
        }
        if (file.head().length == 0) {
            return Optional.of(file.isFolder() ? "is a folder. Choose the image in it." : "is empty. Export it again.");
        }
        if (FileNames.name(file.path()).equals("manifest.yaml")) {
            return Optional.of("is a list of sheets. Open one of the files that it names.");
        }
        return ForeignFormats.identify(file).or(() -> ForeignJson.identify(file));
    }

    private static boolean isPxlProgram(Probe file) {
        return FileNames.name(file.path()).toLowerCase(Locale.ROOT).endsWith(".px.js");
    }
}
