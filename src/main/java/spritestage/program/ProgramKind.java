package spritestage.program;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import spritestage.io.files.BoundedFiles;
import spritestage.io.files.FileNames;
import spritestage.message.Choices;

/** The kinds of file that are run, and not read. */
public enum ProgramKind {
    /** A {@code .px.js} file, which pxl builds. */
    PXL,
    /** A module that paints a sheet with Spawnite's {@code definePixelTexture}. */
    PAINTED,
    /** A {@code .command.json} file, which names any other command. */
    COMMAND;

    private static final Pattern SCRIPT = Pattern.compile(".*\\.(m?[jt]s|[jt]sx)");
    private static final Pattern PAINTS = Pattern.compile("\\bdefine(PixelTexture|SpriteSheet)\\b");

    /** A Tiled tileset is a {@code .tsx} too, so a script is told by its text. */
    public static Optional<ProgramKind> of(Path file) {
        String name = FileNames.name(file).toLowerCase(Locale.ROOT);
        if (name.endsWith(".px.js") || name.endsWith(".px.ts")) {
            return Optional.of(PXL);
        }
        if (name.endsWith(".command.json")) {
            return Optional.of(COMMAND);
        }
        return Optional.of(PAINTED)
                .filter(unused -> SCRIPT.matcher(name).matches()
                        && Files.isRegularFile(file)
                        && PAINTS.matcher(BoundedFiles.text(file)).find());
    }

    /** Whether a source that was read in this format is a program. */
    public static boolean isFormat(String format) {
        return Choices.find(ProgramKind.class, format).isPresent();
    }
}
