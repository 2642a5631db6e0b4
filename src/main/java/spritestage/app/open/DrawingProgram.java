package spritestage.app.open;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spritestage.document.Source;
import spritestage.io.files.FileNames;
import spritestage.io.system.OperatingSystem;
import spritestage.io.system.Programs;
import spritestage.message.Text;
import spritestage.message.UserException;
import spritestage.pixels.Pictures;
import spritestage.setting.Setting;
import spritestage.sheet.FrameId;
import spritestage.sheet.NumberedName;

/**
 * The program that a person draws in.
 *
 * @param command its path, or a name that the system finds. It is never split into words
 */
public record DrawingProgram(String command) {
    /** It belongs to the person's settings. A project cannot name a program to run. */
    public static final Setting<Optional<String>> SETTING = Setting.ofText("drawingProgram", "The drawing program");

    private static final List<String> ASEPRITE_EXTENSIONS = List.of("aseprite", "ase");

    /** A program that fails later than this has most likely shown its own window, and its own message. */
    private static final long FAILS_WITHIN_SECONDS = 2;

    /** Its file's name, with no folder or extension. */
    public String name() {
        return command.replaceFirst(".*[/\\\\](?=.)", "").replaceFirst("(?<=.)\\.\\p{Alpha}+$", "");
    }

    /**
     * The file to draw in. For a data file that is the Aseprite file beside it, or else its image. Among several images, it is the
     * one that the frame is named after, or else the first. This looks at the disk.
     */
    public static Path fileOf(Source source, @Nullable FrameId frame) {
        Path path = source.path();
        List<Path> images = source.reading().files().stream()
                .filter(DrawingProgram::isImage)
                .toList();
        if (isImage(path) || images.isEmpty()) {
            return path;
        }
        Set<String> names = source.frames().stream()
                .filter(own -> own.id().equals(frame))
                .map(own -> NumberedName.withoutExtension(own.name()))
                .collect(Collectors.toSet());
        Path image = images.stream()
                .filter(file -> names.contains(FileNames.stem(file))
                        || names.contains(FileNames.name(FileNames.parent(file)) + "/" + FileNames.stem(file)))
                .findFirst()
                .orElse(images.get(0));
        return Stream.of(path, image)
                .flatMap(file -> ASEPRITE_EXTENSIONS.stream()
                        .map(type -> file.resolveSibling(FileNames.stem(file) + "." + type)))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(image);
    }

    private static boolean isImage(Path file) {
        String extension = FileNames.extension(file);
        return Pictures.EXTENSIONS.contains(extension) || extension.equals("gif");
    }

    /** Starts the program with the file as its one argument, and waits a moment to hear whether it fails. */
    public void open(Path file) {
        if (!Files.exists(file)) {
            throw UserException.in(file, "is missing. Put it back, or locate it.");
        }
        // A whole path cannot be taken for an option.
        String argument = file.toAbsolutePath().toString();
        boolean bundle = OperatingSystem.current() == OperatingSystem.MAC && command.endsWith(".app");
        try {
            Process process =
                    Programs.start(bundle ? List.of("open", "-a", command, argument) : List.of(command, argument));
            if (process.waitFor(FAILS_WITHIN_SECONDS, TimeUnit.SECONDS) && process.exitValue() != 0) {
                throw new UserException(Text.quote(command) + " stopped at once, with exit code " + process.exitValue()
                        + ". Check that it can open " + Text.quote(FileNames.name(file))
                        + ", or choose another program.");
            }
        } catch (IOException e) {
            throw new UserException(
                    Text.quote(command)
                            + " was not found, or is not a program that you may run. Check that it is installed, or choose another.",
                    e);
        } catch (InterruptedException e) {
            // Only the wait was cancelled. The program is the person's to close.
            Thread.currentThread().interrupt();
        }
    }
}
